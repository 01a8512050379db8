#include "underheel/view/giants.h"

// Facing left, a tile a frame. The head is drawn over the first tile of the trunk.
typedef struct {
    Motif crest;
    Motif trunk;
    Motif legs[2];
} Giant;

static const Giant *const giants[MONSTER_KIND_COUNT] = {
    [MONSTER_RAT_KING] =
        &(const Giant){.crest = {.fancy = U"▙▟", .plain = "\\/", .ink = TONE_YELLOW}},
    [MONSTER_RAM] =
        &(const Giant){
            .crest = {.fancy = U"╭╮", .plain = "69", .ink = TONE_ORANGE},
            .trunk = {.fancy = U"  ███▙", .plain = "  ###)"},
            .legs = {{.fancy = U"▝█▀▀▜▌", .plain = " ||-||"},
                     {.fancy = U"▝▞▚▀▞▚", .plain = " /\\-/\\"}},
        },
    [MONSTER_GAOLER] = &(const Giant){.crest = {.fancy = U"╓╖", .plain = "/\\", .ink = TONE_WHITE}},
    [MONSTER_ONE_WHO_TURNS] =
        &(const Giant){
            .crest = {.fancy = U"╲╱", .plain = "\\/", .ink = TONE_PINK},
            .trunk = {.fancy = U"  ", .plain = "  "},
            .legs = {{.fancy = U"▟▙", .plain = "/\\"}, {.fancy = U"▐▙", .plain = "|\\"}},
        },
};

static Point extra_tiles(const Stage *stage, const Monster *monster) {
    return stage->world->grid.view == VIEW_SIDE ? monster_type(monster)->extra_tiles : (Point){0};
}

const Motif *giants_crest(MonsterKind kind) {
    return giants[kind] != NULL ? &giants[kind]->crest : NULL;
}

Point giants_head_place(const Stage *stage, const Monster *monster) {
    const Point extra = extra_tiles(stage, monster);
    const Point front =
        point_step(monster->body.at, monster->body.facing, extra.x * HALF_TILE_UNITS);
    return stage_place(stage, (Point){front.x, front.y - extra.y * HALF_TILE_UNITS});
}

static Glyph mirrored(Glyph glyph) {
    static const uint32_t pairs[] = U"▙▟▛▜▌▐▘▝▞▚/\\()";
    for (unsigned i = 0; pairs[i] != 0; i++) {
        if (pairs[i] == glyph.character) {
            return (Glyph){pairs[i ^ 1U], glyph.pen};
        }
    }
    return glyph;
}

void giants_draw_body(const Stage *stage, const Monster *monster, Pen pen, int frame) {
    const Giant *giant = giants[monster->kind];
    const Point extra = extra_tiles(stage, monster);
    if (giant == NULL || extra.y == 0) {
        return;
    }
    const Point head = giants_head_place(stage, monster);
    const int backwards = monster->body.facing == DIRECTION_LEFT ? TILE_COLUMNS : -TILE_COLUMNS;
    for (int y = 0; y <= extra.y; y++) {
        for (int x = 0; x <= extra.x; x++) {
            Sprite sprite =
                stage_sprite(stage, y < extra.y ? &giant->trunk : &giant->legs[frame], x);
            if (backwards < 0) {
                sprite = (Sprite){{mirrored(sprite.halves[1]), mirrored(sprite.halves[0])}};
            }
            stage_put(stage, (Point){head.x + x * backwards, head.y + y},
                      sprite_with_pen(sprite, pen));
        }
    }
}
