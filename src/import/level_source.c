#include "underheel/import/level_source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "import/legend.h"
#include "import/start_and_exit.h"
#include "underheel/base/array.h"
#include "underheel/base/suggestion.h"
#include "underheel/io/file.h"
#include "underheel/io/path.h"
#include "underheel/level/bundle.h"

static const char *const playable_folders[] = {"tutorial", "challenges"};

typedef struct {
    Legend legend;
    bool has_start;
    char fix[PROBLEM_TEXT_SIZE]; // For the character that could not be translated.
} Translation;

// A level's number changes as others are put before it, so any number will do.
static const char *without_number(const char *name) {
    const size_t digits = strspn(name, "0123456789");
    return digits > 0 && strspn(name + digits, "-_ ") > 0 ? name + digits + 1 : name;
}

static bool find_bundled(const char *name, Buffer *text, Problem *problem) {
    Suggestion suggestion = {.typed = text_trim(text_of(name))};
    const Text wanted = text_trim(text_of(without_number(suggestion.typed.start)));
    for (int i = 0; i < COUNT_OF(playable_folders); i++) {
        const BundledFolder folder = bundle_folder(playable_folders[i]);
        for (const BundledFile *file = folder.files; file < folder.files + folder.count; file++) {
            if (text_is_name(wanted, without_number(file->name))) {
                buffer_add(text, file->text);
                return true;
            }
            suggestion_offer(&suggestion, without_number(file->name));
        }
    }
    return suggestion_refuse(&suggestion, "file or level", problem);
}

// A folder never hides the bundled level of its name.
static bool names_a_file(const char *name, const char *path) {
    struct stat status;
    return strpbrk(name, "/.") != NULL || (stat(path, &status) == 0 && !S_ISDIR(status.st_mode));
}

static bool read_text(const LevelSource *source, Buffer *text, Problem *problem) {
    char *path = path_beside(source->named_in, text_of(source->name));
    const bool is_read = !source->bundled_only && names_a_file(source->name, path)
                             ? file_read(path, LEVEL_MAX_FILE_BYTES, text, problem)
                             : find_bundled(source->name, text, problem);
    free(path);
    return is_read;
}

static bool load_legend(const LevelSource *source, Legend *legend, Problem *problem) {
    if (source->bundled_only) {
        return problem_set(problem, 0, 0, "--legend names a file, which cannot be read here");
    }
    const char *path = source->legend_path;
    Buffer text = {0};
    const bool loaded =
        file_read(path, LEGEND_MAX_FILE_BYTES, &text, problem) &&
        (legend_parse(legend, buffer_text(&text), problem) || problem_in_file(problem, path));
    buffer_free(&text);
    return loaded;
}

static bool translate(void *context, uint32_t character, MapGlyph *glyph) {
    Translation *translation = context;
    const LegendEntry *entry = legend_find(&translation->legend, character);
    if (entry == NULL) {
        (void)snprintf(translation->fix, sizeof translation->fix,
                       "the legend lacks it, so add it there with its tags");
        return false;
    }
    if (entry->unknown_tag[0] != '\0') {
        (void)snprintf(translation->fix, sizeof translation->fix,
                       "its tag \"%s\" means nothing here, so add one such as \"passable\", "
                       "\"solid\" or \"hazard\" in the legend",
                       entry->unknown_tag);
        return false;
    }
    *glyph = entry->glyph;
    // Other games mark checkpoints and second players as starts too.
    glyph->is_start = glyph->is_start && !translation->has_start;
    translation->has_start = translation->has_start || glyph->is_start;
    return true;
}

static bool parse(const LevelSource *source, Text text, Level *level, Problem *problem) {
    View view = VIEW_TOP;
    if (source->view != NULL && !view_named(text_trim(text_of(source->view)), &view)) {
        return problem_set(problem, 0, 0, "--view takes top or side, not '%.*s'",
                           EXCERPT_PRINTF(text_of(source->view)));
    }
    Translation translation = {0};
    Dialect dialect = {.view = source->view != NULL ? &view : NULL,
                       .refuses_comments = source->legend_path == NULL,
                       .start_optional = source->start != NULL || source->legend_path != NULL};
    if (source->legend_path != NULL) {
        if (!load_legend(source, &translation.legend, problem)) {
            return false;
        }
        dialect.read_glyph = translate;
        dialect.context = &translation;
        dialect.glyph_fix = translation.fix;
    }
    return (level_parse_dialect(level, text, &dialect, problem) &&
            level_place_start_and_exit(level, source->start, source->exit, problem)) ||
           problem_in_file(problem, source->name);
}

bool level_source_has_options(const LevelSource *source) {
    return source->legend_path != NULL || source->view != NULL || source->start != NULL ||
           source->exit != NULL;
}

bool level_source_load(const LevelSource *source, Level *level, Problem *problem) {
    Buffer text = {0};
    const bool loaded =
        read_text(source, &text, problem) && parse(source, buffer_text(&text), level, problem);
    buffer_free(&text);
    return loaded;
}
