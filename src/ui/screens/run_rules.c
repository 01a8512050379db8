// What sets this run apart: its mode, its hero's rule, and each handicap of its rank.
#include "ui/list.h"
#include "ui/screens.h"
#include "ui/ui.h"

// The handicaps follow these.
enum { MODE_ROW, HERO_ROW };

static int count(const Screen *screen) {
    return HERO_ROW + 1 + controller_world(screen->ui->controller)->run.options.difficulty;
}

static void row(const Screen *screen, int index, ListRow *row) {
    const Viewpoint viewpoint = controller_viewpoint(screen->ui->controller);
    if (index == MODE_ROW) {
        row->label = phrase_of("Mode");
        row->value = phrase_copy(mode_types[viewpoint.world->run.options.mode].name);
    } else if (index == HERO_ROW) {
        row->label = phrase_of("Hero");
        row->value = phrase_copy(hero_types[viewpoint.hero->kind].name);
    } else {
        row->label = phrase_of("Rank %d", index - HERO_ROW);
        row->value = phrase_copy(handicap_types[index - HERO_ROW].name);
    }
}

static void detail(const Screen *screen, int index, Buffer *text) {
    const Viewpoint viewpoint = controller_viewpoint(screen->ui->controller);
    const ModeType *mode = &mode_types[viewpoint.world->run.options.mode];
    const HeroType *hero = &hero_types[viewpoint.hero->kind];
    if (index == MODE_ROW) {
        buffer_format(text, "%s %s", mode->summary, mode->hint);
    } else if (index == HERO_ROW) {
        buffer_add_string(text, hero->rule != NULL ? hero->rule : hero->summary);
    } else {
        buffer_add_string(text, handicap_hint((Handicap)(index - HERO_ROW)).text);
    }
}

static const List list = {
    .title = "This run",
    .hints = "up/down move   esc back",
    .label_columns = 10,
    .detail_rows = 3,
    .count = count,
    .row = row,
    .detail = detail,
};

const ScreenType screen_run_rules = {.input = list_input, .draw = list_draw, .list = &list};
