#include "floors.h"

#include <string.h>

#include "cmocka_all.h"
#include "underheel/physics/collision.h"

enum { MAX_FILES = 1024 };

static int uses[MAX_FILES]; // By a file's place in the bundle.

FloorList every_floor(void) {
    FloorList list = {0};
    FloorId floor = {.depth = 1};
    do {
        list.count += floor_variants(floor, &list.all[list.count]);
    } while (floor_advance(&floor, 0));
    return list;
}

bool lay_out(Level *level, uint64_t seed, FloorId floor) {
    Draft draft = draft_create(level, seed, floor, 0);
    const bool complete = dungeon_lay_out(&draft);
    assert_true(bundled_file_count <= MAX_FILES);
    for (int i = 0; i < draft.used_count; i++) {
        uses[draft.used[i] - bundled_files]++;
    }
    draft_free(&draft);
    return complete;
}

static bool is_near_start(const Level *level, Point tile) {
    return point_distance(tile, level->info.start_tile) <= CLEAR_START_TILES;
}

void assert_start_is_clear(const Level *level) {
    const Grid *grid = &level->grid;
    assert_true(tile_is_safe(grid, level->info.start_tile));
    for (int y = -CLEAR_START_TILES; y <= CLEAR_START_TILES; y++) {
        for (int x = -CLEAR_START_TILES; x <= CLEAR_START_TILES; x++) {
            const Point tile = point_add(level->info.start_tile, (Point){x, y});
            const Cell cell = grid_cell(grid, tile);
            assert_true(cell.loot == LOOT_NONE && cell.tile != TILE_SPRING &&
                        !grid_is(grid, tile, TILE_IS_TRAP | TILE_IS_HOLE | TILE_IS_FLEETING));
        }
    }
    for (int i = 0; i < level->spawn_count; i++) {
        assert_false(is_near_start(level, level->spawns[i].tile));
    }
    for (int i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.all[i];
        assert_true(thing_types[thing->kind].moves || !is_near_start(level, thing->tile));
    }
}

void assert_templates_were_used(const char *folder) {
    for (int i = 0; i < bundled_file_count; i++) {
        const BundledFile *file = &bundled_files[i];
        if (uses[i] == 0 && strncmp(file->folder, folder, strlen(folder)) == 0) {
            fail_msg("%s/%s is never used", file->folder, file->name);
        }
    }
}
