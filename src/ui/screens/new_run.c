// Choosing the next run's mode, hero and rank. What is locked can be looked at, but not started.
#include "ui/menu.h"
#include "ui/run_flow.h"
#include "ui/screens.h"
#include "underheel/progress/record.h"
#include "underheel/progress/unlocks.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/layout.h"
#include "underheel/view/portraits.h"

enum {
    LABEL_COLUMNS = 7,
    HERO_COLUMNS = 11,
    RANK_COLUMNS = 6,
    HANDICAP_NAME_COLUMNS = 18,
    PORTRAIT_ROWS = 5,
    ABOUT_MODE_ROWS = 2,
    ABOUT_HERO_ROWS = 3,
    ABOUT_RANK_ROWS = 1,
    // With a row for each choice, and a blank one after the first two.
    PLAIN_ROWS = 3 + 2 + ABOUT_MODE_ROWS + ABOUT_HERO_ROWS + ABOUT_RANK_ROWS,
    ALL_ROWS = PLAIN_ROWS + MAX_DIFFICULTY,
};

typedef enum {
    CHOICE_MODE,
    CHOICE_HERO,
    CHOICE_RANK,
    CHOICE_COUNT,
} Choice;

typedef struct {
    Progress progress;
    RunOptions shown;
} NewRun;

static void open(Screen *screen) {
    NewRun *new_run = screen->state;
    ui_read_progress(screen->ui, &new_run->progress);
    new_run->shown = screen->ui->choice;
    screen->selected = CHOICE_HERO;
}

static bool has_ranks(const NewRun *new_run) {
    return new_run->shown.mode == MODE_DUNGEON;
}

static Phrase name_locked(const NewRun *new_run) {
    RunOptions options = new_run->shown;
    options.difficulty = has_ranks(new_run) ? options.difficulty : 0;
    return unlocks_name_locked(&new_run->progress, &options);
}

static void turn(Screen *screen, int places) {
    RunOptions *shown = &((NewRun *)screen->state)->shown;
    if (screen->selected == CHOICE_MODE) {
        shown->mode = (Mode)int_wrap((int)shown->mode + places, MODE_COUNT);
    } else if (screen->selected == CHOICE_HERO) {
        shown->hero = (HeroKind)int_wrap((int)shown->hero + places, HERO_KIND_COUNT);
    } else {
        shown->difficulty = int_clamp(shown->difficulty + places, 0, MAX_DIFFICULTY);
    }
}

static void keep_open_choices(const NewRun *new_run, RunOptions *choice) {
    const RunOptions *shown = &new_run->shown;
    choice->mode = shown->mode;
    if (unlocks_has_hero(&new_run->progress, shown->hero)) {
        choice->hero = shown->hero;
    }
    if (shown->difficulty <= new_run->progress.open_difficulty) {
        choice->difficulty = shown->difficulty;
    }
}

static void input(Screen *screen, Keystroke stroke) {
    const NewRun *new_run = screen->state;
    const MenuKey key = menu_key(stroke);
    const Phrase locked = name_locked(new_run);
    if (key == MENU_BACK) {
        keep_open_choices(new_run, &screen->ui->choice);
        screen_close(screen->ui);
    } else if (key == MENU_CHOOSE && locked.text[0] != '\0') {
        notices_tell(&screen->ui->notices, phrase_of("%s is locked.", locked.text).text);
    } else if (key == MENU_CHOOSE) {
        keep_open_choices(new_run, &screen->ui->choice);
        run_flow_start_chosen(screen->ui);
    } else if (menu_across(stroke) != 0) {
        turn(screen, menu_across(stroke));
    } else {
        const int count = has_ranks(new_run) ? CHOICE_COUNT : CHOICE_RANK;
        menu_move(&screen->selected, count, count, stroke);
    }
}

static Pen pen_of(const Screen *screen, Ink ink) {
    return palette_ink(screen_appearance(screen), ink);
}

typedef struct {
    Phrase name;
    bool is_locked;
} OptionLabel;

static OptionLabel option_of(const NewRun *new_run, Choice choice, int index) {
    if (choice == CHOICE_MODE) {
        return (OptionLabel){.name = phrase_copy(mode_types[index].name)};
    }
    if (choice == CHOICE_HERO) {
        return (OptionLabel){.name = phrase_copy(hero_types[index].name),
                             .is_locked = !unlocks_has_hero(&new_run->progress, (HeroKind)index)};
    }
    return (OptionLabel){.name = phrase_of("%d", index),
                         .is_locked = index > new_run->progress.open_difficulty};
}

