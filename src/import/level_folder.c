#include "underheel/import/level_folder.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "underheel/import/name_order.h"
#include "underheel/io/file.h"
#include "underheel/io/path.h"
#include "underheel/level/level_text.h"

// Of all kinds, so that a huge folder is refused as quickly as a small one is read.
enum { MOST_SCANNED_ENTRIES = 50000 };

static const char *const level_suffixes[] = {".txt", ".level", ".lvl", ".map", ".csv",
                                             ".tsv", ".tmx",   ".tmj", ".json"};
// What a name may start with and be no level.
static const char *const document_words[] = {
    "readme",  "read me", "license", "licence", "copying", "changelog", "changes",
    "credits", "authors", "notes",   "todo",    "legend",  "rules"};
static const char *const tool_folders[] = {"__MACOSX", "$RECYCLE.BIN", "lost+found", "@eaDir"};
// Tiled writes all of these in a map, and none in a tileset. A legend has none either.
static const char *const json_map_keys[] = {"\"layers\"", "\"infinite\"", "\"compressionlevel\""};

Text level_file_stem(const char *name) {
    for (int i = 0; i < COUNT_OF(level_suffixes); i++) {
        if (path_has_suffix(name, level_suffixes[i])) {
            return (Text){name, strlen(name) - strlen(level_suffixes[i])};
        }
    }
    return text_of(name);
}

// A hidden file, or what an editor, an office suite or an archiver leaves behind.
static bool is_litter(const char *name) {
    const char last = name[strlen(name) - 1];
    return name[0] == '.' || name[0] == '~' || last == '~' || (name[0] == '#' && last == '#') ||
           text_find_name(text_of(name), tool_folders, sizeof *tool_folders,
                          COUNT_OF(tool_folders)) >= 0;
}

// The dot in "1.2" or "1. The cave" starts no extension, but the last in "cave.txt.1" does.
static bool has_extension(const char *name) {
    const char *dot = strrchr(name, '.');
    if (dot == NULL || strchr(dot, ' ') != NULL) {
        return false;
    }
    return dot[1 + strspn(dot + 1, "0123456789")] != '\0' || dot != strchr(name, '.');
}

static bool is_named_as_document(Text stem) {
    for (int i = 0; i < COUNT_OF(document_words); i++) {
        const size_t length = strlen(document_words[i]);
        if (stem.length >= length && text_is_name((Text){stem.start, length}, document_words[i])) {
            return true;
        }
    }
    return false;
}

static bool loads_as_level(const LevelSource *source) {
    Level *level = level_create();
    Problem ignored;
    const bool is_loaded = level_source_load(source, level, &ignored);
    free(level);
    return is_loaded;
}

// A file that cannot be read may be either, and loading it will tell the user why.
static bool may_be_json_map(const char *path) {
    Buffer text = {0};
    Problem ignored;
    bool is_map = !file_read(path, LEVEL_MAX_FILE_BYTES, &text, &ignored);
    for (int i = 0; i < COUNT_OF(json_map_keys) && !is_map && text.length > 0; i++) {
        is_map = strstr(text.bytes, json_map_keys[i]) != NULL;
    }
    buffer_free(&text);
    return is_map;
}

// Only a regular file is opened, since a FIFO would block.
static bool is_level_file(const LevelSource *source, const char *name, bool is_regular) {
    const Text stem = level_file_stem(name);
    const bool has_suffix = stem.length < strlen(name);
    if (!has_suffix && has_extension(name)) {
        return false;
    }
    if (is_named_as_document(stem) || (!has_suffix && !text_has_any(stem, "0123456789"))) {
        return is_regular && loads_as_level(source);
    }
    return !is_regular || !path_has_suffix(name, ".json") || may_be_json_map(source->name);
}

static void consider(const FolderQuery *query, const char *name, LevelFolder *folder) {
    Buffer path = {0};
    buffer_format(&path, "%s/%s", query->source.name, name);
    LevelSource source = query->source;
    source.name = path.bytes;
    struct stat status;
    const bool exists = stat(path.bytes, &status) == 0;
    const bool is_folder = exists && S_ISDIR(status.st_mode);
    if (is_folder ? query->takes_folders
                  : is_level_file(&source, name, exists && S_ISREG(status.st_mode))) {
        const Text stem = is_folder ? text_of(name) : level_file_stem(name);
        ARRAY_APPEND(folder->entries, folder->count,
                     (LevelEntry){.name = text_duplicate(text_of(name)),
                                  .sort_key = name_order_key(stem),
                                  .is_folder = is_folder});
    }
    buffer_free(&path);
}

static bool scan(const FolderQuery *query, DIR *stream, LevelFolder *folder, Problem *problem) {
    int scanned = 0;
    for (const struct dirent *entry; (entry = readdir(stream)) != NULL;) {
        if (!is_litter(entry->d_name)) {
            consider(query, entry->d_name, folder);
        }
        if (folder->count > query->most_entries) {
            return problem_set(problem, 0, 0,
                               "the folder has more than the limit of %d levels; split it",
                               query->most_entries);
        }
        if (++scanned > MOST_SCANNED_ENTRIES) {
            return problem_set(problem, 0, 0,
                               "the folder has more than the limit of %d files; give the levels "
                               "one of their own",
                               MOST_SCANNED_ENTRIES);
        }
    }
    return true;
}

static int compare_entries(const void *first, const void *second) {
    const LevelEntry *a = first;
    const LevelEntry *b = second;
    const int order = name_order_compare(a->sort_key, b->sort_key);
    return order != 0 ? order : strcmp(a->name, b->name);
}

bool level_folder_list(const FolderQuery *query, LevelFolder *folder, Problem *problem) {
    *folder = (LevelFolder){0};
    DIR *stream = opendir(query->source.name);
    if (stream == NULL) {
        return file_problem(problem, query->source.name, "open it");
    }
    const bool is_whole = scan(query, stream, folder, problem);
    closedir(stream);
    if (!is_whole) {
        level_folder_free(folder);
        return problem_in_file(problem, query->source.name);
    }
    if (folder->count > 1) {
        qsort(folder->entries, (size_t)folder->count, sizeof *folder->entries, compare_entries);
    }
    return true;
}

void level_folder_free(LevelFolder *folder) {
    for (int i = 0; i < folder->count; i++) {
        free(folder->entries[i].name);
        free(folder->entries[i].sort_key);
    }
    free(folder->entries);
    *folder = (LevelFolder){0};
}
