#include "app/testing/script_list.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "underheel/import/name_order.h"
#include "underheel/io/file.h"
#include "underheel/io/path.h"

// A folder that is being listed, and those that led to it.
typedef struct OpenFolder {
    struct stat status;
    const struct OpenFolder *parent;
} OpenFolder;

static int is_wanted(const struct dirent *entry) {
    return entry->d_name[0] != '_' && entry->d_name[0] != '.';
}

static int by_name(const struct dirent **a, const struct dirent **b) {
    const int order = name_order_compare((*a)->d_name, (*b)->d_name);
    return order != 0 ? order : alphasort(a, b);
}

// A symbolic link can lead back to a folder above it.
static bool is_open_already(const OpenFolder *folder) {
    for (const OpenFolder *above = folder->parent; above != NULL; above = above->parent) {
        if (above->status.st_dev == folder->status.st_dev &&
            above->status.st_ino == folder->status.st_ino) {
            return true;
        }
    }
    return false;
}

// `parent` is NULL for a path that the user named.
// NOLINTNEXTLINE(misc-no-recursion): the system limits the length of a path.
static bool visit(StringList *list, const char *path, const OpenFolder *parent, Problem *problem) {
    OpenFolder folder = {.parent = parent};
    const bool exists = stat(path, &folder.status) == 0;
    if (!exists && (parent == NULL || errno != ENOENT)) {
        return file_problem(problem, path, "open it");
    }
    if (!exists || !S_ISDIR(folder.status.st_mode)) {
        if (parent == NULL || path_has_suffix(path, ".play")) {
            string_list_add(list, text_of(path));
        }
        return true;
    }
    struct dirent **entries = NULL;
    const int count = is_open_already(&folder) ? 0 : scandir(path, &entries, is_wanted, by_name);
    bool is_read = count >= 0 || file_problem(problem, path, "open it");
    for (int i = 0; i < count; i++) {
        Buffer inner = {0};
        buffer_format(&inner, "%s%s%s", path, *path_name(path) != '\0' ? "/" : "",
                      entries[i]->d_name);
        is_read = is_read && visit(list, inner.bytes, &folder, problem);
        buffer_free(&inner);
        free(entries[i]);
    }
    free((void *)entries);
    return is_read;
}

bool script_list_add(StringList *list, const char *path, Problem *problem) {
    const int count_before = list->count;
    const bool is_read = visit(list, path, NULL, problem);
    if (is_read && list->count == count_before) {
        problem_set(problem, 0, 0, "this folder holds no script; their names end in .play");
        return problem_in_file(problem, path);
    }
    return is_read;
}
