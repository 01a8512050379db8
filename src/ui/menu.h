// What menus share: their keys, their line of hints, and a short column of things to do.
#pragma once

#include "ui/screen.h"

enum {
    MENU_MAX_ITEMS = 16,
    MENU_COLUMNS = 18,
    PANEL_FRAME_COLUMNS = 4,
    PANEL_FRAME_ROWS = 2,
    HINT_ROWS = 1,
};

typedef enum {
    MENU_LEFT = DIRECTION_LEFT,
    MENU_UP = DIRECTION_UP,
    MENU_RIGHT = DIRECTION_RIGHT,
    MENU_DOWN = DIRECTION_DOWN,
    MENU_CHOOSE,
    MENU_BACK,
    MENU_NONE,
} MenuKey;

// Arrows, Enter and Escape work however the keys are bound, so no binding locks a player out.
MenuKey menu_key(Keystroke stroke);
// 1 for right, -1 for left, or 0.
int menu_across(Keystroke stroke);
// Moves along `count` rows, of which `page` are in sight. False if the key is not for that.
bool menu_move(int *row, int count, int page, Keystroke stroke);
// As in view/key_hints.h, on the row under `above`.
void menu_draw_hints(const Session *session, Canvas *canvas, Area above, const char *hints);
// A small frame in the middle, with hints under it. Returns its inside.
Area menu_draw_dialog(const Session *session, Canvas *canvas, const char *title, int rows,
                      const char *hints);

typedef struct {
    const char *label;
    const char *help;
    void (*choose)(Session *session); // Or NULL, to open a screen.
    ScreenId opens;
    bool (*is_offered)(const Session *session); // Or NULL, for always.
} MenuItem;

typedef struct {
    const MenuItem *items[MENU_MAX_ITEMS];
    int count;
} Menu;

// Those of the items that are on offer.
Menu menu_of(const Session *session, const MenuItem items[], int count);

// Both work on the screen in front.
void menu_input(Session *session, const Menu *menu, Keystroke stroke);
// Flows into more columns if the area is short, and scrolls if it is narrow too.
void menu_draw(Session *session, const Menu *menu, Canvas *canvas, Area area);

void menu_quit(Session *session);
void sourced_list_open(Session *session, ListSourceKind kind);
// Asks, and calls `carry_out` if the player agrees.
void confirm_open(Session *session, const Question *question, void (*carry_out)(Session *session));
// Asks the backend again whether there is a run to continue, while the title is under other
// screens.
void title_refresh(Session *session);
// Opens the pause menu with Quit selected.
void pause_menu_offer_quit(Session *session);
