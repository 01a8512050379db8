// Every monster, from the table that the rules use.
#include "ui/list.h"
#include "ui/screens.h"
#include "underheel/view/monster_words.h"
#include "underheel/view/portraits.h"

static int count(const Screen *screen) {
    (void)screen;
    return MONSTER_KIND_COUNT;
}

static void row(const Screen *screen, int index, ListRow *row) {
    const MonsterType *type = &monster_types[index];
    row->symbol = symbol_of_monster(screen_appearance(screen), (MonsterKind)index, DIRECTION_RIGHT);
    row->label = phrase_copy(type->name);
    row->value = phrase_of("%-7s weak: %s", monster_words_pace(type->pace), type->weakness);
}

static void detail(const Screen *screen, int index, Buffer *text) {
    (void)screen;
    const MonsterType *type = &monster_types[index];
    list_add_hints(text, type->hints);
    for (int i = 0; i < BOSS_LATER_PHASES && type->phases[i].from_hits > 0; i++) {
        buffer_format(text, "\n%d of %d left: %s", type->phases[i].from_hits, type->hits,
                      type->phases[i].hint);
    }
}

static void portrait(const Screen *screen, int index, Canvas *canvas, Area area) {
    portraits_draw_monster(canvas, area, screen_appearance(screen), (MonsterKind)index);
}

static const List list = {
    .title = "Bestiary",
    .hints = "up/down move   esc back",
    .label_columns = 15,
    .detail_rows = 6,
    .count = count,
    .row = row,
    .detail = detail,
    .portrait = portrait,
};

const ScreenType screen_bestiary = {.input = list_input, .draw = list_draw, .list = &list};
