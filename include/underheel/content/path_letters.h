// A path as users write it: an "a" or a "b" for the exit taken on each floor, from the first.
#pragma once

#include "underheel/base/text.h"
#include "underheel/content/run_plan.h"

enum { PATH_MOST_LETTERS = FLOOR_COUNT - 1 };

typedef struct {
    char text[PATH_MOST_LETTERS + 1];
} PathLetters;

// Letters that are left out are "a". False for another character, or too many.
bool path_read(Text letters, int *path);
// Up to the last "b", and at least one letter.
PathLetters path_letters(int path);
// A letter for each floor above this one.
PathLetters path_letters_above(FloorId floor);
