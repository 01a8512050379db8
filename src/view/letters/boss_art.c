#include "view/letters/boss_art.h"

#include "view/letters/drawing.h"

// Facing left, a tile a frame. The head is drawn over the first tile of the trunk.
typedef struct {
    SymbolDef crest;
    SymbolDef trunk;
    SymbolDef legs[2];
} BossArt;

static const BossArt *const boss_arts[MONSTER_KIND_COUNT] = {
    [MONSTER_RAT_KING] =
        &(const BossArt){.crest = {.unicode = U"▙▟", .ascii = "\\/", .fg = TONE_YELLOW}},
    [MONSTER_RAM] =
        &(const BossArt){
            .crest = {.unicode = U"╭╮", .ascii = "69", .fg = TONE_ORANGE},
            .trunk = {.unicode = U"  ███▙", .ascii = "  ###)"},
            .legs = {{.unicode = U"▝█▀▀▜▌", .ascii = " ||-||"},
                     {.unicode = U"▝▞▚▀▞▚", .ascii = " /\\-/\\"}},
        },
    [MONSTER_GAOLER] =
        &(const BossArt){.crest = {.unicode = U"╓╖", .ascii = "/\\", .fg = TONE_WHITE}},
    [MONSTER_OLD_TOAD] =
        &(const BossArt){
            .crest = {.unicode = U"⊙⊙", .ascii = "''", .fg = TONE_LIME},
            .trunk = {.unicode = U"  ▓▓▙▖", .ascii = "  %%%)"},
            .legs = {{.unicode = U"▟▀▀▀▙▙", .ascii = "/\"\"\"/_"},
                     {.unicode = U"▞▀▀▀▚▚", .ascii = "\\\"\"\"\\_"}},
        },
    [MONSTER_HERMIT] =
        &(const BossArt){.crest = {.unicode = U"◖◗", .ascii = "(6", .fg = TONE_PINK}},
    [MONSTER_WEATHERCOCK] =
        &(const BossArt){.crest = {.unicode = U"┼┼", .ascii = "-+", .fg = TONE_RED}},
    [MONSTER_FURNACE_WORM] =
        &(const BossArt){.crest = {.unicode = U"▚▞", .ascii = "}{", .fg = TONE_ORANGE}},
    [MONSTER_ONE_WHO_TURNS] =
        &(const BossArt){
            .crest = {.unicode = U"▚▞", .ascii = "}{", .fg = TONE_PINK},
            .trunk = {.unicode = U"  ", .ascii = "  "},
            .legs = {{.unicode = U"▟▙", .ascii = "/\\"}, {.unicode = U"▐▙", .ascii = "|\\"}},
        },
};

static Point extra_tiles(const Viewport *viewport, const Monster *monster) {
    return viewport->world->grid.view == VIEW_SIDE ? monster_type(monster)->extra_tiles
                                                   : (Point){0};
}

const SymbolDef *boss_art_crest(MonsterKind kind) {
    return boss_arts[kind] != NULL ? &boss_arts[kind]->crest : NULL;
}

Point boss_art_head_place(const Viewport *viewport, Actor actor) {
    const Monster *monster = actor.monster;
    const Point extra = extra_tiles(viewport, monster);
    const Point front =
        point_step(monster->body.at, monster->body.facing, extra.x * HALF_TILE_UNITS);
    const Point top = {front.x, front.y - extra.y * HALF_TILE_UNITS};
    return point_add(viewport_place(viewport, top), actor.shift);
}

static Glyph mirrored(Glyph glyph) {
    static const uint32_t pairs[] = U"▙▟▛▜▌▐▘▝▖▗▞▚/\\()";
    for (unsigned i = 0; pairs[i] != 0; i++) {
        if (pairs[i] == glyph.character) {
            return (Glyph){pairs[i ^ 1U], glyph.pen};
        }
    }
    return glyph;
}

void boss_art_draw_body(const Viewport *viewport, Actor actor, Pen pen, int frame) {
    const Monster *monster = actor.monster;
    const BossArt *art = boss_arts[monster->kind];
    const Point extra = extra_tiles(viewport, monster);
    if (art == NULL || extra.y == 0) {
        return;
    }
    const Point head = boss_art_head_place(viewport, actor);
    const int backwards = monster->body.facing == DIRECTION_LEFT ? TILE_COLUMNS : -TILE_COLUMNS;
    for (int y = 0; y <= extra.y; y++) {
        for (int x = 0; x <= extra.x; x++) {
            Symbol symbol =
                viewport_symbol(viewport, y < extra.y ? &art->trunk : &art->legs[frame], x);
            if (backwards < 0) {
                symbol = (Symbol){{mirrored(symbol.halves[1]), mirrored(symbol.halves[0])}};
            }
            viewport_put(viewport, (Point){head.x + x * backwards, head.y + y},
                         symbol_with_pen(symbol, pen));
        }
    }
}
