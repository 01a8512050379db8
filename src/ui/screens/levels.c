// The challenges and the backend's pages of levels, with the player's medals and best times.
#include <string.h>

#include "ui/level_rows.h"
#include "ui/list.h"
#include "ui/menu.h"
#include "ui/run_flow.h"
#include "ui/screens.h"
#include "underheel/base/duration.h"
#include "underheel/view/canvas_text.h"

enum {
    GHOST_KEY = 'g',
    COPY_KEY = 'c',
    MOST_PAGES = 1 + LEVEL_PAGE_COUNT,
    CHALLENGE_LABEL_COLUMNS = 23,
    NAME_COLUMNS = 26,
    AUTHOR_COLUMNS = 15,
};

typedef struct {
    const LevelPage *pages[MOST_PAGES]; // The first is NULL, for the challenges.
    int page_count;
    int page_number;
    LevelRows rows;
    bool is_stale;           // One of the page's keys may have changed it.
    const RowAction *action; // The last that was chosen.
} Levels;

static Levels *state_of(const Screen *screen) {
    return screen->state;
}

static int count(const Screen *screen) {
    return state_of(screen)->rows.count;
}

static void open_page(Screen *screen, int page_number, int selected) {
    Levels *levels = state_of(screen);
    levels->page_number = page_number;
    levels->is_stale = false;
    screen->selected = level_rows_open(&levels->rows, levels->pages[page_number], selected);
}

static void refresh(Screen *screen) {
    if (state_of(screen)->is_stale) {
        open_page(screen, state_of(screen)->page_number, screen->selected);
    }
}

static void open(Screen *screen) {
    Levels *levels = state_of(screen);
    const Ui *ui = screen->ui;
    levels->page_count = 1;
    for (int i = 0; i < LEVEL_PAGE_COUNT; i++) {
        if (ui->backend.level_pages[i] != NULL) {
            levels->pages[levels->page_count++] = ui->backend.level_pages[i];
        }
    }
    const LevelSeries *last = &controller_setup(ui->controller)->series;
    if (last->levels.count > 0 && !last->is_tutorial) {
        open_page(screen, 0, last->index);
    } else {
        open_page(screen, ui->chosen_level.page_number, ui->chosen_level.index);
    }
}

static void close(Screen *screen) {
    level_rows_clear(&state_of(screen)->rows);
}

static Medal medal_of(const TimedRow *timed) {
    return timed->best_ticks > 0 ? medal_earned(&timed->level.medals, timed->best_ticks)
                                 : MEDAL_NONE;
}

// "silver 0:30.00"
static Phrase describe_medal(const Medals *medals, Medal medal, int name_columns) {
    return phrase_of("%-*s %s", name_columns, medal_name(medal),
                     duration_of_ms(medals->within_ms[medal]).text);
}

static Symbol medal_symbol(const Appearance *appearance, Medal medal) {
    static const struct {
        uint32_t unicode;
        char ascii;
        Hue hue;
    } looks[MEDAL_COUNT] = {[MEDAL_NONE] = {' ', ' ', HUE_GREY},
                            [MEDAL_BRONZE] = {U'•', '-', HUE_ORANGE},
                            [MEDAL_SILVER] = {U'•', '+', HUE_WHITE},
                            [MEDAL_GOLD] = {U'✶', '*', HUE_YELLOW}};
    const uint32_t character =
        appearance->ascii ? (uint32_t)looks[medal].ascii : looks[medal].unicode;
    return (Symbol){{{character, palette_hue(appearance, looks[medal].hue)}, {.character = ' '}}};
}

static Phrase shape_of(const LevelRow *level) {
    if (level->level_count > 1) {
        return phrase_of("%d levels", level->level_count);
    }
    return phrase_copy(level->view == VIEW_TOP ? "corridors" : "shaft");
}

// "shaft      silver  0:28.40   "
static Phrase standing_of(const TimedRow *timed) {
    const Medal medal = medal_of(timed);
    if (timed->level.level_count == 0) {
        return phrase_of("broken");
    }
    return phrase_of("%-11s%-8s%-10s", shape_of(&timed->level).text,
                     medal != MEDAL_NONE ? medal_name(medal) : "",
                     timed->best_ticks > 0 ? duration_exactly(timed->best_ticks).text : "");
}

