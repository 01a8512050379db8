// Every item and relic, from the table that the rules use.
#include "ui/list.h"
#include "ui/screens.h"

enum { FIRST_LISTED = GEAR_NONE + 1 };

static int count(const Screen *screen) {
    (void)screen;
    return GEAR_KIND_COUNT - FIRST_LISTED;
}

static bool is_carried(const Screen *screen, GearKind kind) {
    const Hero *hero = controller_viewpoint(screen->ui->controller).hero;
    return screen_is_open(screen->ui, &screen_play) &&
           (hero->item == kind || hero_wears(hero, kind));
}

static void row(const Screen *screen, int index, ListRow *row) {
    const GearKind kind = (GearKind)(index + FIRST_LISTED);
    const GearType *type = &gear_types[kind];
    row->sprite = sprite_of_gear(screen_appearance(screen), kind);
    row->ink = is_carried(screen, kind) ? INK_GOOD : INK_TEXT;
    row->label = phrase_of("%s%s", type->name, is_carried(screen, kind) ? " (yours)" : "");
    if (type->slot == SLOT_ITEM) {
        row->value = phrase_of("item, ready again in %d s", type->recharge_seconds);
    } else if (type->slot == SLOT_RELIC) {
        row->value = phrase_of("%srelic", type->cursed ? "cursed " : "");
    }
}

static void detail(const Screen *screen, int index, Buffer *text) {
    (void)screen;
    const GearKind gear = (GearKind)(index + FIRST_LISTED);
    list_add_hints(text, (const char *[]){gear_hint(gear, VIEW_TOP), gear_hint(gear, VIEW_SIDE)});
}

static const List list = {
    .title = "Items and relics",
    .hints = "up/down move   esc back",
    .label_columns = 26,
    .detail_rows = 4,
    .count = count,
    .row = row,
    .detail = detail,
};

const ScreenType screen_items = {.input = list_input, .draw = list_draw, .list = &list};
