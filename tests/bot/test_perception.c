// The bot knows only what a player could. Each test plays twin bots, shows one of them an altered
// copy of the world, and finds the first tick on which their commands differ.
#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "underheel/base/array.h"
#include "underheel/bot/bot.h"
#include "underheel/game/run.h"
#include "underheel/game/setup.h"
#include "underheel/game/sight.h"

enum {
    NEVER = -1,
    PLAY_TICKS = 400,
    SCREEN_ROWS = 19,
    ROWS_SHOWN_BELOW = 12,
    AMBUSH_TICK = 40,
};

typedef struct {
    World *world;
    Random random;
    int lowest_row_shown; // In side view, so far.
} Copy;

static int first_difference(World *world, int reaction_ticks, void (*alter)(Copy *copy)) {
    Bot *bots[] = {bot_create(reaction_ticks), bot_create(reaction_ticks)};
    Copy copy = {.world = world_create(), .lowest_row_shown = SCREEN_ROWS - 1};
    Events events;
    int found = NEVER;
    world->run.single_level = true;
    for (int tick = 0; tick < PLAY_TICKS && found == NEVER; tick++) {
        world_copy(copy.world, world);
        copy.lowest_row_shown =
            int_max(copy.lowest_row_shown, hero_tile(world->heroes).y + ROWS_SHOWN_BELOW);
        alter(&copy);
        const Command command = bot_command(bots[0], viewpoint_of(world, 0));
        found = bot_command(bots[1], viewpoint_of(copy.world, 0)) == command ? NEVER : tick;
        run_step(world, commands_for(0, command), &events);
    }
    bot_free(bots[0]);
    bot_free(bots[1]);
    free(copy.world);
    free(world);
    return found;
}

static bool is_unseen(const Copy *copy, Point tile) {
    return copy->world->grid.view == VIEW_SIDE ? tile.y > copy->lowest_row_shown
                                               : !sight_knows(copy->world, tile);
}

// Whatever blocks the view still does, or else the change would show.
static void scramble_tile(Copy *copy, Point tile) {
    Grid *grid = &copy->world->grid;
    const TileKind opaque[] = {TILE_WALL, TILE_DOOR_SHUT};
    const TileKind clear[] = {TILE_EXIT, TILE_SPIKES};
    const TileKind *kinds = grid_is(grid, tile, TILE_IS_OPAQUE) ? opaque : clear;
    Cell cell = grid_cell(grid, tile);
    cell.tile = (uint8_t)kinds[random_below(&copy->random, 2)];
    cell.loot = LOOT_CHEST;
    grid_put(grid, tile, cell);
}

static void scramble_monsters(Copy *copy) {
    World *world = copy->world;
    for (int i = 0; i < world->monster_count; i++) {
        Monster *monster = &world->monsters[i];
        monster->random.state = random_next(&copy->random);
        if (!sight_shows(viewpoint_of(world, 0), monster) ||
            (world->grid.view == VIEW_SIDE && is_unseen(copy, body_tile(&monster->body)))) {
            monster->kind = MONSTER_KEEPER;
            monster->carries_key = world->grid.view == VIEW_SIDE;
            monster->body.facing = direction_opposite(monster->body.facing);
        }
    }
}

static void scramble_all_that_is_hidden(Copy *copy) {
    World *world = copy->world;
    // On entry the seed gives the label that led here, and its taste in gear.
    world->run.options.seed += world->floor.tick > 0 ? random_next(&copy->random) : 0;
    world->floor.arrivals.state = random_next(&copy->random);
    if (exit_is_locked(world) && is_unseen(copy, world->floor.info.exit_tile)) {
        world->floor.info.exit_tile.x = 0;
    }
    scramble_monsters(copy);
    for (int i = 0; i < world->things.count; i++) {
        Thing *thing = &world->things.all[i];
        if (is_unseen(copy, thing->tile)) {
            *thing = (Thing){.kind = THING_PRIZE, .tile = thing->tile, .gear = GEAR_BUCKLER};
        }
    }
    for (Point tile = {0, 0}; tile.y < world->grid.height; tile.y++) {
        for (tile.x = 0; tile.x < world->grid.width; tile.x++) {
            if (is_unseen(copy, tile)) {
                scramble_tile(copy, tile);
            }
        }
    }
}

static void take_all_loot(Copy *copy) {
    Grid *grid = &copy->world->grid;
    for (int i = 0; i < grid->width * grid->height; i++) {
        grid_put_loot(grid, (Point){i % grid->width, i / grid->width}, LOOT_NONE);
    }
}

static void spring_ambush(Copy *copy) {
    World *world = copy->world;
    Problem problem;
    if (world->floor.tick >= AMBUSH_TICK && world->floor.tick < 2 * (int64_t)AMBUSH_TICK) {
        assert_true(
            setup_spawn(world,
                        (Spawn){.kind = MONSTER_RAT,
                                .tile = point_step(hero_tile(world->heroes), DIRECTION_RIGHT, 3)},
                        &problem));
    }
}

TEST(changing_hidden_things_changes_no_command) {
    const int depths[] = {1, 2, 7, 10, 12, 15};
    for (int i = 0; i < COUNT_OF(depths); i++) {
        World *world = world_in_dungeon((uint64_t)i + 1, depths[i]);
        assert_int_equal(first_difference(world, i % 2 * 10, scramble_all_that_is_hidden), NEVER);
    }
}

TEST(changing_what_shows_changes_its_commands) {
    enum { MOST_SEEDS = 6 }; // On some floors no loot is worth a detour.
    for (int depth = 1; depth <= 2; depth++) {
        uint64_t seed = 1;
        while (first_difference(world_in_dungeon(seed, depth), 0, take_all_loot) == NEVER) {
            seed++;
            assert_true(seed <= MOST_SEEDS);
        }
    }
}

TEST(it_answers_a_monster_only_after_its_reaction_time) {
    const char *corridor = "@......................................>\n";
    for (int reaction_ticks = 0; reaction_ticks <= 8; reaction_ticks += 4) {
        const int tick =
            first_difference(world_on_level(corridor, 1), reaction_ticks, spring_ambush);
        assert_in_range(tick, AMBUSH_TICK + reaction_ticks, AMBUSH_TICK + reaction_ticks + 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(changing_hidden_things_changes_no_command),
        cmocka_unit_test(changing_what_shows_changes_its_commands),
        cmocka_unit_test(it_answers_a_monster_only_after_its_reaction_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
