#include "view/monster_list.h"

#include <string.h>

#include "underheel/view/canvas_text.h"
#include "underheel/view/monster_words.h"
#include "view/inspect.h"
#include "view/letters/letter_actors.h"
#include "view/line.h"

enum {
    GAP_COLUMNS = 3,
    BOSS_BAR_COLUMNS = 12,
    INDENT_COLUMNS = 3,
};

// One of each kind in a fixed order, so that the list seldom changes. The nearest carrier of a
// key is first, in view or not.
typedef struct {
    const Monster *entries[1 + MONSTER_KIND_COUNT];
} KindList;

static KindList list_kinds(const Viewport *viewport, const VisibleMonsters *visible) {
    KindList kinds = {0};
    for (int i = 0; i < visible->count; i++) {
        const Monster *monster = visible_monster(viewport, visible, i);
        if (!monster->carries_key) {
            kinds.entries[1 + monster->kind] = monster;
        }
    }
    kinds.entries[0] = inspect_nearest_carrier(viewport_viewpoint(viewport));
    return kinds;
}

// What sets it apart from a rat, or NULL.
static const char *remark_on(Viewpoint viewpoint, const Monster *monster) {
    if (monster->mood == MOOD_ASLEEP) {
        return mood_types[MOOD_ASLEEP].name;
    }
    const char *weakness = monster_words_weakness(viewpoint, monster);
    const char *usual =
        viewpoint.world->grid.view == VIEW_TOP ? monster_types[MONSTER_RAT].weakness : "top";
    return strcmp(weakness, usual) != 0 ? weakness : NULL;
}

static int entry_columns(const Monster *monster, const char *remark) {
    return (int)(strlen("r ") + strlen(monster_type(monster)->name) +
                 (remark != NULL ? strlen(" ()") + strlen(remark) : 0));
}

static void add_entry(Line *line, const Monster *monster, const char *remark) {
    line_add_glyphs(line, letter_actors_portrait(line->appearance, monster).halves[0], 1);
    line_skip(line, 1);
    line_add_ink(line, monster_type(monster)->name, INK_FAINT);
    if (remark != NULL) {
        line_add_ink(line, " (", INK_FAINT);
        line_add_ink(line, remark, INK_FAINT);
        line_add_ink(line, ")", INK_FAINT);
    }
    line_skip(line, GAP_COLUMNS);
}

// "K armoured knight (key, back only, 2 strikes)"
static void add_carrier(Line *line, Viewpoint viewpoint, const Monster *carrier) {
    line_add_glyphs(line, letter_actors_portrait(line->appearance, carrier).halves[0], 1);
    line_skip(line, 1);
    line_add_ink(line, monster_words_name(carrier).text, INK_TEXT);
    const int start = line->at.x;
    line_add_ink(line, " (key, ", INK_FAINT);
    line_add_ink(line, monster_words_weakness(viewpoint, carrier), INK_FAINT);
    if (carrier->hits > 1) {
        line_add_ink(line, ", ", INK_FAINT);
        line_add_number(line, carrier->hits, palette_ink(line->appearance, INK_WARNING));
        line_add_ink(line, " strikes", INK_FAINT);
    }
    line_add_ink(line, ")", INK_FAINT);
    line_erase_if_cut(line, start);
    line_skip(line, GAP_COLUMNS);
}

static void add_boss(Line *line, Viewpoint viewpoint, const Monster *boss) {
    const MonsterType *type = monster_type(boss);
    line_add(line, type->name, pen_styled(palette_hue(line->appearance, type->hue), STYLE_BOLD));
    line_skip(line, 1);
    line_add_bar(line, BOSS_BAR_COLUMNS, boss->hits, monster_most_hits(boss), HUE_RED);
    if (boss->mood == MOOD_STUNNED) {
        line_add_ink(line, "  Stunned: strike now!", INK_GOOD);
    } else {
        line_add_ink(line, "  Weak: ", INK_FAINT);
        line_add_ink(line, monster_words_weakness(viewpoint, boss), INK_FAINT);
    }
}

