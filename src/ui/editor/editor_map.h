// The editor's map: the level as the game draws it, and over that its reach, links and cursor.
#pragma once

#include "ui/editor/editor.h"

// Replaces the whole canvas. The map lies within `bounds`, and scrolls to follow the cursor.
void editor_draw_map(Editor *editor, const EditorVerdict *verdict, Area bounds, Canvas *canvas);
