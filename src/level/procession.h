// The processions that a `procession` line can name by their two ends.
#pragma once

#include "underheel/base/problem.h"
#include "underheel/level/level.h"

// The tiles from one to the other, both included.
typedef struct {
    Point first_tile;
    Point last_tile;
} Span;

bool span_contains(Span span, Point tile);
// Whether the tiles are a row or a column of at least two. A problem has no line.
bool span_check_straight(Span span, Problem *problem);
// Whether the monsters on those tiles would set out together, and keep together.
bool procession_check(const Level *level, Span span, Problem *problem);
// False unless the members are all the monsters of a span that passes procession_check.
bool procession_find_span(const Level *level, int procession, Span *span);
