// Every item and relic, from the table that the rules use.
#include "ui/list.h"
#include "ui/session_state.h"

enum { FIRST_LISTED = GEAR_NONE + 1 };

static int count(const Session *session) {
    (void)session;
    return GEAR_KIND_COUNT - FIRST_LISTED;
}

static bool is_carried(const Session *session, GearKind kind) {
    return session->screens[0].id == SCREEN_PLAY &&
           (session_viewpoint(session).hero->item == kind ||
            hero_wears(session_viewpoint(session).hero, kind));
}

static void row(const Session *session, int index, ListRow *row) {
    const GearKind kind = (GearKind)(index + FIRST_LISTED);
    const GearType *type = &gear_types[kind];
    row->sprite = sprite_of_gear(&session->appearance, kind);
    row->ink = is_carried(session, kind) ? INK_GOOD : INK_TEXT;
    row->label = phrase_of("%s%s", type->name, is_carried(session, kind) ? " (yours)" : "");
    if (type->slot == SLOT_ITEM) {
        row->value = phrase_of("item, ready again in %d s", type->recharge_seconds);
    } else if (type->slot == SLOT_RELIC) {
        row->value = phrase_of("%srelic", type->cursed ? "cursed " : "");
    }
}

static void detail(const Session *session, int index, Buffer *text) {
    (void)session;
    list_add_hints(text, gear_types[index + FIRST_LISTED].hints);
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

const Screen screen_items = {.input = list_input, .draw = list_draw, .list = &list};
