// Shafts before any proof, over many seeds: what they promise by construction.
#include "../support/cmocka_all.h"
#include "../support/floors.h"
#include "dungeon/shaft.h"
#include "underheel/physics/collision.h"

enum { SEEDS = 12 };

// Looks straight down from a hole in a storey's floor, and a little to each side where that ends.
static void assert_drop_is_safe(const Level *level, Point tile) {
    enum { DRIFT_TILES = 3 };
    const Grid *grid = &level->grid;
    do {
        tile.y++;
        for (int i = 0; i < level->spawn_count; i++) {
            assert_false(point_equals(level->spawns[i].tile, tile));
        }
        for (int x = tile.x - DRIFT_TILES; x <= tile.x + DRIFT_TILES; x++) {
            assert_int_not_equal(grid_tile(grid, (Point){x, tile.y}), TILE_SPIKES);
        }
    } while (!grid_is(grid, tile, BLOCKS_HERO));
    assert_false(shaft_is_bedrock(tile.y - 1));
}

static void check_shaft(const Level *level) {
    assert_start_is_clear(level);
    for (Point tile = {0, 0}; tile.y < level->grid.height; tile.y += ROOM_HEIGHT) {
        for (tile.x = 0; tile.x < level->grid.width; tile.x++) {
            if (grid_tile(&level->grid, tile) != TILE_WALL) {
                assert_drop_is_safe(level, tile);
            }
        }
    }
}

TEST(shafts_start_clear_and_have_no_blind_drop) {
    Level *level = level_create();
    const FloorList floors = every_floor();
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        for (int i = 0; i < floors.count; i++) {
            if (floor_plan(seed, floors.all[i]).role == ROLE_SHAFT &&
                lay_out(level, seed, floors.all[i])) {
                check_shaft(level);
            }
        }
    }
    assert_templates_were_used("rooms");
    free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shafts_start_clear_and_have_no_blind_drop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
