#include "view/letters/letter_objects.h"

#include "underheel/view/palette.h"
#include "view/letters/drawing.h"
#include "view/object_looks.h"

enum {
    FUSE_TICKS_PER_DIGIT = 10,
    SPIN_TICKS = 2,
};

// A second frame is for one that is spent. Gear goes over the first column.
static const SymbolDef thing_symbols[THING_KIND_COUNT] = {
    [THING_PRIZE] = {.unicode = U" ˙  ", .ascii = " '  ", .fg = TONE_WHITE},
    [THING_CHOICE] = {.unicode = U" ?  ", .ascii = " ?  ", .fg = TONE_CYAN, .style = STYLE_BOLD},
    [THING_TROPHY] = {.unicode = U" ?  ", .ascii = " ?  ", .fg = TONE_YELLOW, .style = STYLE_BOLD},
    [THING_KEEPER] = {.unicode = U"p$  ", .ascii = "p$  ", .fg = TONE_YELLOW, .style = STYLE_BOLD},
    [THING_ALTAR] = {.unicode = U"╥‡╥╥", .ascii = "_+_+", .fg = TONE_VIOLET, .style = STYLE_BOLD},
    [THING_LEVER] = {.unicode = U"╲▖▗╱", .ascii = "\\../", .fg = TONE_CYAN, .style = STYLE_BOLD},
    [THING_VAULT] = {.unicode = U" ╳  ", .ascii = " %  ", .fg = TONE_VIOLET, .style = STYLE_BOLD},
    [THING_TWIN_PLATE] = {.unicode = U"⊏⊐▁▁",
                          .ascii = "()__",
                          .fg = TONE_VIOLET,
                          .style = STYLE_BOLD},
    [THING_SIGN] = {.unicode = U"≡≡", .ascii = "\"\"", .fg = TONE_BROWN, .style = STYLE_REVERSE},
};

// A missile has a frame for each direction.
static const SymbolDef object_symbols[OBJECT_KIND_COUNT] = {
    [OBJECT_ARROW] = {.unicode = U"←─↑ ─→↓ ",
                      .ascii = "<-| ->| ",
                      .fg = TONE_RED,
                      .style = STYLE_BOLD},
    [OBJECT_DART] = {.unicode = U"←╴↑ ╶→↓ ",
                     .ascii = "<-| ->| ",
                     .fg = TONE_RED,
                     .style = STYLE_BOLD},
    [OBJECT_BOOMERANG] = {.unicode = U"┌ ┐ ┘ └ ",
                          .ascii = "/ - \\ | ",
                          .fg = TONE_ORANGE,
                          .style = STYLE_BOLD},
    [OBJECT_BOMB] = {.unicode = U"● ", .ascii = "* ", .fg = TONE_RED, .style = STYLE_BOLD},
    [OBJECT_SNARE] = {.unicode = U"╰╯", .ascii = "\\/", .fg = TONE_GREEN, .style = STYLE_BOLD},
    [OBJECT_SLIDING_CORPSE] = {.unicode = U"%≡", .ascii = "%=", .fg = TONE_GREY},
    [OBJECT_RISING_CORPSE] = {.unicode = U"%..%", .ascii = "%..%", .fg = TONE_GREEN},
    [OBJECT_SPARK] = {.unicode = U"✦ ", .ascii = "+ ", .fg = TONE_YELLOW, .style = STYLE_BOLD},
    [OBJECT_BARREL] = {.unicode = U"(◉◉)", .ascii = "(00)", .fg = TONE_BROWN, .style = STYLE_BOLD},
    [OBJECT_ROCK] = {.unicode = U"∴∵", .ascii = ";:", .fg = TONE_RED, .style = STYLE_BOLD},
    [OBJECT_ECHO] = {.unicode = U"@?", .ascii = "@?", .fg = TONE_CYAN},
};

// On a tag of its own, since it often lies over a wall.
static Pen price_pen(const Appearance *appearance, Hue hue) {
    static const Shade tag = {COLOUR_BLACK, COLOUR_WHITE};
    return (Pen){.fg = palette_hue(appearance, hue).fg,
                 .bg = palette_shade(appearance, tag),
                 .styles = STYLE_BOLD};
}

static void draw_price(const Viewport *viewport, const Thing *thing) {
    static const SymbolDef heart = {.unicode = U"-♥", .ascii = "-*"};
    const Point above = viewport_tile_place(viewport, point_step(thing->tile, DIRECTION_UP, 1));
    if (thing->kind == THING_WARE) {
        const bool affords = world_coins(viewport->world, viewport->hero) >= thing->price;
        // Wares stand four columns apart, so a longer tag would run into the next.
        const char *sign = thing->price < DECIMAL * DECIMAL ? "$" : " ";
        viewport_put_number(viewport, (Point){above.x - 1, above.y}, sign, thing->price,
                            price_pen(viewport->appearance, affords ? HUE_YELLOW : HUE_GREY));
    } else if (thing->kind == THING_ALTAR) {
        viewport_put(viewport, above,
                     symbol_with_pen(viewport_symbol(viewport, &heart, 0),
                                     price_pen(viewport->appearance, HUE_RED)));
    }
}

void letter_objects_draw_thing(const Viewport *viewport, const Thing *thing) {
    const Point place = viewport_tile_place(viewport, thing->tile);
    if (thing_symbols[thing->kind].unicode != NULL) {
        viewport_put(viewport, place,
                     viewport_symbol(viewport, &thing_symbols[thing->kind], thing->spent));
    }
    if (thing_types[thing->kind].has_gear && !thing->spent) {
        viewport_put(viewport, place, symbol_of_gear(viewport->appearance, thing->gear));
        draw_price(viewport, thing);
    }
}

void letter_objects_draw_key(const Viewport *viewport, Point tile) {
    viewport_put(viewport, viewport_tile_place(viewport, tile),
                 symbol_of_loot(viewport->appearance, LOOT_KEY));
}

static void draw_fuse(const Viewport *viewport, const Object *bomb) {
    const int count_down =
        int_min((bomb->ticks_left + FUSE_TICKS_PER_DIGIT - 1) / FUSE_TICKS_PER_DIGIT, DECIMAL - 1);
    const Glyph digit = {(uint32_t)('0' + count_down),
                         palette_ink(viewport->appearance, INK_DANGER)};
    viewport_put(viewport, viewport_place(viewport, bomb->body.at),
                 (Symbol){{{.character = ' '}, digit}});
}

static int object_frame(const Viewport *viewport, const Object *object) {
    switch (object->kind) {
    case OBJECT_BOOMERANG:
    case OBJECT_BARREL:
        return object->ticks_left / SPIN_TICKS;
    case OBJECT_RISING_CORPSE:
        return object->ticks_left < TICKS_PER_SECOND && viewport_flashes(viewport) ? 1 : 0;
    default:
        return (int)object->body.facing;
    }
}

void letter_objects_draw(const Viewport *viewport, const Object *object) {
    if (object->kind == OBJECT_BOMB) {
        draw_fuse(viewport, object);
    }
    (object_look_is_harmless(object) ? viewport_decorate : viewport_put)(
        viewport, viewport_place(viewport, object->body.at),
        viewport_symbol(viewport, &object_symbols[object->kind], object_frame(viewport, object)));
}
