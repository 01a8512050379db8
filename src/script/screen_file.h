// Comparing a screen with the file that says how it should look.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/problem.h"

typedef enum {
    SCREEN_SAME,
    SCREEN_DIFFERS,  // The report is a diff.
    SCREEN_NO_FILE,  // The report says so.
    SCREEN_BAD_FILE, // The problem says why.
} ScreenMatch;

// Line endings, blanks that end a row and empty rows at the bottom make no difference.
ScreenMatch screen_file_compare(const char *path, Text screen, Buffer *report, Problem *problem);