static void fill_challenge_row(const TimedRow *timed, int index, ListRow *row) {
    const Medal medal = medal_of(timed);
    const int name_columns = sizeof "bronze" - 1;
    row->label = phrase_of("%2d  %s", index + 1, timed->level.name);
    row->value = phrase_of("%s%s", standing_of(timed).text,
                           medal != MEDAL_GOLD
                               ? describe_medal(&timed->level.medals, medal + 1, name_columns).text
                               : "");
}

// A row that is far from sight is only measured, and stays empty.
static void row(const Screen *screen, int index, ListRow *row) {
    const LevelRows *rows = &state_of(screen)->rows;
    const TimedRow *timed = rows->rows[index];
    if (timed == NULL) {
        return;
    }
    row->symbol = medal_symbol(screen_appearance(screen), medal_of(timed));
    row->ink = timed->best_ticks > 0 ? INK_GOOD : INK_TEXT;
    row->ink = timed->level.level_count == 0 ? INK_WARNING : row->ink;
    if (rows->page == NULL) {
        fill_challenge_row(timed, index, row);
        return;
    }
    row->label = text_fitted(timed->level.name, NAME_COLUMNS - 1);
    row->value = phrase_of("%s%s", text_fitted(timed->level.author, AUTHOR_COLUMNS).text,
                           standing_of(timed).text);
}

static void detail(const Screen *screen, int index, Buffer *text) {
    const LevelRow *level = &state_of(screen)->rows.rows[index]->level;
    if (medals_exist(&level->medals)) {
        buffer_format(text, "Medals: %s, %s, %s\n",
                      describe_medal(&level->medals, MEDAL_BRONZE, 0).text,
                      describe_medal(&level->medals, MEDAL_SILVER, 0).text,
                      describe_medal(&level->medals, MEDAL_GOLD, 0).text);
    }
    buffer_add_string(text, level->about.text);
}

// For coming back after a run.
static void remember_row(const Screen *screen) {
    screen->ui->chosen_level =
        (LevelChoice){.page_number = state_of(screen)->page_number, .index = screen->selected};
}

static void choose(Screen *screen, int index) {
    const LevelPage *page = state_of(screen)->rows.page;
    remember_row(screen);
    if (page != NULL) {
        // If it cannot be played after all, its row is out of date.
        state_of(screen)->is_stale = true;
        page->play(page->context, index);
    } else {
        run_flow_start_series(screen->ui, level_series_challenges(index));
    }
}

static const List list = {
    .heading = "       Challenge          View       Medal   Best      To beat",
    .label_columns = CHALLENGE_LABEL_COLUMNS,
    .fills_screen = true,
    .detail_rows = 3,
    .count = count,
    .row = row,
    .detail = detail,
    .choose = choose,
};

static const Setting *ghost_setting(void) {
    return setting_named(text_of("ghost"));
}

static int selected_row(const Screen *screen) {
    return count(screen) > 0 ? screen->selected : NO_ROW;
}

static const RowAction *action_for(const Screen *screen, Keystroke stroke) {
    const LevelPage *page = state_of(screen)->rows.page;
    return page != NULL
               ? row_actions_find(page->actions, page->context, selected_row(screen), stroke.key)
               : NULL;
}

static void carry_out_action(Ui *ui) {
    const Screen *screen = screen_in_front(ui);
    Levels *levels = state_of(screen);
    remember_row(screen);
    levels->is_stale = true;
    levels->action->carry_out(levels->rows.page->context, selected_row(screen));
}

static void ask_or_carry_out(Screen *screen, const RowAction *action) {
    Question question = {0};
    state_of(screen)->action = action;
    if (action->ask == NULL) {
        carry_out_action(screen->ui);
    } else if (action->ask(state_of(screen)->rows.page->context, screen->selected, &question)) {
        confirm_open(screen->ui, &question, carry_out_action);
    }
}

static bool offers_copy(const Screen *screen) {
    return state_of(screen)->rows.page == NULL && screen->ui->backend.edit_bundled != NULL;
}

static void edit_copy(const Screen *screen) {
    const Backend *backend = &screen->ui->backend;
    const char *name = level_series_challenges(0).levels.files[screen->selected].name;
    backend->edit_bundled(backend->context, name + strspn(name, "0123456789-"));
}

static bool go_back_within_page(Screen *screen) {
    const LevelPage *page = state_of(screen)->rows.page;
    state_of(screen)->is_stale =
        page != NULL && page->go_back != NULL && page->go_back(page->context);
    return state_of(screen)->is_stale;
}