// The one that is shown is in pointed brackets, and any other that is locked in round ones.
static void draw_option(const Screen *screen, Choice choice, int index, bool is_shown,
                        Canvas *canvas, Area area) {
    const OptionLabel option = option_of(screen->state, choice, index);
    const bool is_selected = is_shown && screen->selected == (int)choice;
    const Phrase name = phrase_of(option.is_locked ? "(%s)" : " %s", option.name.text);
    const Phrase label = phrase_of("<%s>", option.name.text);
    const Ink shown_ink = is_selected ? INK_SELECTED : INK_HEADING;
    const Ink other_ink = option.is_locked ? INK_FAINT : INK_TEXT;
    const Point at = {area.left, area.top};
    text_draw(canvas, at, is_shown ? label.text : name.text,
              pen_of(screen, is_shown ? shown_ink : other_ink));
    if (is_selected) {
        canvas_place_cursor(canvas, at);
    }
}

// Takes a row, and returns what lies under its options. They scroll in a narrow window.
static Area draw_choice(const Screen *screen, Choice choice, int shown, Canvas *canvas, Area area) {
    static const struct {
        const char *label;
        int count;
        int columns;
    } choices[CHOICE_COUNT] = {
        [CHOICE_MODE] = {.label = "Mode", .count = MODE_COUNT, .columns = HERO_COLUMNS},
        [CHOICE_HERO] = {.label = "Hero", .count = HERO_KIND_COUNT, .columns = HERO_COLUMNS},
        [CHOICE_RANK] = {.label = "Rank", .count = MAX_DIFFICULTY + 1, .columns = RANK_COLUMNS},
    };
    const int columns = choices[choice].columns;
    const int fitting = int_max((area.columns - LABEL_COLUMNS) / columns, 1);
    const int first = int_max(shown - fitting + 1, 0);
    const Phrase label =
        phrase_of("%c %s", screen->selected == (int)choice ? '>' : ' ', choices[choice].label);
    text_draw(canvas, (Point){area.left, area.top}, label.text, pen_of(screen, INK_HEADING));
    for (int i = first; i < int_min(first + fitting, choices[choice].count); i++) {
        const Area place = {area.left + LABEL_COLUMNS + (i - first) * columns, area.top, columns,
                            1};
        draw_option(screen, choice, i, i == shown, canvas, place);
    }
    return (Area){area.left + LABEL_COLUMNS + 1, area.top + 1, area.columns - LABEL_COLUMNS - 1, 1};
}

static void put_line(const Screen *screen, Canvas *canvas, Area *area, const char *text, Ink ink) {
    text_draw_words(canvas, (Point){area->left, area->top++}, area->columns, text,
                    pen_of(screen, ink));
}

static void draw_mode(const Screen *screen, Canvas *canvas, Area area) {
    const NewRun *new_run = screen->state;
    const Mode mode = new_run->shown.mode;
    const Phrase record = record_describe_mode(&new_run->progress, mode);
    Area about = draw_choice(screen, CHOICE_MODE, (int)mode, canvas, area);
    put_line(screen, canvas, &about, mode_types[mode].summary, INK_TEXT);
    put_line(screen, canvas, &about, record.text[0] != '\0' ? record.text : mode_types[mode].hint,
             INK_FAINT);
}

static void draw_hero(const Screen *screen, Canvas *canvas, Area area) {
    const NewRun *new_run = screen->state;
    const HeroKind hero = new_run->shown.hero;
    const HeroType *type = &hero_types[hero];
    Area about = draw_choice(screen, CHOICE_HERO, (int)hero, canvas, area);
    about.rows = ABOUT_HERO_ROWS;
    if (!unlocks_has_hero(&new_run->progress, hero)) {
        put_line(screen, canvas, &about, type->summary, INK_TEXT);
        put_line(screen, canvas, &about,
                 phrase_of("Locked. To earn: %s", unlocks_how_to_earn_hero(hero)).text,
                 INK_WARNING);
    } else if (type->rule != NULL) {
        text_draw_wrapped(canvas, about, type->rule, pen_of(screen, INK_TEXT));
    } else {
        put_line(screen, canvas, &about, type->summary, INK_TEXT);
        const Phrase item =
            phrase_of("Item: %s. %s", gear_types[type->item].name, gear_hint(type->item, VIEW_TOP));
        text_draw_wrapped(canvas, about, item.text, pen_of(screen, INK_FAINT));
    }
}

