// The title: the game's name, the way into everything else, and the choice of hero.

#include "ui/menu.h"
#include "ui/session_state.h"
#include "underheel/base/array.h"
#include "underheel/base/phrase.h"
#include "underheel/view/art.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/palette.h"

enum {
    TUTORIAL_KEY = 't',
    HERO_ROWS = 2,
    WELCOME_ROWS = 2,
    GAP_ROWS = 1,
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
    run_start_series(session, level_series_tutorial());
}

static bool can_continue(const Session *session) {
    return session->has_suspended;
}

static void continue_run(Session *session) {
    session->backend.continue_run(session->backend.context);
}

#define SOURCE_ITEM(name, kind)                                                                    \
    static bool has_##name(const Session *session) {                                               \
        return session->backend.sources[kind] != NULL;                                             \
    }                                                                                              \
    static void open_##name(Session *session) {                                                    \
        sourced_list_open(session, kind);                                                          \
    }

SOURCE_ITEM(runs, SOURCE_RUNS)
SOURCE_ITEM(scores, SOURCE_SCORES)
SOURCE_ITEM(games, SOURCE_GAMES)

static const MenuItem items[] = {
    {.label = "Continue", .choose = continue_run, .is_offered = can_continue},
    {.label = "New run", .choose = start_run},
    {.label = "Daily dungeon",
     .help = "Today's sixteen floors, the same for everyone.",
     .choose = start_daily},
    {.label = "Tutorial", .help = "A few short lessons.", .choose = start_tutorial},
    {.label = "Levels", .help = "Hand-made challenges.", .opens = SCREEN_LEVELS},
    {.label = "Demo", .help = "Watch the built-in player.", .opens = SCREEN_DEMO},
    {.label = "Watch",
     .help = "Games that others are playing now.",
     .choose = open_games,
     .is_offered = has_games},
    {.label = "Scores", .help = "The best runs.", .choose = open_scores, .is_offered = has_scores},
    {.label = "Replays",
     .help = "Your runs, to continue or to watch again.",
     .choose = open_runs,
     .is_offered = has_runs},
    {.label = "Bestiary", .help = "Every monster, and its weak side.", .opens = SCREEN_BESTIARY},
    {.label = "Items", .help = "Every item and relic.", .opens = SCREEN_ITEMS},
    {.label = "Settings", .help = "Keys, pace, speed and colours.", .opens = SCREEN_SETTINGS},
    {.label = "Help", .help = "The keys and the rules, on one page.", .opens = SCREEN_HELP},
    {.label = "Quit", .help = "They will not see you go.", .choose = menu_quit},
};

static void open(Session *session) {
    const Backend *backend = &session->backend;
    session->has_suspended = backend->describe_suspended != NULL && backend->continue_run != NULL &&
                             backend->describe_suspended(backend->context, session->suspended);
}

void title_refresh(Session *session) {
    const bool had_suspended = session->has_suspended;
    open(session);
    // The selection stays on its item.
    session->screens[0].selected += session->has_suspended - had_suspended;
}

static bool takes_hero(const MenuItem *item) {
    return item->choose == start_run || item->choose == start_daily;
}

static void input(Session *session, Keystroke stroke) {
    const Menu menu = menu_of(session, items, COUNT_OF(items));
    const int across = menu_across(stroke);
    const MenuKey key = menu_key(stroke);
    if (across != 0 && takes_hero(menu.items[screen_in_front(session)->selected])) {
        session->chosen_hero =
            (HeroKind)(((int)session->chosen_hero + across + HERO_KIND_COUNT) % HERO_KIND_COUNT);
    } else if (key_folded(stroke.key) == TUTORIAL_KEY && key > MENU_DOWN) {
        start_tutorial(session);
    } else if (stroke.action == ACTION_QUIT) {
        menu_quit(session);
    } else if (stroke.action == ACTION_HELP) {
        screen_open(session, SCREEN_HELP);
    } else if (key == MENU_BACK) {
        screen_in_front(session)->selected = menu.count - 1;
    } else {
        menu_input(session, &menu, stroke);
    }
}

