#include "app/testing/script_list.h"

#include <errno.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>

#include "underheel/io/file.h"
#include "underheel/io/path.h"

static int by_name(const FTSENT **a, const FTSENT **b) {
    return strverscmp((*a)->fts_name, (*b)->fts_name);
}

static bool visit(ScriptList *list, FTS *walk, FTSENT *entry, Problem *problem) {
    const bool is_named = entry->fts_level == FTS_ROOTLEVEL;
    if (!is_named && (entry->fts_name[0] == '_' || entry->fts_name[0] == '.')) {
        fts_set(walk, entry, FTS_SKIP);
        return true;
    }
    if (entry->fts_errno != 0) {
        errno = entry->fts_errno;
        return file_problem(problem, entry->fts_path, "open it");
    }
    const bool is_folder =
        entry->fts_info == FTS_D || entry->fts_info == FTS_DP || entry->fts_info == FTS_DC;
    if (!is_folder && (is_named || path_has_suffix(entry->fts_name, ".play"))) {
        ARRAY_APPEND(list->paths, list->count, path_beside(NULL, text_of(entry->fts_path)));
    }
    return true;
}

bool script_list_add(ScriptList *list, char *path, Problem *problem) {
    FTS *walk = fts_open((char *[]){path, NULL}, FTS_LOGICAL, by_name);
    if (walk == NULL) {
        return file_problem(problem, path, "open it");
    }
    const int count_before = list->count;
    bool is_read = true;
    for (FTSENT *entry = NULL; is_read && (entry = fts_read(walk)) != NULL;) {
        is_read = visit(list, walk, entry, problem);
    }
    fts_close(walk);
    if (is_read && list->count == count_before) {
        problem_set(problem, 0, 0, "this folder holds no script; their names end in .play");
        return problem_in_file(problem, path);
    }
    return is_read;
}

void script_list_free(ScriptList *list) {
    for (int i = 0; i < list->count; i++) {
        free(list->paths[i]);
    }
    free(list->paths);
}
