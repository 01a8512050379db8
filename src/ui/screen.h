// The screens, and the pile of those that are open.
#pragma once

#include "ui/controls.h"
#include "underheel/ui/session.h"

typedef enum {
    SCREEN_TITLE,
    SCREEN_PLAY,
    SCREEN_LOOK,
    SCREEN_PAUSE_MENU,
    SCREEN_DEATH,
    SCREEN_VICTORY,
    SCREEN_DEMO,
    SCREEN_LEVELS,
    SCREEN_SOURCED_LIST,
    SCREEN_BESTIARY,
    SCREEN_ITEMS,
    SCREEN_LOG,
    SCREEN_HELP,
    SCREEN_SETTINGS,
    SCREEN_REBIND,
    SCREEN_ENTRY,
    SCREEN_CONFIRM,
    SCREEN_COUNT,
} ScreenId;

typedef struct List List;

// Only `input` and `draw` are required.
typedef struct {
    void (*open)(Session *session);
    void (*input)(Session *session, Keystroke stroke);
    // The canvas is of any size, and blank unless the screen is an overlay.
    void (*draw)(Session *session, Canvas *canvas);
    int (*update_ms)(const Session *session);
    void (*update)(Session *session);
    bool is_overlay;   // The screen under it is drawn first.
    bool fills_canvas; // It needs no blank to start from.
    const List *list;  // For list_input and list_draw.
} Screen;

extern const Screen screen_title, screen_play, screen_look, screen_pause_menu, screen_death,
    screen_victory, screen_demo, screen_levels, screen_sourced_list, screen_bestiary, screen_items,
    screen_log, screen_help, screen_settings, screen_rebind, screen_entry, screen_confirm;

typedef struct {
    ScreenId id;
    int selected;  // The row of a menu or a list.
    int scroll;    // Its first row in sight.
    int page_rows; // How many were in sight, or in a menu's column, when it was last drawn.
} OpenScreen;

const Screen *screen_of(ScreenId id);
OpenScreen *screen_in_front(Session *session);
void screen_open(Session *session, ScreenId id);
void screen_close(Session *session);
// Closes all, and opens this one.
void screen_switch(Session *session, ScreenId id);