static void draw_heroes(const Session *session, Canvas *canvas, Area area) {
    enum { NAME_COLUMNS = 13 };
    Area place = area_centred(area, HERO_KIND_COUNT * NAME_COLUMNS, area.rows);
    place.columns = NAME_COLUMNS;
    for (HeroKind hero = 0; hero < HERO_KIND_COUNT; hero++) {
        const bool chosen = hero == session->chosen_hero;
        const Phrase label = phrase_of(chosen ? "< %s >" : "%s", hero_types[hero].name);
        text_draw_centred(canvas, place, label.text,
                          palette_ink(&session->appearance, chosen ? INK_HEADING : INK_FAINT));
        place.left += NAME_COLUMNS;
    }
}

static const char *help_for(const Session *session, const MenuItem *item) {
    if (item->choose == continue_run) {
        return session->suspended;
    }
    return item->choose == start_run ? hero_types[session->chosen_hero].summary : item->help;
}

static void draw_help(const Session *session, const MenuItem *item, Canvas *canvas, Area area) {
    const bool warns = session->notice[0] != '\0';
    const char *text = warns ? session->notice : help_for(session, item);
    const int columns = int_min(text_columns_of(text), SCREEN_COLUMNS);
    text_draw_wrapped(canvas, area_centred(area, columns, area.rows), text,
                      palette_ink(&session->appearance, warns ? INK_WARNING : INK_TEXT));
}

// Takes rows off the top of an area.
static Area take_rows(Area *area, int rows) {
    const Area taken = {area->left, area->top, area->columns, int_clamp(rows, 0, area->rows)};
    area->top += taken.rows;
    area->rows -= taken.rows;
    return taken;
}

static void draw(Session *session, Canvas *canvas) {
    const int other_rows = (session->backend.is_newcomer ? WELCOME_ROWS : 0) + HERO_ROWS +
                           GAP_ROWS + HELP_ROWS + HINT_ROWS;
    const Menu menu = menu_of(session, items, COUNT_OF(items));
    const Point art = art_size(ART_TITLE);
    const bool has_art = canvas->columns >= art.x &&
                         canvas->rows >= art.y + GAP_ROWS + other_rows + FEWEST_MENU_ROWS;
    const int heading_rows = (has_art ? art.y : 1) + GAP_ROWS;
    const int room = canvas->rows - heading_rows - other_rows;
    const int menu_rows = room >= menu.count ? menu.count : int_min(room, (menu.count + 1) / 2);

    Area rest =
        area_centred(canvas_area(canvas), canvas->columns, heading_rows + menu_rows + other_rows);
    const Area heading = take_rows(&rest, heading_rows);
    if (has_art) {
        art_draw(canvas, heading, ART_TITLE, &session->appearance);
    } else {
        text_draw_centred(canvas, heading, "U N D E R H E E L",
                          palette_ink(&session->appearance, INK_HEADING));
    }
    if (session->backend.is_newcomer) {
        text_draw_centred(canvas, take_rows(&rest, 1), "New here? Press t for the tutorial.",
                          pen_styled(palette_ink(&session->appearance, INK_GOOD), STYLE_BOLD));
        take_rows(&rest, WELCOME_ROWS - 1);
    }
    draw_heroes(session, canvas, take_rows(&rest, HERO_ROWS));
    menu_draw(session, &menu, canvas, take_rows(&rest, menu_rows));
    take_rows(&rest, GAP_ROWS);
    const MenuItem *item = menu.items[screen_in_front(session)->selected];
    draw_help(session, item, canvas, take_rows(&rest, HELP_ROWS));
    menu_draw_hints(session, canvas, take_rows(&rest, 0),
                    takes_hero(item) ? "up/down move   left/right hero   enter start"
                                     : "arrows move   enter choose");
}

const Screen screen_title = {.open = open, .input = input, .draw = draw};
