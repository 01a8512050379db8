#include "check/proof_picture.h"
#include "underheel/level/level_format.h"

enum {
    MOST_COLUMNS = 70,
    MOST_ROWS = 80,
    RULER_STEP = 10,
    MARGIN_COLUMNS = 6,
    REACHED_MARK = ':',
    SOFTLOCK_MARK = 'x',
    KEY_MARK = 'K',
};

static bool has_key(const Level *level, Point tile) {
    for (int i = 0; i < level->spawn_count; i++) {
        if (level->spawns[i].carries_key && point_equals(level->spawns[i].tile, tile)) {
            return true;
        }
    }
    return grid_cell(&level->grid, tile).loot == LOOT_KEY;
}

static char mark_at(const Level *level, const Proof *proof, Point tile) {
    const Grid *grid = &level->grid;
    const CellReach place =
        proof->cell_reach != NULL ? proof->cell_reach[grid_index(grid, tile)] : 0;
    if (point_equals(tile, level->info.start_tile)) {
        return START_GLYPH;
    }
    if (has_key(level, tile)) {
        return KEY_MARK;
    }
    if (level->info.goal == LEVEL_GOAL_COINS && grid_cell(grid, tile).loot == LOOT_COIN) {
        return loot_types[LOOT_COIN].glyph;
    }
    const TileType *type = &tile_types[grid_tile(grid, tile)];
    if (place == CELL_SOFTLOCK) {
        return SOFTLOCK_MARK;
    }
    if (grid_tile(grid, tile) != TILE_FLOOR && type->glyph != 0) {
        return type->glyph;
    }
    if (grid_is(grid, tile, TILE_IS_SOLID)) {
        return tile_types[TILE_WALL].glyph;
    }
    return place == CELL_REACHED ? REACHED_MARK : ' ';
}

static void draw_ruler(int first_x, int columns, Buffer *text) {
    int next_x = first_x - MARGIN_COLUMNS;
    for (int x = first_x; x < first_x + columns; x++) {
        if (x % RULER_STEP == 0) {
            const size_t length_before = text->length;
            buffer_format(text, "%*s%d", x - next_x, "", x);
            next_x += (int)(text->length - length_before);
        }
    }
    buffer_add_string(text, "\n");
}

void proof_picture_draw(const Level *level, const Proof *proof, Point focus_tile, Buffer *text) {
    const Grid *grid = &level->grid;
    const Spawn *carrier = level_key_carrier(level);
    const Point size = {int_min(grid->width, MOST_COLUMNS), int_min(grid->height, MOST_ROWS)};
    const Point first = {int_clamp(focus_tile.x - size.x / 2, 0, grid->width - size.x),
                         int_clamp(focus_tile.y - size.y / 2, 0, grid->height - size.y)};
    draw_ruler(first.x, size.x, text);
    for (Point tile = first; tile.y < first.y + size.y; tile.y++) {
        char row[MOST_COLUMNS];
        for (tile.x = first.x; tile.x < first.x + size.x; tile.x++) {
            row[tile.x - first.x] = mark_at(level, proof, tile);
        }
        const Text drawn = text_trim_end((Text){row, (size_t)size.x});
        buffer_format(text, "%4d%s%.*s\n", tile.y, drawn.length > 0 ? "  " : "",
                      TEXT_PRINTF(drawn));
    }
    buffer_format(text, "%*s@ start   > exit   %c within reach", MARGIN_COLUMNS, "", REACHED_MARK);
    if (carrier != NULL || grid_count_loot(grid, LOOT_KEY) > 0) {
        buffer_format(text, "   %c key", KEY_MARK);
    }
    if (proof->softlock_count > 0) {
        buffer_format(text, "   %c no way on", SOFTLOCK_MARK);
    }
    if (size.x < grid->width || size.y < grid->height) {
        buffer_format(text, "   (part of %d by %d)", grid->width, grid->height);
    }
    buffer_add_string(text, "\n");
}
