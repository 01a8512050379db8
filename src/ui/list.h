// A screen that is a scrolling list in a frame, with a few lines about the selected row.
#pragma once

#include "ui/screen.h"
#include "underheel/base/phrase.h"
#include "underheel/view/letters/symbols.h"
#include "underheel/view/palette.h"

// It starts as {0}.
typedef struct {
    Symbol symbol;
    Ink ink; // Of the label.
    Phrase label;
    Phrase value; // The second column.
} ListRow;

// The names of a list's pages, in a row over it. Fewer than two are not shown.
typedef struct {
    const char *const *titles;
    int count;
    int selected;
} ListTabs;

struct List {
    const char *title;
    const char *hints;
    const char *more_hints; // On a row of their own above those, or NULL.
    const char *heading;    // Over the rows. It may be NULL, like the next.
    const char *empty;      // In place of no rows.
    bool fills_screen;      // So that its frame keeps still as its length changes.
    ListTabs tabs;
    int label_columns;
    int detail_rows; // With none it is a page: its rows wrap, and none is selected.
    int (*count)(const Screen *screen);
    void (*row)(const Screen *screen, int index, ListRow *row);
    void (*detail)(const Screen *screen, int index, Buffer *text);
    // Beside the detail, where play would be zoomed. May be NULL.
    void (*portrait)(const Screen *screen, int index, Canvas *canvas, Area area);
    void (*choose)(Screen *screen, int index); // May be NULL.
};

// A screen's `input` and `draw`, for its `list`.
void list_input(Screen *screen, Keystroke stroke);
void list_draw(Screen *screen, Canvas *canvas);
// For a list whose words change.
void list_draw_as(Screen *screen, const List *list, Canvas *canvas);

// Adds what a thing does in each view.
void list_add_hints(Buffer *text, const char *const hints[VIEW_COUNT]);
