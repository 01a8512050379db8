// The run's messages, with the newest in sight.
#include "ui/list.h"
#include "ui/session_state.h"

static int count(const Session *session) {
    return scene_log_count(session->scene);
}

static void row(const Session *session, int index, ListRow *row) {
    row->label = phrase_of("%s", scene_log_line(session->scene, index));
}

static void open(Session *session) {
    screen_in_front(session)->scroll = count(session);
}

static const List list = {.title = "Message log",
                          .empty = "Nothing has happened yet.",
                          .hints = "up/down scroll   esc back",
                          .count = count,
                          .row = row};

const Screen screen_log = {.open = open, .input = list_input, .draw = list_draw, .list = &list};
