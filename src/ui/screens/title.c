// The title: the game's name, the way into everything else, and the choice of hero.

#include "ui/menu.h"
#include "ui/run_flow.h"
#include "ui/screens.h"
#include "underheel/base/array.h"
#include "underheel/base/phrase.h"
#include "underheel/view/art.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/frieze.h"
#include "underheel/view/layout.h"
#include "underheel/view/palette.h"

enum {
    TUTORIAL_KEY = 't',
    HERO_ROWS = 2,
    WELCOME_ROWS = 2,
    GAP_ROWS = 1,
    HELP_ROWS = 2,
    FEWEST_MENU_ROWS = 4,
};

typedef struct {
    bool exists;
    char summary[LIST_TEXT_SIZE];
} SuspendedRun;

static void start_tutorial(Ui *ui) {
    run_flow_start_series(ui, level_series_tutorial());
}

static bool can_continue(const Screen *screen) {
    const SuspendedRun *suspended = screen->state;
    return suspended->exists;
}

static void continue_run(Ui *ui) {
    ui->backend.continue_run(ui->backend.context);
}

#define SOURCE_ITEM(name, kind)                                                                    \
    static bool has_##name(const Screen *screen) {                                                 \
        return screen->ui->backend.sources[kind] != NULL;                                          \
    }                                                                                              \
    static void open_##name(Ui *ui) {                                                              \
        sourced_list_open(ui, ui->backend.sources[kind]);                                          \
    }

SOURCE_ITEM(runs, SOURCE_RUNS)
SOURCE_ITEM(scores, SOURCE_SCORES)
SOURCE_ITEM(games, SOURCE_GAMES)

static bool has_record(const Screen *screen) {
    return screen->ui->backend.read_progress != NULL;
}

static bool has_parties(const Screen *screen) {
    return screen->ui->backend.join_party != NULL;
}

static bool has_weekly(const Screen *screen) {
    return screen->ui->backend.has_weekly;
}

static const MenuItem items[] = {
    {.label = "Continue", .choose = continue_run, .is_offered = can_continue},
    {.label = "New run", .choose = run_flow_start_chosen},
    {.label = "Daily dungeon",
     .help = "Today's sixteen floors, the same for everyone.",
     .choose = run_flow_start_daily},
    {.label = "Weekly dungeon",
     .help = "The same all week. Your first try is ranked, and later ones are practice.",
     .choose = run_flow_start_weekly,
     .is_offered = has_weekly},
    {.label = "Party",
     .help = "Two to four players in one dungeon.",
     .opens = &screen_party,
     .is_offered = has_parties},
    {.label = "Heroes & modes",
     .help = "Heroes to earn, harder ranks, and two short modes.",
     .opens = &screen_new_run},
    {.label = "Tutorial", .help = "A few short lessons.", .choose = start_tutorial},
    {.label = "Levels",
     .help = "Hand-made challenges, and levels of your own.",
     .opens = &screen_levels},
    {.label = "Watch",
     .help = "Games that others are playing now.",
     .choose = open_games,
     .is_offered = has_games},
    {.label = "Scores",
     .help = "The best runs, past dailies and standings.",
     .choose = open_scores,
     .is_offered = has_scores},
    {.label = "Replays",
     .help = "Your runs, to continue or to watch again.",
     .choose = open_runs,
     .is_offered = has_runs},
    {.label = "Record",
     .help = "Your wins and feats, and what you have yet to find.",
     .opens = &screen_record,
     .is_offered = has_record},
    {.label = "Settings", .help = "Keys, pace, speed and colours.", .opens = &screen_settings},
    {.label = "Help",
     .help = "The keys and the rules, monsters, items and a demo.",
     .opens = &screen_guide},
    {.label = "Quit", .help = "They will not see you go.", .choose = ui_quit},
};

static void find_suspended_run(Screen *screen) {
    const Backend *backend = &screen->ui->backend;
    SuspendedRun *suspended = screen->state;
    suspended->exists = backend->describe_suspended != NULL && backend->continue_run != NULL &&
                        backend->describe_suspended(backend->context, suspended->summary);
}

