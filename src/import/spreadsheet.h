// A grid of cells between commas, semicolons or tabs: a spreadsheet's, or Tiled's CSV.
#pragma once

#include "import/imported_map.h"
#include "import/legend.h"

// Whether it is more like such a grid than like a level file with a mistake in it.
bool spreadsheet_is_likely(Text text);
// The text is UTF-8, with no byte-order mark. The legend may be NULL.
bool spreadsheet_read(Text text, const Legend *legend, ImportedMap *map, Problem *problem);
