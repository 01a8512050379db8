// A key that does something to the selected row of a list that the backend fills.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/ui/keyboard/input.h"

typedef struct Question Question;

enum { NO_ROW = -1 }; // The index in an empty list.

typedef struct {
    Key key;
    const char *hint; // "x delete".
    // Whether this row, or NO_ROW, has the key. With NULL every row does, and an empty list not.
    bool (*is_offered)(void *context, int index);
    // Unless it is NULL, the player must first agree. False, after session_tell, to do nothing.
    bool (*ask)(void *context, int index, Question *question);
    // The list is read again afterwards, if the player was asked or it is a page of levels.
    void (*carry_out)(void *context, int index);
} RowAction;

typedef struct {
    const RowAction *all;
    int count;
} RowActions;

// NULL unless the row has that key.
const RowAction *row_actions_find(RowActions actions, void *context, int index, Key key);
// Of the keys that the row has: "e edit   x delete".
Phrase row_actions_hints(RowActions actions, void *context, int index);