static void input(Screen *screen, Keystroke stroke) {
    Levels *levels = state_of(screen);
    refresh(screen);
    const RowAction *action = action_for(screen, stroke);
    const int across = stroke.key == KEY_CODE_TAB ? 1 : menu_across(stroke);
    if (action != NULL) {
        ask_or_carry_out(screen, action);
    } else if (across != 0 && levels->page_count > 1) {
        open_page(screen, int_wrap(levels->page_number + across, levels->page_count), 0);
    } else if (stroke.key == GHOST_KEY && menu_key(stroke) == MENU_NONE) {
        setting_turn(ghost_setting(), &screen->ui->preferences.settings, 1);
        ui_settings_changed(screen->ui);
    } else if (stroke.key == COPY_KEY && offers_copy(screen)) {
        edit_copy(screen);
    } else if (menu_key(stroke) != MENU_BACK || !go_back_within_page(screen)) {
        list_input(screen, stroke);
    }
}

// Each pace has its own times.
static const char *pace_of(const Settings *settings) {
    if (settings->pace == PLAY_PACE_STEP) {
        return " in step pace";
    }
    return settings->speed_percent < FULL_SPEED_PERCENT ? " slowed" : "";
}

static Phrase title_of(const Screen *screen) {
    const LevelRows *rows = &state_of(screen)->rows;
    const char *pace = pace_of(&screen->ui->preferences.settings);
    if (rows->page != NULL) {
        return rows->count > 0
                   ? phrase_of("Levels%s: %d of %d", pace, screen->selected + 1, rows->count)
                   : phrase_of("Levels%s", pace);
    }
    int earned[MEDAL_COUNT] = {0};
    for (int i = 0; i < rows->count; i++) {
        earned[medal_of(rows->rows[i])]++;
    }
    return phrase_of("Levels%s: %d gold, %d silver, %d bronze of %d", pace, earned[MEDAL_GOLD],
                     earned[MEDAL_SILVER], earned[MEDAL_BRONZE], rows->count);
}

static Phrase page_hints_of(const Screen *screen) {
    const LevelPage *page = state_of(screen)->rows.page;
    return page != NULL ? row_actions_hints(page->actions, page->context, selected_row(screen))
                        : (Phrase){0};
}

static Phrase hints_of(const Screen *screen) {
    return phrase_of("%s%s%s%c ghost: %s   esc back", count(screen) > 0 ? "enter play   " : "",
                     state_of(screen)->page_count > 1 ? "left/right page   " : "",
                     offers_copy(screen) ? "c edit a copy   " : "", GHOST_KEY,
                     ghost_setting()->choices[screen->ui->preferences.settings.ghost]);
}

// The title counts every challenge's medal.
static void read_rows_in_sight(Screen *screen, const Canvas *canvas) {
    LevelRows *rows = &state_of(screen)->rows;
    const int reach = rows->page != NULL ? canvas->rows : rows->count;
    level_rows_read(rows, &screen->ui->backend, screen->selected - reach, screen->selected + reach);
}

static void draw(Screen *screen, Canvas *canvas) {
    const Levels *levels = state_of(screen);
    refresh(screen);
    read_rows_in_sight(screen, canvas);
    const char *tabs[MOST_PAGES] = {"Challenges"};
    for (int i = 1; i < levels->page_count; i++) {
        tabs[i] = levels->pages[i]->title;
    }
    const Phrase title = title_of(screen);
    const Phrase hints = hints_of(screen);
    const Phrase page_hints = page_hints_of(screen);
    List worded = list;
    worded.title = title.text;
    worded.hints = hints.text;
    worded.more_hints = page_hints.text[0] != '\0' ? page_hints.text : NULL;
    worded.tabs =
        (ListTabs){.titles = tabs, .count = levels->page_count, .selected = levels->page_number};
    if (levels->rows.page != NULL) {
        worded.heading = "   Name                      Author         Holds      Medal   Best";
        worded.label_columns = NAME_COLUMNS;
        worded.empty = levels->rows.empty.text;
    }
    list_draw_as(screen, &worded, canvas);
}

const ScreenType screen_levels = {.state_size = sizeof(Levels),
                                  .open = open,
                                  .close = close,
                                  .input = input,
                                  .draw = draw,
                                  .list = &list};
