// The files under levels/, built into the program.
#pragma once

#include "underheel/base/text.h"

typedef struct {
    const char *folder; // Under levels/, such as "rooms/crypt".
    const char *name;   // Without its extension.
    Text text;
} BundledFile;

// Sorted by path, byte by byte, so a folder's files are adjacent.
extern const BundledFile bundled_files[];
extern const int bundled_file_count;

typedef struct {
    const BundledFile *files;
    int count;
} BundledFolder;

BundledFolder bundle_folder(const char *folder);
// NULL if the folder has no such file.
const BundledFile *bundle_find(const char *folder, Text name);