// The run may have been given up or deleted meanwhile. The selection stays on its item.
static void uncover(Screen *screen) {
    const bool could_continue = can_continue(screen);
    find_suspended_run(screen);
    screen->selected = int_max(screen->selected + can_continue(screen) - could_continue, 0);
}

static bool takes_hero(const MenuItem *item) {
    return item->choose == run_flow_start_chosen || item->choose == run_flow_start_daily ||
           item->choose == run_flow_start_weekly;
}

static void input(Screen *screen, Keystroke stroke) {
    const Menu menu = menu_of(screen, items, COUNT_OF(items));
    const int across = menu_across(stroke);
    const MenuKey key = menu_key(stroke);
    if (across != 0 && takes_hero(menu.items[screen->selected])) {
        ui_turn_hero(screen->ui, across);
    } else if (key_folded(stroke.key) == TUTORIAL_KEY && key != MENU_MOVE) {
        start_tutorial(screen->ui);
    } else if (stroke.action == ACTION_QUIT) {
        ui_quit(screen->ui);
    } else if (stroke.action == ACTION_HELP) {
        screen_open(screen->ui, &screen_help);
    } else if (key == MENU_BACK) {
        screen->selected = menu.count - 1;
    } else {
        menu_input(screen, &menu, stroke);
    }
}

static void draw_choice(const Screen *screen, Canvas *canvas, Area area) {
    const RunOptions *choice = &screen->ui->choice;
    Phrase words = phrase_of("< %s >", hero_types[choice->hero].name);
    if (choice->mode != MODE_DUNGEON) {
        words = phrase_of("%s   %s", words.text, mode_types[choice->mode].name);
    } else if (choice->difficulty > 0) {
        words = phrase_of("%s   rank %d", words.text, choice->difficulty);
    }
    text_draw_centred(canvas, area, words.text,
                      palette_ink(screen_appearance(screen), INK_HEADING));
}

static const char *help_for(const Screen *screen, const MenuItem *item) {
    if (item->choose == continue_run) {
        const SuspendedRun *suspended = screen->state;
        return suspended->summary;
    }
    if (item->choose != run_flow_start_chosen) {
        return item->help;
    }
    const RunOptions *choice = &screen->ui->choice;
    return choice->mode != MODE_DUNGEON ? mode_types[choice->mode].summary
                                        : hero_types[choice->hero].summary;
}

static void draw_help(const Screen *screen, const MenuItem *item, Canvas *canvas, Area area) {
    const bool warns = screen_notice(screen)[0] != '\0';
    const char *text = warns ? screen_notice(screen) : help_for(screen, item);
    const int columns = int_min(text_columns_of(text), SCREEN_COLUMNS);
    text_draw_wrapped(canvas, area_centred(area, columns, area.rows), text,
                      palette_ink(screen_appearance(screen), warns ? INK_WARNING : INK_TEXT));
}

// Takes rows off the top of an area.
static Area take_rows(Area *area, int rows) {
    const Area taken = {area->left, area->top, area->columns, int_clamp(rows, 0, area->rows)};
    area->top += taken.rows;
    area->rows -= taken.rows;
    return taken;
}

// The tallest heading that leaves room for the menu.
static int rows_of_heading(const Screen *screen, const Canvas *canvas, int other_rows,
                           int item_count) {
    const Point art = art_size(ART_STRIP);
    const int room = canvas->rows - GAP_ROWS - other_rows;
    if (canvas->columns < art.x || room < art.y + FEWEST_MENU_ROWS) {
        return 1;
    }
    const bool is_zoomed =
        layout_zoom(canvas_area(canvas), screen_appearance(screen)) != ZOOM_LETTERS;
    const int tallest = art_size(ART_TITLE).y + GAP_ROWS + FRIEZE_ROWS;
    return is_zoomed && room >= tallest + (item_count + 1) / 2 ? tallest : art.y;
}

static void draw_heading(const Screen *screen, Canvas *canvas, Area area) {
    const Appearance *appearance = screen_appearance(screen);
    if (area.rows <= 1) {
        text_draw_centred(canvas, area, "U N D E R H E E L", palette_ink(appearance, INK_HEADING));
    } else if (area.rows <= art_size(ART_STRIP).y) {
        art_draw(canvas, area, ART_STRIP, appearance);
        art_draw(canvas, area, ART_TITLE, appearance);
    } else {
        art_draw(canvas, take_rows(&area, art_size(ART_TITLE).y), ART_TITLE, appearance);
        take_rows(&area, GAP_ROWS);
        frieze_draw(canvas, area, appearance, screen->ui->choice.hero);
    }
}

