// The hand-made challenge levels.
#include "ui/list.h"
#include "ui/run_flow.h"
#include "ui/screens.h"
#include "underheel/base/duration.h"

typedef struct {
    LevelInfo info;
    View view;
} LevelSummary;

static LevelSummary read_level_summary(int index) {
    Level *level = level_create();
    Problem problem;
    LevelSummary level_summary = {0};
    if (level_series_load(level_series_challenges(index), level, &problem)) {
        level_summary = (LevelSummary){level->info, level->grid.view};
    }
    free(level);
    return level_summary;
}

static int count(const Screen *screen) {
    (void)screen;
    return level_series_challenges(0).levels.count;
}

static void row(const Screen *screen, int index, ListRow *row) {
    const Backend *backend = &screen->ui->backend;
    const LevelSummary level_summary = read_level_summary(index);
    const int64_t best_ticks = backend->best_ticks != NULL
                                   ? backend->best_ticks(backend->context, level_summary.info.name)
                                   : 0;
    row->ink = best_ticks > 0 ? INK_GOOD : INK_TEXT;
    row->label = phrase_of("%2d  %s", index + 1, level_summary.info.name);
    row->value = phrase_of("%-12s%s%s", level_summary.view == VIEW_TOP ? "corridors" : "shaft",
                           best_ticks > 0 ? "best " : "",
                           best_ticks > 0 ? duration_exactly(best_ticks).text : "");
}

static void detail(const Screen *screen, int index, Buffer *text) {
    (void)screen;
    const LevelSummary level_summary = read_level_summary(index);
    buffer_add_string(text, level_summary.info.hint);
}

static void choose(Screen *screen, int index) {
    run_flow_start_series(screen->ui, level_series_challenges(index));
}

static void open(Screen *screen) {
    const LevelSeries *last = &controller_setup(screen->ui->controller)->series;
    screen->selected = last->is_tutorial ? 0 : last->index;
}

static const List list = {
    .title = "Levels",
    .hints = "up/down move   enter play   esc back",
    .label_columns = 36,
    .detail_rows = 2,
    .count = count,
    .row = row,
    .detail = detail,
    .choose = choose,
};

const ScreenType screen_levels = {
    .open = open, .input = list_input, .draw = list_draw, .list = &list};
