#include "view/sidebar.h"

#include "underheel/game/sight.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/monster_words.h"
#include "view/line.h"
#include "view/monster_list.h"
#include "view/sprites/picture.h"
#include "view/sprites/portrait.h"

enum {
    INDENT_COLUMNS = 3,
    PORTRAIT_COLUMNS = LARGE_TILE_PIXELS,
    PORTRAIT_ROWS = LARGE_TILE_PIXELS / PIXELS_PER_ROW,
};

typedef struct {
    Symbol symbol;
    SpriteId sprite; // In place of the symbol, where the map is zoomed and the card has its hint.
    const char *name;
    const char *hint;
    const char *price; // At the right of the name, or NULL.
    Ink price_ink;
} Card;

// A panel that is being filled with cards, or only measured.
typedef struct {
    const Viewport *viewport;
    const VisibleMonsters *visible;
    Canvas *canvas;
    Area rest;
    int hints_left; // Later cards are a name alone.
    int card_count;
} Panel;

typedef void AddCards(Panel *panel);

static int indent_of(bool has_portrait) {
    return has_portrait ? PORTRAIT_COLUMNS + 1 : INDENT_COLUMNS;
}

static void add_card(Panel *panel, Card card) {
    const Appearance *appearance = panel->viewport->appearance;
    Area *rest = &panel->rest;
    const char *hint = panel->hints_left-- > 0 ? card.hint : "";
    const bool has_portrait = hint[0] != '\0' && viewport_is_zoomed(panel->viewport);
    const int indent = indent_of(has_portrait);
    const Area body = {rest->left + indent, rest->top + 1, rest->columns - indent, rest->rows - 1};
    const int rows =
        int_max(1 + text_wrapped_rows(hint, body.columns), has_portrait ? PORTRAIT_ROWS : 0);
    if (rows > rest->rows) {
        return;
    }
    Line line = line_in(panel->canvas, appearance, *rest, 0);
    if (has_portrait) {
        portrait_draw_beside_map(panel->viewport, card.sprite, panel->canvas,
                                 (Area){line.at.x, line.at.y, PORTRAIT_COLUMNS, PORTRAIT_ROWS});
        line_skip(&line, PORTRAIT_COLUMNS);
    } else {
        line_add_symbol(&line, card.symbol);
    }
    line_skip(&line, 1);
    line_add_name(&line, card.name, (Pen){0});
    if (card.price != NULL) {
        line_skip(&line, int_max(line_room(&line) - text_columns_of(card.price), 1));
        line_add_ink(&line, card.price, card.price_ink);
    }
    text_draw_wrapped(panel->canvas, body, hint, palette_ink(appearance, INK_FAINT));
    rest->top += rows;
    rest->rows -= rows;
    panel->card_count++;
}

static Card card_of_gear(const Viewport *viewport, GearKind gear) {
    return (Card){.symbol = symbol_of_gear(viewport->appearance, gear),
                  .sprite = {FOLDER_GEAR, (int)gear},
                  .name = gear_types[gear].name,
                  .hint = gear_hint(gear, viewport->world->grid.view)};
}

static void add_gear(Panel *panel) {
    const Hero *hero = panel->viewport->hero;
    for (GearKind gear = GEAR_NONE + 1; gear < GEAR_KIND_COUNT; gear++) {
        if (gear == hero->item || hero_wears(hero, gear)) {
            add_card(panel, card_of_gear(panel->viewport, gear));
        }
    }
}

static Phrase price_of(const Thing *thing) {
    if (thing->kind == THING_WARE) {
        return phrase_of("$%d", thing->price);
    }
    if (thing->kind == THING_VAULT) {
        return phrase_of("takes two");
    }
    return phrase_copy(thing->kind == THING_ALTAR ? "at the altar" : "take one");
}

static void add_offers(Panel *panel) {
    const World *world = panel->viewport->world;
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.all[i];
        if (thing_types[thing->kind].has_gear && thing->kind != THING_PRIZE && !thing->spent &&
            sight_knows(world, thing->tile) &&
            world_thing_is_for(world, thing, panel->viewport->hero) &&
            (thing->kind != THING_TROPHY || !key_is_missing(world))) {
            const Phrase price = price_of(thing);
            Card card = card_of_gear(panel->viewport, thing->gear);
            card.price = price.text;
            card.price_ink =
                world_coins(world, panel->viewport->hero) >= thing->price ? INK_WARNING : INK_TEXT;
            add_card(panel, card);
        }
    }
}

static void add_monsters(Panel *panel) {
    const Viewport *viewport = panel->viewport;
    const KindList kinds = monster_list_kinds(viewport, panel->visible);
    for (int i = 0; i < COUNT_OF(kinds.entries); i++) {
        const Monster *monster = kinds.entries[i];
        if (monster != NULL) {
            const Phrase name = monster_words_name(monster);
            const bool fits =
                indent_of(viewport_is_zoomed(viewport)) + text_columns_of(name.text) <=
                panel->rest.columns;
            add_card(panel,
                     (Card){.symbol = monster_list_symbol(viewport->canvas, viewport->appearance,
                                                          monster),
                            .sprite = {FOLDER_MONSTERS, (int)monster->kind},
                            .name = fits ? name.text : monster_type(monster)->name,
                            .hint = monster_words_hint(viewport_viewpoint(viewport), monster)});
        }
    }
}

// Fills a panel that is endlessly tall and on no screen. Its `rest.top` is the rows taken.
static Panel measure(Panel panel, AddCards *add, int columns, int hint_count) {
    Canvas nowhere = {0};
    panel.canvas = &nowhere;
    panel.rest = (Area){.columns = columns - PANEL_FRAME_COLUMNS, .rows = INT16_MAX};
    panel.hints_left = hint_count;
    add(&panel);
    panel.canvas = NULL;
    return panel;
}

// Every card is named before any has its hint, so the last cards lose theirs first.
static int hints_that_fit(Panel panel, AddCards *add, Area area) {
    const int card_count = measure(panel, add, area.columns, 0).card_count;
    int count = int_clamp(area.rows - card_count, 0, card_count);
    while (count > 0 &&
           measure(panel, add, area.columns, count).rest.top + PANEL_FRAME_ROWS > area.rows) {
        count--;
    }
    return count;
}

// Takes as many rows from the top of `rest` as its cards need, up to `most_rows`.
static void draw_panel(Panel panel, const char *title, AddCards *add, Area *rest, int most_rows) {
    Area area = {rest->left, rest->top, rest->columns, most_rows};
    panel.hints_left = hints_that_fit(panel, add, area);
    const int rows = measure(panel, add, area.columns, panel.hints_left).rest.top;
    if (rows == 0 || most_rows <= PANEL_FRAME_ROWS) {
        return;
    }
    area.rows = int_min(rows + PANEL_FRAME_ROWS, most_rows);
    panel.rest = text_draw_panel(panel.canvas, area, title, panel.viewport->appearance);
    add(&panel);
    rest->top += area.rows;
    rest->rows -= area.rows;
}

void sidebar_draw(const Viewport *viewport, Area area, const VisibleMonsters *visible) {
    const Panel panel = {.viewport = viewport, .visible = visible, .canvas = viewport->canvas};
    draw_panel(panel, "On offer", add_offers, &area, area.rows / 2);
    draw_panel(panel, "Gear", add_gear, &area, area.rows / 2);
    draw_panel(panel, "In sight", add_monsters, &area, area.rows);
}