static int message_rows(const Bulletin *bulletin, int columns) {
    return bulletin->message[0] == '\0'
               ? 0
               : int_min(text_wrapped_rows(bulletin->message, columns), BULLETIN_MESSAGE_ROWS);
}

// Returns the rows that it takes, with the gap under it.
static int draw_bulletin(const Screen *screen, Canvas *canvas, Area area) {
    const Bulletin *bulletin = &screen->ui->bulletin;
    int columns = 0;
    Text rest = text_of(bulletin->message);
    for (Text line; text_take_line(&rest, &line);) {
        columns = int_max(columns, text_columns_of(phrase_of("%.*s", TEXT_PRINTF(line)).text));
    }
    for (int i = 0; i < bulletin->news_count; i++) {
        columns = int_max(columns, text_columns_of(bulletin->news[i]));
    }
    area = area_centred(area, int_clamp(columns, 1, BULLETIN_COLUMNS), area.rows);
    int rows = message_rows(bulletin, area.columns);
    text_draw_wrapped(canvas, take_rows(&area, rows), bulletin->message,
                      palette_ink(screen_appearance(screen), INK_TEXT));
    for (int i = 0; i < bulletin->news_count; i++) {
        const int news_rows = text_wrapped_rows(bulletin->news[i], area.columns);
        text_draw_wrapped(canvas, take_rows(&area, news_rows), bulletin->news[i],
                          palette_ink(screen_appearance(screen), INK_GOOD));
        rows += news_rows;
    }
    return rows > 0 ? rows + GAP_ROWS : 0;
}

static void draw(Screen *screen, Canvas *canvas) {
    const int bulletin_rows =
        int_min(draw_bulletin(screen, &(Canvas){0}, (Area){.columns = canvas->columns, .rows = 1}),
                canvas->rows / 2);
    const int other_rows = bulletin_rows + (screen->ui->backend.is_newcomer ? WELCOME_ROWS : 0) +
                           HERO_ROWS + GAP_ROWS + HELP_ROWS + HINT_ROWS;
    const Menu menu = menu_of(screen, items, COUNT_OF(items));
    const int heading_rows = rows_of_heading(screen, canvas, other_rows, menu.count) + GAP_ROWS;
    const int room = canvas->rows - heading_rows - other_rows;
    const int menu_rows = room >= menu.count ? menu.count : int_min(room, (menu.count + 1) / 2);

    Area rest =
        area_centred(canvas_area(canvas), canvas->columns, heading_rows + menu_rows + other_rows);
    draw_heading(screen, canvas, take_rows(&rest, heading_rows - GAP_ROWS));
    take_rows(&rest, GAP_ROWS);
    draw_bulletin(screen, canvas, take_rows(&rest, bulletin_rows));
    if (screen->ui->backend.is_newcomer) {
        text_draw_centred(canvas, take_rows(&rest, 1), "New here? Press t for the tutorial.",
                          pen_styled(palette_ink(screen_appearance(screen), INK_GOOD), STYLE_BOLD));
        take_rows(&rest, WELCOME_ROWS - 1);
    }
    draw_choice(screen, canvas, take_rows(&rest, HERO_ROWS));
    menu_draw(screen, &menu, canvas, take_rows(&rest, menu_rows));
    take_rows(&rest, GAP_ROWS);
    const MenuItem *item = menu.items[screen->selected];
    draw_help(screen, item, canvas, take_rows(&rest, HELP_ROWS));
    menu_draw_hints(screen, canvas, take_rows(&rest, 0),
                    takes_hero(item) ? "up/down move   left/right hero   enter start"
                                     : "arrows move   enter choose");
}

const ScreenType screen_title = {.state_size = sizeof(SuspendedRun),
                                 .open = find_suspended_run,
                                 .uncover = uncover,
                                 .input = input,
                                 .draw = draw};
