// Every item and relic, from the table that the rules use.
#include "ui/list.h"
#include "ui/screens.h"
#include "underheel/view/gear_words.h"
#include "underheel/view/portraits.h"

static int count(const Screen *screen) {
    (void)screen;
    return gear_words_order().count;
}

static bool is_carried(const Screen *screen, GearKind kind) {
    const Hero *hero = controller_viewpoint(screen->ui->controller).hero;
    return screen_is_open(screen->ui, &screen_play) &&
           (hero->item == kind || hero_wears(hero, kind));
}

// Within a run the hero's own come first.
static GearKind gear_at(const Screen *screen, int index) {
    const GearList order = gear_words_order();
    for (int i = 0; i < 2 * order.count; i++) {
        const GearKind gear = order.all[i % order.count];
        if (is_carried(screen, gear) == (i < order.count) && index-- == 0) {
            return gear;
        }
    }
    return GEAR_NONE;
}

static void row(const Screen *screen, int index, ListRow *row) {
    const GearKind kind = gear_at(screen, index);
    const GearType *type = &gear_types[kind];
    row->symbol = symbol_of_gear(screen_appearance(screen), kind);
    row->ink = is_carried(screen, kind) ? INK_GOOD : INK_TEXT;
    row->label = phrase_of("%s%s", type->name, is_carried(screen, kind) ? " (yours)" : "");
    row->value = gear_words_sort(kind);
    if (type->slot == SLOT_ITEM) {
        row->value = phrase_of("%s, ready again in %d s", row->value.text, type->recharge_seconds);
    }
}

static void detail(const Screen *screen, int index, Buffer *text) {
    const GearKind gear = gear_at(screen, index);
    list_add_hints(text, (const char *[]){gear_hint(gear, VIEW_TOP), gear_hint(gear, VIEW_SIDE)});
}

static void portrait(const Screen *screen, int index, Canvas *canvas, Area area) {
    portraits_draw_gear(canvas, area, screen_appearance(screen), gear_at(screen, index));
}

static const List list = {
    .title = "Items and relics",
    .hints = "up/down move   esc back",
    .label_columns = 26,
    .detail_rows = 4,
    .count = count,
    .row = row,
    .detail = detail,
    .portrait = portrait,
};

const ScreenType screen_items = {.input = list_input, .draw = list_draw, .list = &list};
