// Everything that comes in from the terminal, read without blocking and decoded.
#pragma once

#include "underheel/ui/keyboard/input.h"

enum { KEYBOARD_READ_BYTES = 4096 };

// Start from {0}, with the descriptor.
typedef struct {
    int descriptor;
    bool has_ended;
    InputDecoder decoder;
    int64_t read_ms;
    Text undecoded;
    char bytes[KEYBOARD_READ_BYTES];
} KeyboardReader;

// Call it when the descriptor is readable, and keyboard_reader_take has no more to give.
void keyboard_reader_read(KeyboardReader *keyboard);
bool keyboard_reader_take(KeyboardReader *keyboard, Input *input);
// When keyboard_reader_take will stop waiting for the rest of a sequence, or CLOCK_NEVER.
int64_t keyboard_reader_deadline_ms(const KeyboardReader *keyboard);
