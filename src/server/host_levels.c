#include "server/host_levels.h"

#include <stdlib.h>
#include <unistd.h>

#include "server/finishable.h"
#include "server/published.h"
#include "underheel/import/level_folder.h"
#include "underheel/import/pack_source.h"
#include "underheel/io/file.h"
#include "underheel/io/report.h"

enum { MOST_ENTRIES = 20000 };

// A pack keeps no solutions, so the file is read again. In a pack, gear from an earlier level may
// open a way that the proof does not see.
static bool check_file(const char *path, bool may_have_gear, Problem *problem) {
    Level *level = level_create();
    const bool is_loaded = pack_source_load_file(&(LevelSource){0}, path, level, problem);
    const Finishable answer = is_loaded ? finishable_ask(level, problem) : FINISHABLE_MALFORMED;
    free(level);
    if (!is_loaded || answer == FINISHABLE_YES) {
        return is_loaded;
    }
    const Problem cause = *problem;
    const bool is_kept =
        answer == FINISHABLE_UNDECIDED || (answer == FINISHABLE_NO && may_have_gear);
    if (answer != FINISHABLE_MALFORMED) {
        problem_set(problem, 0, 0, "%s: %s", is_kept ? "warning" : "it cannot be finished",
                    cause.message);
    }
    problem_in_file(problem, path);
    if (is_kept) {
        report_problem(problem);
    }
    return is_kept;
}

static bool has_gear(const Level *level) {
    for (int i = 0; i < level->things.count; i++) {
        if (thing_types[level->things.all[i].kind].has_gear) {
            return true;
        }
    }
    for (int i = 0; i < level->grid.width * level->grid.height; i++) {
        if (level->grid.cells[i].loot == LOOT_CHEST) {
            return true;
        }
    }
    return false;
}

static bool check_levels(const char *path, const Pack *pack, Problem *problem) {
    const LevelSource source = {.name = path};
    if (!pack_source_is_folder(&source)) {
        return check_file(path, false, problem);
    }
    PackFiles files;
    bool is_good = pack_source_list(&source, &files, problem);
    bool may_have_gear = false;
    for (int i = 0; i < int_min(files.count, pack_count(pack)) && is_good; i++) {
        is_good = check_file(files.paths[i], may_have_gear, problem);
        may_have_gear = may_have_gear || has_gear(pack_level(pack, i + 1));
    }
    pack_files_free(&files);
    return is_good;
}

static bool check_name(const char *root, const Publication *publication, Problem *problem) {
    if (publication->slug.text[0] == '\0') {
        return problem_set(problem, 0, 0, "its name needs a letter or a digit");
    }
    return publication_bytes(root, publication) == 0 ||
           problem_set(problem, 0, 0, "another level or pack is also called '%s'; rename one",
                       publication->slug.text);
}

static bool install(const char *root, const char *path, int *count, Problem *problem) {
    const Pack *pack = pack_source_load_listed(path, problem);
    if (pack == NULL) {
        return false;
    }
    const Publication publication = publication_of(PUBLISHED_HOST_FOLDER, text_of(pack_name(pack)));
    Buffer contents = {0};
    publication_encode(pack, &contents);
    const bool is_installed =
        (check_name(root, &publication, problem) || problem_in_file(problem, path)) &&
        check_levels(path, pack, problem) &&
        publication_write(root, &publication, buffer_text(&contents), problem);
    buffer_free(&contents);
    pack_release(pack);
    ++*count;
    return is_installed;
}

static bool has_sub_folder(const LevelFolder *folder) {
    for (int i = 0; i < folder->count; i++) {
        if (folder->entries[i].is_folder) {
            return true;
        }
    }
    return false;
}

static bool install_folder(const char *root, const char *typed, int *count, Problem *problem) {
    // A bare name would be taken for a bundled level's.
    const Path path = path_of("%s%s", typed[0] == '/' || typed[0] == '.' ? "" : "./", typed);
    const FolderQuery query = {
        .source.name = path.text, .most_entries = MOST_ENTRIES, .takes_folders = true};
    LevelFolder folder;
    if (typed[0] == '\0' || !level_folder_list(&query, &folder, problem)) {
        const Problem cause = *problem;
        problem_set(problem, 0, 0, "%s; --levels takes a folder that the server's account can read",
                    typed[0] != '\0' ? cause.message : "no name");
        return problem_in_file(problem, typed);
    }
    const bool is_one_pack = !has_sub_folder(&folder);
    bool is_good = !is_one_pack || install(root, path.text, count, problem);
    for (int i = 0; i < folder.count && is_good && !is_one_pack; i++) {
        const Path each = path_of("%s/%s", path.text, folder.entries[i].name);
        is_good = install(root, each.text, count, problem);
    }
    level_folder_free(&folder);
    return is_good;
}

bool host_levels_install(const char *root, const Arguments *folders, int *count, Problem *problem) {
    const Path old = published_folder(root, PUBLISHED_HOST_FOLDER);
    bool is_good = access(old.text, F_OK) != 0 || file_remove_folder(old.text, problem);
    *count = 0;
    for (int i = 0; i < folders->count && is_good; i++) {
        is_good = install_folder(root, folders->all[i], count, problem);
    }
    return is_good;
}
