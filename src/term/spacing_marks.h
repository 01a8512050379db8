// Terminals disagree over spacing marks, such as most vowel signs of Devanagari: xterm and tmux
// give each a column, as the canvas does, and kitty gives it none. They disagree likewise over
// emoji that are made of several characters.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/view/canvas.h"

// Such a row has to be sent whole, since its cells may not be where the canvas has them.
bool spacing_marks_in_row(const ClusterTable *clusters, const Glyph *row, int columns);
// Adds printable text, so that each word covers the same columns on either kind of terminal.
void spacing_marks_add_text(Buffer *output, Text text);
