// What menus share: their keys, their line of hints, and a short column of things to do.
#pragma once

#include "ui/screen.h"

enum {
    MENU_MAX_ITEMS = 18,
    MENU_COLUMNS = 18,
    HINT_ROWS = 1,
};

typedef enum {
    MENU_MOVE,
    MENU_CHOOSE,
    MENU_BACK,
    MENU_NONE,
} MenuKey;

// Arrows, Enter and Escape work however the keys are bound, so no binding locks a player out.
MenuKey menu_key(Keystroke stroke);
// False unless menu_key gives MENU_MOVE.
bool menu_direction(Keystroke stroke, Direction *way);
// 1 for right, -1 for left, or 0.
int menu_across(Keystroke stroke);
// Moves along `count` rows, of which `page` are in sight. False if the key is not for that.
bool menu_move(int *row, int count, int page, Keystroke stroke);
// As in view/key_hints.h, on the row under `above`.
void menu_draw_hints(const Screen *screen, Canvas *canvas, Area above, const char *hints);
// A small frame in the middle, with hints under it. Returns its inside.
Area menu_draw_dialog(const Screen *screen, Canvas *canvas, const char *title, int rows,
                      const char *hints);

typedef struct {
    const char *label;
    const char *help;
    void (*choose)(Ui *ui); // Or NULL, to open a screen.
    const ScreenType *opens;
    bool (*is_offered)(const Screen *screen); // Or NULL, for always.
} MenuItem;

typedef struct {
    const MenuItem *items[MENU_MAX_ITEMS];
    int count;
} Menu;

// Those of the items that are on offer.
Menu menu_of(const Screen *screen, const MenuItem items[], int count);

void menu_input(Screen *screen, const Menu *menu, Keystroke stroke);
// Flows into more columns if the area is short, and scrolls if it is narrow too.
void menu_draw(Screen *screen, const Menu *menu, Canvas *canvas, Area area);
