// Telling a spreadsheet or a map of Tiled's from a level file, and reading it.
#pragma once

#include "import/legend.h"

typedef struct {
    Text text;
    const char *path;     // Of its file, or NULL if it has no folder: it then reads no other file.
    const Legend *legend; // Or NULL.
} ForeignFile;

// The limit for a file that begins with this text.
size_t foreign_file_max_bytes(Text start);
// For a text that level_parse_dialect has refused. If it is in none of these formats either, the
// problem stays as it is.
bool foreign_file_read(const ForeignFile *file, const Dialect *dialect, Level *level,
                       Problem *problem);
