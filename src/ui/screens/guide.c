// The title's way to the pages that explain the game.
#include "ui/menu.h"
#include "ui/screens.h"
#include "underheel/base/array.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/palette.h"

enum { HELP_ROWS = 2 };

static const MenuItem items[] = {
    {.label = "Keys and rules", .help = "How to play, on one page.", .opens = &screen_help},
    {.label = "Bestiary", .help = "Every monster, and its weak side.", .opens = &screen_bestiary},
    {.label = "Items", .help = "Every item and relic.", .opens = &screen_items},
    {.label = "Demo", .help = "Watch the built-in player.", .opens = &screen_demo},
};

static void input(Screen *screen, Keystroke stroke) {
    if (menu_key(stroke) == MENU_BACK) {
        screen_close(screen->ui);
    } else {
        const Menu menu = menu_of(screen, items, COUNT_OF(items));
        menu_input(screen, &menu, stroke);
    }
}

static void draw(Screen *screen, Canvas *canvas) {
    const Menu menu = menu_of(screen, items, COUNT_OF(items));
    Area inside = menu_draw_dialog(screen, canvas, "Help", menu.count + HELP_ROWS,
                                   "up/down move   enter choose   esc back");
    if (inside.rows >= menu.count + HELP_ROWS) {
        inside.rows = menu.count;
        text_draw_centred(
            canvas, (Area){inside.left, inside.top + menu.count + 1, inside.columns, 1},
            menu.items[screen->selected]->help, palette_ink(screen_appearance(screen), INK_TEXT));
    }
    menu_draw(screen, &menu, canvas, inside);
}

const ScreenType screen_guide = {.input = input, .draw = draw};
