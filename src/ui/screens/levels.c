// The hand-made challenge levels.
#include "ui/list.h"
#include "ui/session_state.h"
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

static int count(const Session *session) {
    (void)session;
    return level_series_challenges(0).levels.count;
}

static void row(const Session *session, int index, ListRow *row) {
    const Backend *backend = &session->backend;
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

static void detail(const Session *session, int index, Buffer *text) {
    (void)session;
    const LevelSummary level_summary = read_level_summary(index);
    buffer_add_string(text, level_summary.info.hint);
}

static void choose(Session *session, int index) {
    run_start_series(session, level_series_challenges(index));
}

static void open(Session *session) {
    const LevelSeries *last = &session->series;
    screen_in_front(session)->selected = last->is_tutorial ? 0 : last->index;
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

const Screen screen_levels = {.open = open, .input = list_input, .draw = list_draw, .list = &list};
