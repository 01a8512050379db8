// Keeping what would be printed on the terminal out of the picture, until the picture is gone.
#pragma once

#include <stdio.h>

#include "underheel/base/problem.h"

enum { HELD_STREAM_COUNT = 2 };

typedef struct {
    FILE *file;
    int terminals[HELD_STREAM_COUNT]; // For standard output and error, or -1 if it is not held.
} HeldOutput;

// A stream that is not a terminal flows as before.
bool held_output_begin(HeldOutput *held, Problem *problem);
// Prints what was held, in its order.
void held_output_release(HeldOutput *held);
