// The `key: value` lines of a level's text.
#pragma once

#include "underheel/level/level_format.h"

// As it is written, less any comment. Empty if the key is not given.
Text header_value(Text text, HeaderKey key);
// Changes only the value, or adds a line. An empty one removes the line.
void header_set(Buffer *text, HeaderKey key, Text value);

// False if there is no fork.
bool header_fork(Text text, Point *tile);
// NULL for none.
void header_set_fork(Buffer *text, const Point *tile);
