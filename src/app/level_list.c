#include "app/level_list.h"

#include <stdlib.h>

#include "underheel/import/pack_source.h"

static void add(LevelList *list, const char *name, ListedLevel listed) {
    listed.name = text_duplicate(text_of(name));
    ARRAY_APPEND(list->all, list->count, listed);
}

static void add_folder(LevelList *list, const LevelSource *source) {
    StringList files;
    Problem problem;
    if (pack_source_list(source, &files, &problem) &&
        pack_source_check_size(source, &files, &problem)) {
        for (int i = 0; i < files.count; i++) {
            add(list, files.all[i], (ListedLevel){.number = i + 1, .pack_count = files.count});
        }
    } else {
        add(list, source->name, (ListedLevel){.is_refused = true, .problem = problem});
    }
    string_list_free(&files);
}

LevelList level_list_of(const Operands *operands, const LevelSource *options) {
    LevelList list = {0};
    LevelSource source = *options;
    for (int i = 0; i < operands->count; i++) {
        source.name = operands->words[i];
        if (pack_source_is_folder(&source)) {
            add_folder(&list, &source);
        } else {
            add(&list, source.name, (ListedLevel){0});
        }
    }
    return list;
}

void level_list_free(LevelList *list) {
    for (int i = 0; i < list->count; i++) {
        free(list->all[i].name);
    }
    free(list->all);
    *list = (LevelList){0};
}

bool listed_level_load(const ListedLevel *listed, const LevelSource *options, Level *level,
                       Problem *problem) {
    if (listed->is_refused) {
        *problem = listed->problem;
        return false;
    }
    if (listed->number > 0) {
        return pack_source_load_file(options, listed->name, level, problem);
    }
    LevelSource source = *options;
    source.name = text_is(text_of(listed->name), "-") ? "/dev/stdin" : listed->name;
    return level_source_load(&source, level, problem);
}

void listed_level_write_route(const ListedLevel *listed, const CheckResult *result,
                              Buffer *script) {
    if (listed->pack_count <= 1) {
        check_result_write_route(result, script);
        return;
    }
    const bool has_monsters =
        result->trial.has_monsters || result->solution.status == SOLUTION_WINS;
    buffer_format(script, "# Level %d of %d%s.\nnew --floor %d%s\n", listed->number,
                  listed->pack_count, has_monsters ? ", which needs its monsters in" : "",
                  listed->number, has_monsters ? "" : " --no-monsters");
    solution_write_steps(&(StepList){result->proof.route, result->proof.route_length}, script);
    if (listed->number < listed->pack_count) {
        buffer_format(script, "expect floor == %d\n", listed->number + 1);
    } else {
        buffer_add_string(script, "expect status == won\n");
    }
}
