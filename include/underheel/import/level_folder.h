// Which of a folder's entries are levels, and in what order. docs/levels.md gives the rules.
#pragma once

#include "underheel/import/level_source.h"

typedef struct {
    char *name;
    char *sort_key;
    bool is_folder;
} LevelEntry;

// Release it with level_folder_free.
typedef struct {
    LevelEntry *entries;
    int count;
} LevelFolder;

typedef struct {
    LevelSource source; // Its name is the folder's path, and its options are for each level.
    int most_entries;   // More is an error.
    bool takes_folders;
} FolderQuery;

// In name order. After a failure the folder is empty.
bool level_folder_list(const FolderQuery *query, LevelFolder *folder, Problem *problem);
void level_folder_free(LevelFolder *folder);
// A file's name without the extension that marks it as a level.
Text level_file_stem(const char *name);
