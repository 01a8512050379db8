// Having the terminal move a few cells of a row by one column. Deleting the cell ahead of them and
// inserting one behind takes no colours, which are most of what drawing them again would take.
#pragma once

#include "term/patch.h"

// Puts shifts in place of the patch's cells, where that saves bytes. The terminal must show
// `before`, and the patch must have all that turns it into `after`.
void cell_shifts_apply(Patch *patch, const Canvas *before, const Canvas *after);
