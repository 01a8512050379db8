// Keys that have been decided on, on their way to the keyboard.
#pragma once

#include "skill/keyboard.h"

// More than the longest reaction and the longest plan have time for.
enum { KEY_LIST_MAX = 48 };

typedef struct {
    int count;
    KeyPress all[KEY_LIST_MAX];
} KeyList;

// Start from {0}.
typedef struct {
    KeyList meant;
    int error_ticks[KEY_LIST_MAX]; // How late each will really be.
} Hands;

static inline void key_list_add(KeyList *list, KeyPress key) {
    if (list->count < KEY_LIST_MAX) {
        list->all[list->count++] = key;
    }
}

// A normal error with that standard deviation, to the nearest tick.
int hands_draw_error_ticks(Random *random, int deviation_centiticks);
void hands_add(Hands *hands, KeyPress key, int error_ticks);
// Presses those that are due. One hand steers and the other taps, and each keeps its own order.
void hands_press(Hands *hands, Keyboard *keyboard, Viewpoint viewpoint);
