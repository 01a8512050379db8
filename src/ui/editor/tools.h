// Drawing on the map: what each tool does as the cursor moves, and as it is used.
#pragma once

#include "ui/editor/editor.h"

// Each starts at the cursor.
void tools_begin(Editor *editor, Tool tool);
void tools_move(Editor *editor, Point offset);
// The space bar: paints, or finishes what was begun.
void tools_use(Editor *editor);
void tools_fill(Editor *editor);
// The selection, or else the cursor's tile.
void tools_erase(Editor *editor);
void tools_copy(Editor *editor);
void tools_cut(Editor *editor);
// Takes what is under the cursor as the brush.
void tools_pick_up(Editor *editor);
// Takes a typed glyph as the brush, and paints it. False if it is none.
bool tools_type(Editor *editor, uint32_t character);

// Makes the change that using the tool now would. False if it has none to show beforehand.
bool tools_preview(const Editor *editor, Buffer *text);
// What is selected, or is about to be pasted over. False if nothing is.
bool tools_block(const Editor *editor, TileBlock *block);
