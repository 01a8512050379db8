// The word `heroes.N`, with which a line names the hero that it is for.
#pragma once

#include "script/cursor.h"

enum { NO_HERO_NAMED = -1 };

// Takes it if it comes next, and otherwise leaves `hero_index` as it is. False for a hero that the
// run lacks.
bool named_hero_take(Cursor *cursor, int hero_count, int *hero_index);
