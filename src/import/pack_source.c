#include "underheel/import/pack_source.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "underheel/import/level_folder.h"
#include "underheel/io/file.h"
#include "underheel/io/path.h"
#include "underheel/level/level_text.h"

enum {
    MEBIBYTE = 1 << 20,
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

static const char *last_part(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

static bool is_bundled(const char *name) {
    Level *level = level_create();
    Problem ignored;
    const bool is_found =
        level_source_load(&(LevelSource){.name = name, .bundled_only = true}, level, &ignored);
    free(level);
    return is_found;
}

bool pack_source_is_folder(const LevelSource *source) {
    if (source->bundled_only) {
        return false;
    }
    char *path = folder_path(source);
    struct stat status;
    const bool is_folder = source->name[0] != '\0' && stat(path, &status) == 0 &&
                           S_ISDIR(status.st_mode) &&
                           (strpbrk(source->name, "/.") != NULL || !is_bundled(source->name));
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

static bool check_files(const char *folder, const PackFiles *files, Problem *problem) {
    if (files->count == 0) {
        problem_set(problem, 0, 0,
                    "the folder has no levels; put .txt, .csv, .tsv, .tmx, .tmj or .json maps in "
                    "it, and not in its sub-folders");
        return problem_in_file(problem, folder);
    }
    int64_t bytes = 0;
    for (int i = 0; i < files->count; i++) {
        if (!check_regular(files->paths[i], &bytes, problem)) {
            return false;
        }
        if (bytes > (int64_t)MOST_FILE_MEBIBYTES * MEBIBYTE) {
            problem_set(problem, 0, 0, "this file takes the pack over the limit of %d MiB",
                        MOST_FILE_MEBIBYTES);
            return problem_in_file(problem, files->paths[i]);
        }
    }
    return true;
}

bool pack_source_list(const LevelSource *source, PackFiles *files, Problem *problem) {
    char *path = folder_path(source);
    FolderQuery query = {.source = *source, .most_entries = PACK_MAX_LEVELS};
    query.source.name = path;
    query.source.named_in = NULL;
    LevelFolder folder;
    *files = (PackFiles){0};
    bool is_listed = level_folder_list(&query, &folder, problem);
    for (int i = 0; i < folder.count; i++) {
        Buffer each = {0};
        buffer_format(&each, "%s/%s", path, folder.entries[i].name);
        ARRAY_APPEND(files->paths, files->count, each.bytes);
    }
    is_listed = is_listed && check_files(path, files, problem);
    if (!is_listed) {
        pack_files_free(files);
    }
    level_folder_free(&folder);
    free(path);
    return is_listed;
}

void pack_files_free(PackFiles *files) {
    for (int i = 0; i < files->count; i++) {
        free(files->paths[i]);
    }
    free((void *)files->paths);
    *files = (PackFiles){0};
}

static bool add_level(Pack *pack, const LevelSource *source, Level *room, Problem *problem) {
    return level_source_load(source, room, problem) &&
           (pack_add(pack, room, problem) || problem_in_file(problem, source->name));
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

bool pack_source_check_size(const LevelSource *source, const PackFiles *files, Problem *problem) {
    Pack *pack = pack_create();
    Level *level = level_create();
    LevelSource each = *source;
    each.named_in = NULL;
    bool fits = true;
    for (int i = 0; i < files->count && fits; i++) {
        each.name = files->paths[i];
        fits = !level_source_load(&each, level, problem) || pack_add(pack, level, problem) ||
               problem_in_file(problem, each.name);
    }
    fits = fits && check_recordable(pack, source->name, problem);
    free(level);
    pack_release(pack);
    return fits;
}

// "." and ".." do not say what the folder is called.
static void name_after_folder(Pack *pack, const LevelSource *source) {
    char *path = folder_path(source);
    const char *name = last_part(path);
    char *real = name[strspn(name, ".")] == '\0' ? realpath(path, NULL) : NULL;
    pack_set_name(pack, text_of(real != NULL ? last_part(real) : name));
    free(real);
    free(path);
}

static bool add_folder(Pack *pack, const LevelSource *source, Level *room, Problem *problem) {
    PackFiles files;
    bool is_added = pack_source_list(source, &files, problem);
    LevelSource each = *source;
    each.named_in = NULL;
    for (int i = 0; i < files.count && is_added; i++) {
        each.name = files.paths[i];
        is_added = add_level(pack, &each, room, problem);
    }
    pack_files_free(&files);
    name_after_folder(pack, source);
    return is_added && check_recordable(pack, source->name, problem);
}

Pack *pack_source_load(const LevelSource *source, Problem *problem) {
    Pack *pack = pack_create();
    Level *room = level_create();
    const bool is_loaded = pack_source_is_folder(source) ? add_folder(pack, source, room, problem)
                                                         : add_level(pack, source, room, problem);
    free(room);
    if (!is_loaded) {
        pack_release(pack);
        return NULL;
    }
    return pack;
}

Pack *pack_source_load_listed(const char *path, Problem *problem) {
    const LevelSource source = {.name = path};
    int64_t bytes = 0;
    Pack *pack = pack_source_is_folder(&source) || check_regular(path, &bytes, problem)
                     ? pack_source_load(&source, problem)
                     : NULL;
    if (pack != NULL && pack_name(pack)[0] == '\0') {
        pack_set_name(pack, level_file_stem(last_part(path)));
    }
    return pack;
}
