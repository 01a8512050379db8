#include "underheel/view/scenery.h"

#include <string.h>
#include <utf8proc.h>

#include "underheel/game/sight.h"
#include "underheel/view/masonry.h"

enum {
    ASCII_COUNT = 128,
    TILES_PER_TUFT = 5,
    TILES_PER_RUBBLE = 23,
    TILES_PER_WEB = 7,
    TILES_PER_PATCH = 9,
    TILES_PER_LIGHT = 131,
};

typedef struct {
    const uint32_t *fancy[ZONE_KIND_COUNT];
    const char *plain;
    Tone ink;
} Dressing;

static const Dressing *const dressings[ASCII_COUNT] = {
    [':'] = &(const Dressing){{U"┴┬", U"░░", U"∙˙", U"┼─"}, ". ", TONE_SCENERY},
    ['#'] = &(const Dressing){{U"░░", U"░░", U"░░", U"░░"}, "::", TONE_SCENERY},
    ['|'] = &(const Dressing){{U"││", U"║║", U")(", U"┃│"}, "::", TONE_SCENERY},
    ['!'] = &(const Dressing){{U"┊ ", U"┊ ", U"⌇ ", U"┋ "}, ": ", TONE_SCENERY},
    ['*'] = &(const Dressing){{U"¡ ╿ ", U"¡ ╽ ", U"✧ ✦ ", U"☼ ✺ "}, "` ' ", TONE_GLOW},
    [','] = &(const Dressing){{U"‥.", U".,", U"⌄,", U"․."}, ", ", TONE_STONE},
    ['"'] = &(const Dressing){{U"╲˙", U"╳˙", U"╹╵", U"╥ "}, "\" ", TONE_SCENERY},
    ['0'] = &(const Dressing){{U"◍ ", U"⚱ ", U"♠ ", U"⚙ "}, "; ", TONE_STONE},
    ['+'] = &(const Dressing){{U"╭╮", U"† ", U"◇ ", U"▤ "}, ".:", TONE_STONE},
    ['~'] = &(const Dressing){{U"∼∽∽∼", U"∼∽∽∼", U"∼∽∽∼", U"∼∽∽∼"}, ".,,.", TONE_VEIN},
    ['-'] = &(const Dressing){{U"──", U"──", U"╴╶", U"══"}, "..", TONE_SCENERY},
    ['='] = &(const Dressing){{U"∷∷", U"∷∷", U"∷∷", U"∷∷"}, "..", TONE_STONE},
};

static Sprite sprite_as_written(const Stage *stage, uint32_t character) {
    const Pen pen = {.ink = tone_colour(stage->look, stage->world->floor.info.zone, TONE_DUST)};
    const int columns = utf8proc_charwidth((utf8proc_int32_t)character);
    if (columns == 0 || (character < ASCII_COUNT && strchr("@$?^<>[]%_", (int)character) != NULL)) {
        character = '.';
    }
    return (Sprite){{{character, pen}, {columns == TILE_COLUMNS ? 0 : character, pen}}};
}

Sprite scenery_sprite(const Stage *stage, uint32_t character, int frame) {
    const Dressing *dressing = character < ASCII_COUNT ? dressings[character] : NULL;
    if (dressing == NULL) {
        return sprite_as_written(stage, character);
    }
    const Motif motif = {.fancy = dressing->fancy[stage->world->floor.info.zone],
                         .plain = dressing->plain,
                         .ink = dressing->ink,
                         .style = stage->look->monochrome ? STYLE_DIM : 0};
    return stage_sprite(stage, &motif, frame);
}

uint32_t scenery_improvise(const Grid *grid, Point tile) {
    const unsigned noise = tile_noise(tile);
    if (grid->view == VIEW_TOP) {
        return noise % TILES_PER_RUBBLE == 0 ? ',' : 0;
    }
    if (noise % TILES_PER_TUFT == 0 && grid_tile(grid, (Point){tile.x, tile.y + 1}) == TILE_WALL) {
        return ',';
    }
    if (noise % TILES_PER_WEB == 0 && grid_tile(grid, (Point){tile.x, tile.y - 1}) == TILE_WALL) {
        return noise % 2 == 0 ? '"' : '!';
    }
    if (noise % TILES_PER_LIGHT == 0) {
        return '*';
    }
    const Point patch = {(tile.x + tile.y % 2) / 3, tile.y / 2};
    return tile_noise(patch) % TILES_PER_PATCH == 0 && noise % 4 != 0 ? ':' : 0;
}

static bool is_actor(uint32_t character) {
    return (character >= '@' && character <= 'Z') || (character >= 'a' && character <= 'z');
}

static bool may_cover(const Stage *stage, Point place) {
    return area_contains(stage->field, place) &&
           !is_actor(canvas_at(stage->canvas, place)->character);
}

static void cover(const Stage *stage, Point place, Sprite sprite) {
    const bool covers[TILE_COLUMNS] = {may_cover(stage, place),
                                       may_cover(stage, (Point){place.x + 1, place.y})};
    const bool is_wide = sprite.halves[1].character == 0;
    for (int half = 0; half < TILE_COLUMNS; half++) {
        if (!covers[half] || (is_wide && !covers[1 - half])) {
            sprite.halves[half].character = ' ';
        }
    }
    stage_put(stage, place, sprite);
}

void scenery_draw_front(const Stage *stage) {
    const Area tiles = stage_tiles(stage);
    for (Point tile = {.y = tiles.top}; tile.y < tiles.top + tiles.rows; tile.y++) {
        for (tile.x = tiles.left; tile.x < tiles.left + tiles.columns; tile.x++) {
            const uint32_t front = grid_cell(&stage->world->grid, tile).front;
            if (front != 0 && sight_knows(stage->world, tile)) {
                cover(stage, stage_tile_place(stage, tile), scenery_sprite(stage, front, 0));
            }
        }
    }
}
