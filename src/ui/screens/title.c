// The title: the game's name, the way into everything else, and the choice of hero.
#include <stdio.h>

#include "underheel/base/array.h"
#include "underheel/ui/menu.h"
#include "underheel/ui/session_state.h"
#include "underheel/view/art.h"
#include "underheel/view/lettering.h"
#include "underheel/view/palette.h"

enum {
    HERO_ROWS = 2,
    HELP_ROWS = 2,
    FEWEST_MENU_ROWS = 4,
};

static void start_run(Session *session) {
    run_start_dungeon(session, false);
}

static void start_daily(Session *session) {
    run_start_dungeon(session, true);
}

static void start_tutorial(Session *session) {
    run_start_course(session, course_tutorial());
}

static const MenuItem items[] = {
    {.label = "New run", .choose = start_run},
    {.label = "Daily dungeon",
     .help = "Today's sixteen floors, the same for everyone.",
     .choose = start_daily},
    {.label = "Tutorial", .help = "New here? A few short lessons.", .choose = start_tutorial},
    {.label = "Levels", .help = "Hand-made challenges.", .opens = SCREEN_LEVELS},
    {.label = "Bestiary", .help = "Every monster, and its weak side.", .opens = SCREEN_BESTIARY},
    {.label = "Items", .help = "Every item and relic.", .opens = SCREEN_ITEMS},
    {.label = "Settings", .help = "Keys, pace, speed and colours.", .opens = SCREEN_SETTINGS},
    {.label = "Help", .help = "The keys and the rules, on one page.", .opens = SCREEN_HELP},
    {.label = "Quit", .help = "They will not see you go.", .choose = menu_quit},
};
static const Menu menu = {items, COUNT_OF(items)};

static void input(Session *session, Keystroke stroke) {
    HeroKind *hero = &session->chosen_hero;
    const MenuKey key = menu_key(stroke);
    if (key == MENU_LEFT || key == MENU_RIGHT) {
        *hero =
            (HeroKind)((*hero + (key == MENU_LEFT ? HERO_KIND_COUNT - 1U : 1U)) % HERO_KIND_COUNT);
    } else if (stroke.action == ACTION_QUIT) {
        menu_quit(session);
    } else if (stroke.action == ACTION_HELP) {
        screen_open(session, SCREEN_HELP);
    } else if (key == MENU_BACK) {
        screen_in_front(session)->selected = menu.count - 1;
    } else {
        menu_input(session, menu, stroke);
    }
}

static void draw_heroes(const Session *session, Canvas *canvas, Area area) {
    enum { NAME_COLUMNS = 13 };
    Area place = area_centred(area, HERO_KIND_COUNT * NAME_COLUMNS, area.rows);
    place.columns = NAME_COLUMNS;
    for (HeroKind hero = 0; hero < HERO_KIND_COUNT; hero++) {
        const bool chosen = hero == session->chosen_hero;
        char label[FOOTER_SIZE];
        (void)snprintf(label, sizeof label, chosen ? "< %s >" : "%s", hero_types[hero].name);
        lettering_put_centred(canvas, place, label,
                              palette_ink(&session->look, chosen ? INK_HEADING : INK_FAINT));
        place.left += NAME_COLUMNS;
    }
}

static void draw_help(Session *session, Canvas *canvas, Area area) {
    const char *help = items[screen_in_front(session)->selected].help;
    const bool warns = session->notice[0] != '\0';
    help = help != NULL ? help : hero_types[session->chosen_hero].summary;
    lettering_put_centred(canvas, area, warns ? session->notice : help,
                          palette_ink(&session->look, warns ? INK_WARNING : INK_TEXT));
}

// Takes rows off the top of an area.
static Area take_rows(Area *area, int rows) {
    const Area taken = {area->left, area->top, area->columns, int_clamp(rows, 0, area->rows)};
    area->top += taken.rows;
    area->rows -= taken.rows;
    return taken;
}

static void draw(Session *session, Canvas *canvas) {
    enum { GAP_ROWS = 1, OTHER_ROWS = HERO_ROWS + GAP_ROWS + HELP_ROWS + HINT_ROWS };
    const Point art = art_size(ART_TITLE);
    const bool has_art = canvas->columns >= art.x &&
                         canvas->rows >= art.y + GAP_ROWS + OTHER_ROWS + FEWEST_MENU_ROWS;
    const int heading_rows = (has_art ? art.y : 1) + GAP_ROWS;
    const int room = canvas->rows - heading_rows - OTHER_ROWS;
    const int menu_rows = room >= menu.count ? menu.count : int_min(room, (menu.count + 1) / 2);

    Area rest =
        area_centred(canvas_area(canvas), canvas->columns, heading_rows + menu_rows + OTHER_ROWS);
    const Area heading = take_rows(&rest, heading_rows);
    if (has_art) {
        art_draw(canvas, heading, ART_TITLE, &session->look);
    } else {
        lettering_put_centred(canvas, heading, "U N D E R H E E L",
                              palette_ink(&session->look, INK_HEADING));
    }
    draw_heroes(session, canvas, take_rows(&rest, HERO_ROWS));
    menu_draw(session, menu, canvas, take_rows(&rest, menu_rows));
    take_rows(&rest, GAP_ROWS);
    draw_help(session, canvas, take_rows(&rest, HELP_ROWS));
    menu_draw_hints(session, canvas, rest.top, "enter choose   up/down move   left/right hero");
}

const Screen screen_title = {.input = input, .draw = draw};