// Each rank has the handicaps of all those before it.
static void draw_rank(const Screen *screen, Canvas *canvas, Area area) {
    const NewRun *new_run = screen->state;
    const int shown = new_run->shown.difficulty;
    const int open = new_run->progress.open_difficulty;
    Area about = draw_choice(screen, CHOICE_RANK, shown, canvas, area);
    if (shown > open) {
        put_line(screen, canvas, &about,
                 phrase_of("Locked. To earn: %s", unlocks_how_to_earn_rank(shown).text).text,
                 INK_WARNING);
    } else {
        put_line(screen, canvas, &about, "Each win opens the next rank, which adds a handicap.",
                 INK_TEXT);
    }
    const int rows = area.top + area.rows - about.top;
    const int first = int_max(shown - rows + 1, 1);
    for (int rank = first; rank <= int_min(first + rows - 1, MAX_DIFFICULTY); rank++) {
        const Phrase line =
            phrase_of("%c %2d  %-*s%s", rank <= shown ? '+' : ' ', rank, HANDICAP_NAME_COLUMNS - 2,
                      handicap_types[rank].name, handicap_hint((Handicap)rank).text);
        Area row = {area.left + 2, about.top++, area.columns - 2, 1};
        put_line(screen, canvas, &row, line.text, rank <= shown ? INK_KEY : INK_FAINT);
    }
}

static void draw_portraits(const Screen *screen, Canvas *canvas, Area area) {
    const NewRun *new_run = screen->state;
    for (HeroKind hero = 0; hero < HERO_KIND_COUNT; hero++) {
        const Area place = {area.left + LABEL_COLUMNS + (int)hero * HERO_COLUMNS, area.top,
                            text_columns_of(hero_types[hero].name) + 2, PORTRAIT_ROWS};
        if (unlocks_has_hero(&new_run->progress, hero) || hero == new_run->shown.hero) {
            portraits_draw_hero(canvas, place, screen_appearance(screen), hero);
        } else {
            text_draw_centred(canvas, area_centred(place, place.columns, 1), "?",
                              pen_of(screen, INK_FAINT));
        }
    }
}

static void skip_rows(Area *area, int rows) {
    area->top += rows;
    area->rows -= rows;
}

static void draw_choices(const Screen *screen, Canvas *canvas, Area area, bool has_portraits) {
    const int gap_rows = area.rows >= PLAIN_ROWS ? 1 : 0;
    draw_mode(screen, canvas, area);
    skip_rows(&area, 1 + ABOUT_MODE_ROWS + gap_rows);
    if (has_portraits) {
        draw_portraits(screen, canvas, area);
        skip_rows(&area, PORTRAIT_ROWS);
    }
    draw_hero(screen, canvas, area);
    skip_rows(&area, 1 + ABOUT_HERO_ROWS + gap_rows);
    if (has_ranks(screen->state)) {
        draw_rank(screen, canvas, area);
    } else {
        put_line(screen, canvas, &area, "  Rank  Only the dungeon has ranks.", INK_FAINT);
    }
}

static void draw(Screen *screen, Canvas *canvas) {
    const Appearance *appearance = screen_appearance(screen);
    const int plain_rows = ALL_ROWS + PANEL_FRAME_ROWS + HINT_ROWS;
    const bool has_portraits = layout_zoom(canvas_area(canvas), appearance) != ZOOM_LETTERS &&
                               canvas->columns >= SCREEN_COLUMNS &&
                               canvas->rows >= plain_rows + PORTRAIT_ROWS;
    Area frame = area_centred(canvas_area(canvas), SCREEN_COLUMNS,
                              plain_rows + (has_portraits ? PORTRAIT_ROWS : 0));
    frame.rows -= HINT_ROWS;
    draw_choices(screen, canvas, text_draw_panel(canvas, frame, "Heroes and modes", appearance),
                 has_portraits);
    if (screen_notice(screen)[0] != '\0') {
        text_draw_centred(canvas, (Area){frame.left, frame.top + frame.rows, frame.columns, 1},
                          screen_notice(screen), pen_of(screen, INK_WARNING));
    } else {
        menu_draw_hints(screen, canvas, frame,
                        "up/down move   left/right change   enter start   esc back");
    }
}

const ScreenType screen_new_run = {
    .state_size = sizeof(NewRun), .open = open, .input = input, .draw = draw};
