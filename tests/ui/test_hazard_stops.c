// On generated floors, a latched run never ends in a fall or on spikes.
#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "game/hero/actions.h"
#include "game/hero/position.h"
#include "underheel/game/run.h"
#include "underheel/physics/collision.h"
#include "underheel/ui/keyboard/controls.h"

enum { RUN_TICKS = 80 };

// Springs and crumbling tiles move the hero whatever the keys say, and fire and rocks come by the
// clock.
static void remove_surprises(World *world) {
    world->monster_count = 0;
    world->things.count = 0;
    world->floor.info.event = FLOOR_EVENT_NONE;
    world->floor.key = KEY_CARRIED;
    for (int i = 0; i < world->grid.width * world->grid.height; i++) {
        const Point tile = {i % world->grid.width, i / world->grid.width};
        const TileKind kind = grid_tile(&world->grid, tile);
        if (kind == TILE_SPRING || kind == TILE_CRUMBLING || kind == TILE_VENT) {
            grid_put_tile(&world->grid, tile, TILE_WALL);
        }
    }
}

// True if it ends halted, with the way still latched and open.
static bool run_safely(World *world, Point tile, Direction way) {
    Controls controls = {0};
    Events events;
    hero_place(world, world->heroes, tile);
    controls_press(&controls, viewpoint_of(world, 0),
                   (Keystroke){.action = (Action)way, .press = PRESS_REPEATED});
    Command command = 0;
    for (int tick = 0; tick < RUN_TICKS; tick++) {
        command = controls_command(&controls, viewpoint_of(world, 0));
        run_step(world, commands_for(0, command), &events);
        assert_int_equal(world->run.cause.harm, HARM_NONE);
    }
    return command == 0 && controls.run != 0;
}

static int count_halts(World *world) {
    int halts = 0;
    for (int i = 0; i < world->grid.width * world->grid.height; i++) {
        const Point tile = {i % world->grid.width, i / world->grid.width};
        for (Direction way = 0; way < DIRECTION_COUNT && tile_is_safe(&world->grid, tile); way++) {
            if (world->grid.view == VIEW_TOP || direction_is_horizontal(way)) {
                world->floor.torch_ticks = 2 * RUN_TICKS;
                halts += run_safely(world, tile, way) ? 1 : 0;
            }
        }
    }
    return halts;
}

TEST(no_latched_run_is_harmed_by_the_ground) {
    int halts[VIEW_COUNT] = {0};
    for (int depth = 1; depth <= FLOOR_COUNT; depth++) {
        World *world = world_in_dungeon((uint64_t)depth, depth);
        remove_surprises(world);
        halts[world->grid.view] += count_halts(world);
        free(world);
    }
    assert_true(halts[VIEW_TOP] > 0 && halts[VIEW_SIDE] > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_latched_run_is_harmed_by_the_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
