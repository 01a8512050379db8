// The run's messages, with the newest in sight.
#include "ui/list.h"
#include "ui/screens.h"

static int count(const Screen *screen) {
    return scene_log_count(controller_scene(screen->ui->controller));
}

static void row(const Screen *screen, int index, ListRow *row) {
    row->label = phrase_copy(scene_log_line(controller_scene(screen->ui->controller), index));
}

static void open(Screen *screen) {
    screen->scroll = count(screen);
}

static const List list = {.title = "Message log",
                          .empty = "Nothing has happened yet.",
                          .hints = "up/down scroll   esc back",
                          .count = count,
                          .row = row};

const ScreenType screen_log = {.open = open, .input = list_input, .draw = list_draw, .list = &list};
