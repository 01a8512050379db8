// The real game, played on a pseudo-terminal from the title to the second floor.
#include <stdlib.h>
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/pseudo_terminal.h"
#include "../support/worlds.h"
#include "underheel/base/memory.h"
#include "underheel/game/run.h"
#include "underheel/ui/keyboard/controls.h"

enum {
    NODES_MAX = 100000,
    // Coming back to a tile later finds the monsters elsewhere.
    REVISIT_TURNS = 2,
};

// The two sets take turns, so that no key is taken for a held one.
static const char *const direction_keys[] = {"hklj", "awds"};

typedef struct {
    WorldImage *image;
    Controls controls;
    int parent;
    int turn;
    Direction way;
} Node;

// It grows with each floor, each move of the key and each strike on its carrier.
static int progress(const World *world) {
    int hits_left = 0;
    for (int i = 0; i < world->monster_count; i++) {
        hits_left += world->monsters[i].carries_key ? world->monsters[i].hits : 0;
    }
    return (world->floor.id.depth * KEY_PLACE_COUNT + (int)world->floor.key) * TRAIN_MAX_LENGTH -
           hits_left;
}

static void take_turn(World *world, Controls *controls, Direction way) {
    const int depth = world->floor.id.depth;
    Events events;
    controls_press(controls, viewpoint_of(world, 0),
                   (Keystroke){.action = (Action)way, .press = PRESS_FRESH});
    for (int tick = 0; tick < RUN_TICKS_PER_TILE && world->floor.id.depth == depth; tick++) {
        run_step(world, commands_for(0, controls_command(controls, viewpoint_of(world, 0))),
                 &events);
    }
}

static void add_keys(const Node *nodes, int last, Buffer *keys) {
    char *room = buffer_reserve(keys, (size_t)nodes[last].turn);
    for (int i = last; i != 0; i = nodes[i].parent) {
        const size_t place = (size_t)nodes[i].turn - 1;
        room[place] = direction_keys[(keys->length + place) % 2][nodes[i].way];
    }
    buffer_commit(keys, (size_t)nodes[last].turn);
}

// Searches, breadth first, for turns that get further unhurt, and takes them.
static void make_progress(World *world, Controls *controls, Buffer *keys) {
    Node *nodes = memory_zeroed(NODES_MAX, sizeof *nodes);
    int *free_from =
        memory_zeroed((size_t)world->grid.width * (size_t)world->grid.height, sizeof(int));
    const int first_progress = progress(world);
    nodes[0] = (Node){.image = world_keep(world), .controls = *controls};
    int count = 1;
    for (int move = 0; progress(world) <= first_progress || world->heroes[0].hearts < START_HEARTS;
         move++) {
        const int parent = move / DIRECTION_COUNT;
        const Direction way = (Direction)(move % DIRECTION_COUNT);
        assert_true(parent < count && count < NODES_MAX);
        world_restore(world, nodes[parent].image);
        *controls = nodes[parent].controls;
        take_turn(world, controls, way);
        const int turn = nodes[parent].turn + 1;
        const bool got_further = progress(world) > first_progress;
        int *tile_free_from =
            &free_from[got_further ? 0 : grid_index(&world->grid, hero_tile(world->heroes))];
        if (world->heroes[0].hearts >= START_HEARTS && (got_further || turn >= *tile_free_from)) {
            *tile_free_from = turn + REVISIT_TURNS;
            nodes[count++] = (Node){world_keep(world), *controls, parent, turn, way};
        }
    }
    add_keys(nodes, count - 1, keys);
    for (int i = 0; i < count; i++) {
        free(nodes[i].image);
    }
    free(free_from);
    free(nodes);
}

// A run is left at its first tick beforehand, so that the title leads to a known dungeon.
TEST(a_dungeon_plays_from_the_title_to_the_second_floor) {
    Pty *pty = pty_start("\"$UNDERHEEL\" --seed 5 && exec \"$UNDERHEEL\"");
    pty_await_text(pty, "floor 1");
    pty_type(pty, "\003");
    pty_await_text(pty, "Daily dungeon");
    pty_choose(pty, "Settings");
    pty_choose(pty, "Pace");
    pty_await_text(pty, "step");
    pty_await_effect(pty, "\033");
    pty_choose(pty, "Continue");
    pty_await_text(pty, "Paused");
    pty_await_effect(pty, "p");
    World *world = world_in_dungeon(5, 1);

    Controls controls = {.steering = STEERING_STEP};
    Buffer keys = {0};
    while (world->floor.id.depth == 1) {
        make_progress(world, &controls, &keys);
    }
    pty_type(pty, keys.bytes);
    pty_await_text(pty, "floor 2");
    pty_type(pty, "q\r");
    assert_int_equal(pty_await_exit(pty), 0);
    pty_assert_restored(pty);
    buffer_free(&keys);
    free(world);
    pty_free(pty);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dungeon_plays_from_the_title_to_the_second_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
