// The notation of `keys`: characters stand for themselves, and <name> for any other key.
#pragma once

#include "script/cursor.h"
#include "underheel/ui/keyboard/input.h"

enum { KEYS_MAX_WAIT_TICKS = 10000 };

typedef struct {
    Input input;
    int idle_ticks; // For <wait>, which has no input.
} TypedKey;

// Start from {0}, and free `all`.
typedef struct {
    TypedKey *all;
    int count;
} TypedKeys;

// Replaces them with the rest of the line, as the real decoder makes it out.
bool typed_keys_read(TypedKeys *typed_keys, Cursor *cursor);
