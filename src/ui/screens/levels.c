// The hand-made challenge levels.
#include "underheel/ui/list.h"
#include "underheel/ui/session_state.h"

typedef struct {
    LevelInfo info;
    View view;
} Blurb;

static Blurb read_blurb(int index) {
    Level *level = level_create();
    Problem problem;
    Blurb blurb = {0};
    if (course_load(course_challenges(index), level, &problem)) {
        blurb = (Blurb){level->info, level->grid.view};
    }
    free(level);
    return blurb;
}

static int count(const Session *session) {
    (void)session;
    return course_challenges(0).levels.count;
}

static void row(const Session *session, int index, ListRow *row) {
    (void)session;
    const Blurb blurb = read_blurb(index);
    list_set_text(row->label, "%2d  %s", index + 1, blurb.info.name);
    list_set_text(row->value, "%s", blurb.view == VIEW_TOP ? "corridors" : "shaft");
}

static void detail(const Session *session, int index, Buffer *text) {
    (void)session;
    const Blurb blurb = read_blurb(index);
    buffer_add_string(text, blurb.info.hint);
}

static void choose(Session *session, int index) {
    run_start_course(session, course_challenges(index));
}

static void open(Session *session) {
    const Course *last = &session->course;
    screen_in_front(session)->selected = last->is_tutorial ? 0 : last->index;
}

static const List list = {
    .title = "Levels",
    .hints = "enter play   up/down move   esc back",
    .label_columns = 36,
    .detail_rows = 2,
    .count = count,
    .row = row,
    .detail = detail,
    .choose = choose,
};

const Screen screen_levels = {.open = open, .input = list_input, .draw = list_draw, .list = &list};
