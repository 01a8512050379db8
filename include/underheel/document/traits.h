// What a level's text says of one tile, beyond its character. A monster may be a letter or a line.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/geometry.h"

void traits_set_key(Buffer *text, Point tile, bool carries_key);
// From every monster in these lines of [things].
void traits_drop_keys(Buffer *lines);
void traits_set_twist(Buffer *text, Point tile, const char *twist, bool has_it);
// NULL for the usual one.
void traits_set_facing(Buffer *text, Point tile, const char *way);

// Replaces the tile's lines that start with the keyword, such as "loot", by one with this name.
// With NULL for the name it only removes them.
void traits_set_line(Buffer *text, Point tile, const char *keyword, const char *name);
// Sets a number that follows a word in the tile's line of that keyword: "lift", "width".
void traits_set_number(Buffer *text, Point tile, const char *keyword, const char *word, int number);
