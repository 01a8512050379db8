// Every monster, from the table that the rules use.
#include "ui/list.h"
#include "ui/screens.h"

static int count(const Screen *screen) {
    (void)screen;
    return MONSTER_KIND_COUNT;
}

static const char *pace_name(MonsterPace pace) {
    if (pace == PACE_NORMAL) {
        return "normal";
    }
    return pace == PACE_FAST ? "fast" : "slow";
}

static void row(const Screen *screen, int index, ListRow *row) {
    const MonsterType *type = &monster_types[index];
    row->sprite = sprite_of_monster(screen_appearance(screen), (MonsterKind)index, DIRECTION_RIGHT);
    row->label = phrase_of("%s", type->name);
    row->value = phrase_of("%-8s weak: %s", pace_name(type->pace), type->weakness);
}

static void detail(const Screen *screen, int index, Buffer *text) {
    (void)screen;
    list_add_hints(text, monster_types[index].hints);
}

static const List list = {
    .title = "Bestiary",
    .hints = "up/down move   esc back",
    .label_columns = 20,
    .detail_rows = 4,
    .count = count,
    .row = row,
    .detail = detail,
};

const ScreenType screen_bestiary = {.input = list_input, .draw = list_draw, .list = &list};
