#include "underheel/import/pack_source.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "underheel/base/memory.h"
#include "underheel/import/level_folder.h"
#include "underheel/io/file.h"
#include "underheel/io/path.h"
#include "underheel/level/level_text.h"

enum {
    // Tiled's files are much longer than ours.
    MOST_FILE_MEBIBYTES = 32,
};

// With no slash at its end. Release it with free().
static char *folder_path(const LevelSource *source) {
    char *path = path_beside(source->named_in, text_of(source->name));
    for (size_t length = strlen(path); length > 1 && path[length - 1] == '/'; length--) {
        path[length - 1] = '\0';
    }
    return path;
}

bool pack_source_is_folder(const LevelSource *source) {
    if (source->bundled_only) {
        return false;
    }
    char *path = folder_path(source);
    struct stat status;
    const bool is_folder =
        source->name[0] != '\0' && stat(path, &status) == 0 && S_ISDIR(status.st_mode) &&
        (strpbrk(source->name, "/.") != NULL || !level_source_is_bundled(source->name));
    free(path);
    return is_folder;
}

static bool check_regular(const char *path, int64_t *bytes, Problem *problem) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return file_problem(problem, path, "open it");
    }
    *bytes += status.st_size;
    if (!S_ISREG(status.st_mode)) {
        problem_set(problem, 0, 0, "it is a FIFO, a socket or a device, not a level; move it away");
        return problem_in_file(problem, path);
    }
    return true;
}

static bool check_files(const char *folder, const StringList *files, Problem *problem) {
    if (files->count == 0) {
        problem_set(problem, 0, 0,
                    "the folder has no levels; put .txt, .csv, .tsv, .tmx, .tmj or .json maps in "
                    "it, and not in its sub-folders");
        return problem_in_file(problem, folder);
    }
    int64_t bytes = 0;
    for (int i = 0; i < files->count; i++) {
        if (!check_regular(files->all[i], &bytes, problem)) {
            return false;
        }
        if (bytes > (int64_t)MOST_FILE_MEBIBYTES * MEBIBYTE) {
            problem_set(problem, 0, 0, "this file takes the pack over the limit of %d MiB",
                        MOST_FILE_MEBIBYTES);
            return problem_in_file(problem, files->all[i]);
        }
    }
    return true;
}

bool pack_source_list(const LevelSource *source, StringList *files, Problem *problem) {
    char *path = folder_path(source);
    FolderQuery query = {.source = *source, .most_entries = PACK_MAX_LEVELS};
    query.source.name = path;
    query.source.named_in = NULL;
    LevelFolder folder;
    *files = (StringList){0};
    bool is_listed = level_folder_list(&query, &folder, problem);
    for (int i = 0; i < folder.count; i++) {
        Buffer each = {0};
        buffer_format(&each, "%s/%s", path, folder.entries[i].name);
        string_list_add(files, buffer_text(&each));
        buffer_free(&each);
    }
    is_listed = is_listed && check_files(path, files, problem);
    if (!is_listed) {
        string_list_free(files);
    }
    level_folder_free(&folder);
    free(path);
    return is_listed;
}

bool pack_source_load_file(const LevelSource *options, const char *path, Level *level,
                           Problem *problem) {
    LevelSource source = *options;
    source.name = path;
    source.named_in = NULL;
    if (level_source_load(&source, level, problem)) {
        return true;
    }
    if (source.legend_path == NULL) {
        return false;
    }
    // A legend that cannot be read is an error whether or not this map needs it.
    Problem of_legend;
    problem_in_file(&of_legend, source.legend_path);
    Problem ignored;
    source.legend_path = NULL;
    return strcmp(problem->file, of_legend.file) != 0 &&
           level_source_load(&source, level, &ignored);
}

// A recording holds the whole pack in one `level` block.
static bool check_recordable(const Pack *pack, const char *folder, Problem *problem) {
    Buffer text = {0};
    pack_write(pack, &text);
    const bool fits = text.length < LEVEL_MAX_FILE_BYTES;
    buffer_free(&text);
    if (!fits) {
        problem_set(problem, 0, 0,
                    "in our format its levels come to more than the limit of %d MiB; split it",
                    LEVEL_MAX_FILE_BYTES / MEBIBYTE);
    }
    return fits || problem_in_file(problem, folder);
}

bool pack_source_check_size(const LevelSource *source, const StringList *files, Problem *problem) {
    Pack *pack = pack_create();
    Level *level = level_create();
    bool fits = true;
    for (int i = 0; i < files->count && fits; i++) {
        fits = !pack_source_load_file(source, files->all[i], level, problem) ||
               pack_add(pack, level, problem) || problem_in_file(problem, files->all[i]);
    }
    fits = fits && check_recordable(pack, source->name, problem);
    free(level);
    pack_release(pack);
    return fits;
}

// "." and ".." do not say what the folder is called.
static void name_after_folder(Pack *pack, const LevelSource *source) {
    char *path = folder_path(source);
    const char *name = path_name(path);
    char *real = name[strspn(name, ".")] == '\0' ? realpath(path, NULL) : NULL;
    pack_set_name(pack, text_of(real != NULL ? path_name(real) : name));
    free(real);
    free(path);
}

static Pack *load_folder(const LevelSource *source, Level *room, Problem *problem) {
    Pack *pack = pack_create();
    StringList files;
    bool is_loaded = pack_source_list(source, &files, problem);
    for (int i = 0; i < files.count && is_loaded; i++) {
        is_loaded = pack_source_load_file(source, files.all[i], room, problem) &&
                    (pack_add(pack, room, problem) || problem_in_file(problem, files.all[i]));
    }
    string_list_free(&files);
    if (!is_loaded || !check_recordable(pack, source->name, problem)) {
        pack_release(pack);
        return NULL;
    }
    name_after_folder(pack, source);
    return pack;
}

Pack *pack_source_load(const LevelSource *source, Problem *problem) {
    if (source->published != NULL && !level_source_is_bundled(source->name)) {
        return source->published->load(source->published->context, source, problem);
    }
    Level *level = level_create();
    Pack *pack = NULL;
    if (pack_source_is_folder(source)) {
        pack = load_folder(source, level, problem);
    } else if (level_source_load(source, level, problem)) {
        pack = pack_of_level(level);
    }
    free(level);
    return pack;
}

Pack *pack_source_load_listed(const char *path, Problem *problem) {
    const LevelSource source = {.name = path};
    if (pack_source_is_folder(&source)) {
        return pack_source_load(&source, problem);
    }
    Level *level = level_create();
    int64_t bytes = 0;
    Pack *pack =
        check_regular(path, &bytes, problem) && pack_source_load_file(&source, path, level, problem)
            ? pack_of_level(level)
            : NULL;
    free(level);
    if (pack != NULL && pack_name(pack)[0] == '\0') {
        pack_set_name(pack, level_file_stem(path_name(path)));
    }
    return pack;
}
