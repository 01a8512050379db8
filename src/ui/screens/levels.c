// The challenges, with the player's medals and best times.
#include "ui/list.h"
#include "ui/menu.h"
#include "ui/run_flow.h"
#include "ui/screens.h"
#include "underheel/base/duration.h"
#include "underheel/base/memory.h"
#include "underheel/level/level_text.h"

enum { GHOST_KEY = 'g' };

typedef struct {
    char hint[LEVEL_HINT_SIZE];
    View view;
    Medals medals;
} LevelSummary;

// One of each for every challenge.
typedef struct {
    LevelSummary *summaries;
    LevelBest *bests;
} Challenges;

static int count(const Screen *screen) {
    (void)screen;
    return level_series_challenges(0).levels.count;
}

static void open(Screen *screen) {
    Challenges *challenges = screen->state;
    challenges->summaries = memory_zeroed((size_t)count(screen), sizeof(LevelSummary));
    challenges->bests = memory_zeroed((size_t)count(screen), sizeof(LevelBest));
    Level *level = level_create();
    for (int i = 0; i < count(screen); i++) {
        LevelSummary *summary = &challenges->summaries[i];
        Problem ignored; // Choosing it will tell.
        if (level_series_load(level_series_challenges(i), level, &ignored)) {
            *summary = (LevelSummary){.view = level->grid.view, .medals = level->medals};
            text_copy_printable(summary->hint, sizeof summary->hint, text_of(level->info.hint));
            challenges->bests[i] = level_best_unread(level);
        }
    }
    free(level);
    const Backend *backend = &screen->ui->backend;
    if (backend->read_best_times != NULL) {
        backend->read_best_times(backend->context, challenges->bests, count(screen));
    }
    const LevelSeries *last = &controller_setup(screen->ui->controller)->series;
    screen->selected = last->is_tutorial ? 0 : last->index;
}

static void close(Screen *screen) {
    const Challenges *challenges = screen->state;
    free(challenges->summaries);
    free(challenges->bests);
}

static Medal medal_of(const Challenges *challenges, int index) {
    const int64_t ticks = challenges->bests[index].ticks;
    return ticks > 0 ? medal_earned(&challenges->summaries[index].medals, ticks) : MEDAL_NONE;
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

static void row(const Screen *screen, int index, ListRow *row) {
    const Challenges *challenges = screen->state;
    const LevelSummary *summary = &challenges->summaries[index];
    const LevelBest *best = &challenges->bests[index];
    const Medal medal = medal_of(challenges, index);
    const int name_columns = sizeof "bronze" - 1;
    row->symbol = medal_symbol(screen_appearance(screen), medal);
    row->ink = best->ticks > 0 ? INK_GOOD : INK_TEXT;
    row->label = phrase_of("%2d  %s", index + 1, best->name);
    row->value = phrase_of(
        "%-11s%-8s%-10s%s", summary->view == VIEW_TOP ? "corridors" : "shaft",
        medal != MEDAL_NONE ? medal_name(medal) : "",
        best->ticks > 0 ? duration_exactly(best->ticks).text : "",
        medal != MEDAL_GOLD ? describe_medal(&summary->medals, medal + 1, name_columns).text : "");
}

static void detail(const Screen *screen, int index, Buffer *text) {
    const LevelSummary *summary = &((const Challenges *)screen->state)->summaries[index];
    buffer_format(text, "Medals: %s, %s, %s\n%s",
                  describe_medal(&summary->medals, MEDAL_BRONZE, 0).text,
                  describe_medal(&summary->medals, MEDAL_SILVER, 0).text,
                  describe_medal(&summary->medals, MEDAL_GOLD, 0).text, summary->hint);
}

static void choose(Screen *screen, int index) {
    run_flow_start_series(screen->ui, level_series_challenges(index));
}

static const List list = {
    .heading = "       Challenge          View       Medal   Best      To beat",
    .label_columns = 23,
    .detail_rows = 3,
    .count = count,
    .row = row,
    .detail = detail,
    .choose = choose,
};

static const Setting *ghost_setting(void) {
    return setting_named(text_of("ghost"));
}

static void input(Screen *screen, Keystroke stroke) {
    if (stroke.key == GHOST_KEY && menu_key(stroke) == MENU_NONE) {
        setting_turn(ghost_setting(), &screen->ui->preferences.settings, 1);
        ui_settings_changed(screen->ui);
    } else {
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
    int earned[MEDAL_COUNT] = {0};
    for (int i = 0; i < count(screen); i++) {
        earned[medal_of(screen->state, i)]++;
    }
    return phrase_of("Levels%s: %d gold, %d silver, %d bronze of %d",
                     pace_of(&screen->ui->preferences.settings), earned[MEDAL_GOLD],
                     earned[MEDAL_SILVER], earned[MEDAL_BRONZE], count(screen));
}

static void draw(Screen *screen, Canvas *canvas) {
    const Phrase title = title_of(screen);
    const Phrase hints =
        phrase_of("up/down move   enter play   %c ghost: %s   esc back", GHOST_KEY,
                  ghost_setting()->choices[screen->ui->preferences.settings.ghost]);
    List worded = list;
    worded.title = title.text;
    worded.hints = hints.text;
    list_draw_as(screen, &worded, canvas);
}

const ScreenType screen_levels = {.state_size = sizeof(Challenges),
                                  .open = open,
                                  .close = close,
                                  .input = input,
                                  .draw = draw,
                                  .list = &list};