void monster_list_draw_line(const Viewport *viewport, Area area, const VisibleMonsters *visible) {
    const World *world = viewport->world;
    Line line = line_in(viewport->canvas, viewport->appearance, area, 0);
    const Monster *boss = inspect_boss(world);
    if (boss != NULL) {
        add_boss(&line, viewport_viewpoint(viewport), boss);
        return;
    }
    const KindList kinds = list_kinds(viewport, visible);
    if (kinds.entries[0] != NULL) {
        add_carrier(&line, viewport_viewpoint(viewport), kinds.entries[0]);
    }
    const int room = line_room(&line);
    int columns = -GAP_COLUMNS;
    for (int i = 1; i <= MONSTER_KIND_COUNT; i++) {
        const Monster *monster = kinds.entries[i];
        columns += monster != NULL
                       ? entry_columns(monster, remark_on(viewport_viewpoint(viewport), monster)) +
                             GAP_COLUMNS
                       : 0;
    }
    for (int i = 1; i <= MONSTER_KIND_COUNT; i++) {
        const Monster *monster = kinds.entries[i];
        if (monster == NULL) {
            continue;
        }
        const char *remark =
            columns <= room ? remark_on(viewport_viewpoint(viewport), monster) : NULL;
        if (entry_columns(monster, remark) <= line_room(&line)) {
            add_entry(&line, monster, remark);
        }
    }
}

// Takes its rows from the top of the area, if they fit.
static void add_card(const Viewport *viewport, Area *area, Symbol symbol, const char *name,
                     const char *text) {
    const Area body = {area->left + INDENT_COLUMNS, area->top + 1, area->columns - INDENT_COLUMNS,
                       area->rows - 1};
    const int rows = 1 + text_wrapped_rows(text, body.columns);
    if (rows > area->rows) {
        return;
    }
    Line line = line_in(viewport->canvas, viewport->appearance, *area, 0);
    line_add_symbol(&line, symbol);
    line_skip(&line, 1);
    line_add_name(&line, name, (Pen){0});
    text_draw_wrapped(viewport->canvas, body, text, palette_ink(viewport->appearance, INK_FAINT));
    area->top += rows;
    area->rows -= rows;
}

// Returns the rows that it took. Without `has_hints` each takes one.
static int add_gear_cards(const Viewport *viewport, Area area, bool has_hints) {
    const World *world = viewport->world;
    const int top = area.top;
    for (GearKind gear = GEAR_NONE + 1; gear < GEAR_KIND_COUNT; gear++) {
        if (gear == viewport->hero->item || hero_wears(viewport->hero, gear)) {
            add_card(viewport, &area, symbol_of_gear(viewport->appearance, gear),
                     gear_types[gear].name, has_hints ? gear_hint(gear, world->grid.view) : "");
        }
    }
    return area.top - top;
}

// As tall as its cards, up to half of the sidebar. Returns its rows.
static int draw_gear_panel(const Viewport *viewport, Area area) {
    Viewport nowhere = *viewport;
    nowhere.canvas = &(Canvas){0};
    area.rows /= 2;
    const Area most = text_draw_panel(nowhere.canvas, area, NULL, viewport->appearance);
    const Area endless = {.columns = most.columns, .rows = INT16_MAX};
    const bool has_hints = add_gear_cards(&nowhere, endless, true) <= most.rows;
    area.rows -= most.rows - add_gear_cards(&nowhere, most, has_hints);
    add_gear_cards(viewport, text_draw_panel(viewport->canvas, area, "Gear", viewport->appearance),
                   has_hints);
    return area.rows;
}

void monster_list_draw_sidebar(const Viewport *viewport, Area area,
                               const VisibleMonsters *visible) {
    const View view = viewport->world->grid.view;
    const int gear_rows = draw_gear_panel(viewport, area);
    const Area rest = {area.left, area.top + gear_rows, area.columns, area.rows - gear_rows};
    Area inside = text_draw_panel(viewport->canvas, rest, "In sight", viewport->appearance);
    const KindList kinds = list_kinds(viewport, visible);
    for (int i = 0; i <= MONSTER_KIND_COUNT; i++) {
        const Monster *monster = kinds.entries[i];
        if (monster != NULL) {
            add_card(viewport, &inside, letter_actors_portrait(viewport->appearance, monster),
                     monster_words_name(monster).text, monster_type(monster)->hints[view]);
        }
    }
}
