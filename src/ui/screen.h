// A kind of screen, and the stack of those that are open.
#pragma once

#include "underheel/ui/keyboard/controls.h"
#include "underheel/view/canvas.h"

enum { SCREENS_MAX_OPEN = 8 };

typedef struct Ui Ui;
typedef struct List List;
typedef struct Screen Screen;

// Only `input` and `draw` are required.
typedef struct {
    size_t state_size;
    void (*open)(Screen *screen);
    void (*close)(Screen *screen);   // Releases what its state holds.
    void (*uncover)(Screen *screen); // The screen in front of it has closed.
    void (*input)(Screen *screen, Keystroke stroke);
    // The canvas is of any size, and blank unless the screen is an overlay.
    void (*draw)(Screen *screen, Canvas *canvas);
    // Milliseconds between calls of `update`, or 0 while nothing moves.
    int (*update_ms)(const Screen *screen);
    void (*update)(Screen *screen);
    // For one with a clock of its own, when the player cannot see or steer.
    void (*pause)(Screen *screen);
    bool is_overlay;   // The screen under it is drawn first.
    bool fills_canvas; // It needs no blank to start from.
    bool takes_text;   // It gets keys as they are typed, and not as shortcuts.
    const List *list;  // For list_input and list_draw.
} ScreenType;

struct Screen {
    const ScreenType *type;
    Ui *ui;
    void *state;   // Its own `state_size` bytes: zeroed as it opens, and freed as it closes.
    int selected;  // The row of a menu or a list.
    int scroll;    // Its first row in sight.
    int page_rows; // How many were in sight, or in a menu's column, when it was last drawn.
};

typedef struct {
    Screen all[SCREENS_MAX_OPEN]; // The last is in front.
    int count;
} ScreenStack;

Screen *screen_in_front(Ui *ui);
bool screen_is_in_front(const Ui *ui, const ScreenType *type);
bool screen_is_open(const Ui *ui, const ScreenType *type);
Screen *screen_open(Ui *ui, const ScreenType *type);
// Closes the one in front, which is not the only one.
void screen_close(Ui *ui);
void screen_close_all(Ui *ui);
// Closes all, and opens this one.
void screen_switch(Ui *ui, const ScreenType *type);
