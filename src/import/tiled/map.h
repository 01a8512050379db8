// A map from Tiled, in XML or JSON.
#pragma once

#include "import/imported_map.h"
#include "import/legend.h"

// With NULL for the path, it reads no other file. The legend may be NULL too.
bool tiled_read_map(Text text, const char *path, const Legend *legend, ImportedMap *map,
                    Problem *problem);
