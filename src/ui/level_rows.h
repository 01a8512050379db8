// The rows of one page of the Levels screen, with the player's best times. A folder may hold
// thousands of levels, so each is read only as it comes near to sight.
#pragma once

#include "underheel/ui/backend.h"

typedef struct {
    LevelRow level;
    int64_t best_ticks; // 0 with no win.
} TimedRow;

// Start from {0}.
typedef struct {
    const LevelPage *page; // NULL for the challenges.
    Phrase empty;
    int count;
    TimedRow **rows; // Each is NULL until it is read.
} LevelRows;

// In place of any that it had. Returns the row to select: `selected`, unless the page moves it.
int level_rows_open(LevelRows *rows, const LevelPage *page, int selected);
void level_rows_clear(LevelRows *rows);
// Reads those that it lacks from `first` to `last`, which may lie outside the list.
void level_rows_read(LevelRows *rows, const Backend *backend, int first, int last);
