// Moving platforms, held against the prover, the bots and random play. Their rules are in
// playtests/rules/moving_platforms.play.
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/proofs.h"
#include "../support/worlds.h"
#include "dungeon/templates.h"
#include "underheel/base/array.h"
#include "underheel/check/check_result.h"
#include "underheel/game/run.h"
#include "underheel/game/state/fields.h"
#include "underheel/level/level_text.h"
#include "underheel/physics/collision.h"
#include "underheel/skill/autoplayer.h"
#include "underheel/store/world_json.h"

enum {
    USUAL_SEEDS = 12,
    WIDTH = 26,
    HEIGHT = 14,
    RANDOM_TICKS = 600,
    BOT_TICKS = 90 * TICKS_PER_SECOND,
    FEWEST_ROOMS = 10,
};

#define SKY ".\n.\n.\n"
#define GAP                                                                                        \
    SIDE SKY "@...............................>\n###...........................###\n[things]\n"
#define TALL "..........#\n..........#\n..........#\n..........#\n"
#define CLIFF SIDE "..........>\n" TALL TALL TALL "@.........#\n###########\n[things]\n"

// None can be finished without its platforms.
static const char *const crossings[] = {
    GAP "moving platform 3,4 to 27,4",
    GAP "moving platform 27,4 to 3,4",
    GAP "moving platform 3,4 to 13,4\nmoving platform 27,4 to 17,4",
    // These two keep their distance.
    GAP "moving platform 3,4 to 20,4\nmoving platform 10,4 to 27,4",
    GAP "moving platform 3,4 to 26,4 width 4\ntile spikes 12,3\ntile spikes 20,3",
    GAP "lift 8,4 to 8,2\nlift 15,2 to 15,4\nlift 22,4 to 22,1",
    CLIFF "lift 6,13 to 6,1",
    CLIFF "lift 6,1 to 6,10",
    CLIFF "lift 2,13 to 2,8 width 2\nlift 7,1 to 7,7 width 2",
};

static CheckResult check_text(const char *text, Level **level) {
    *level = level_from_text(text);
    return check_level(*level, NULL);
}

TEST(a_level_that_needs_platforms_is_proved_and_without_them_fails) {
    for (int i = 0; i < COUNT_OF(crossings); i++) {
        Level *level;
        CheckResult result = check_text(crossings[i], &level);
        assert_false(result.trial.is_won);
        assert_true(proof_is_flawless(&result.proof));
        assert_route_wins(level, &result.proof);
        proof_free(&result.proof);

        level->grid.platforms.count = 0;
        Proof proof = prover_prove(level, PROVE_ROUTE);
        assert_int_equal(proof.verdict, VERDICT_EXIT_OUT_OF_REACH);
        proof_free(&proof);
        free(level);
    }
}

TEST(a_proof_rides_until_platforms_of_unlike_tracks_meet) {
    enum { COUNT = 6, SPAN_TILES = 20 };
    Buffer text = {0};
    buffer_format(&text, SIDE SKY "@%*s\n##%*s\n[things]\n", COUNT * SPAN_TILES + 3, ">",
                  COUNT * SPAN_TILES + 2, "##");
    for (int i = 0; i < COUNT; i++) {
        buffer_format(&text, "moving platform %d,4 to %d,4\n", 2 + i * SPAN_TILES,
                      14 + i * SPAN_TILES + i % 4);
    }
    Level *level = level_from_text(text.bytes);
    Proof proof = prover_prove(level, PROVE_ROUTE);
    assert_route_wins(level, &proof);
    proof_free(&proof);
    free(level);
    buffer_free(&text);
}

TEST(a_gap_that_they_do_not_bridge_fails) {
    static const char *const texts[] = {
        GAP "moving platform 3,4 to 10,4",
        GAP "moving platform 20,4 to 27,4",
        GAP "moving platform 3,4 to 5,4\nmoving platform 27,4 to 25,4",
        CLIFF "lift 6,13 to 6,9",
        CLIFF "lift 6,1 to 6,6",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Level *level;
        CheckResult result = check_text(texts[i], &level);
        assert_int_equal(result.proof.verdict, VERDICT_EXIT_OUT_OF_REACH);
        proof_free(&result.proof);
        free(level);
    }
}

TEST(a_key_or_a_coin_that_rides_is_taken_where_it_then_is) {
    static const char *const texts[] = {
        GAP "moving platform 27,4 to 3,4\nloot key 28,3",
        "goal: every coin\n" GAP "moving platform 27,4 to 3,4\nloot coin 28,3",
        // It is brought from where the hero cannot go.
        SIDE "....^^^^^^^^^^^^^^\n....^^^^^^^^^^^^^^\n....^^^^^^^^^^^^^^\n@>..^^^^^^^^^^^^^(\n##\n"
             "[things]\nmoving platform 17,4 to 2,4 width 1",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Level *level;
        CheckResult result = check_text(texts[i], &level);
        assert_false(result.trial.is_won);
        assert_route_wins(level, &result.proof);
        proof_free(&result.proof);
        free(level);
    }
}

TEST(a_route_waits_for_both_a_vent_and_a_platform) {
    Level *level;
    CheckResult result =
        check_text(SIDE "#########\n"
                        "@\"\"\"\"\"\"\"...........................>\n"
                        "##########.......................###\n"
                        "[things]\nmoving platform 30,2 to 10,2\nlift 20,0 to 20,1",
                   &level);
    assert_false(result.trial.is_won);
    assert_route_wins(level, &result.proof);
    proof_free(&result.proof);
    free(level);
}

TEST(the_bot_and_every_skill_ride_when_they_must) {
    for (int i = 0; i < COUNT_OF(crossings); i++) {
        for (SkillKind skill = 0; skill <= SKILL_MASHER; skill++) {
            World *world = world_on_level(crossings[i], 1);
            world->heroes[0].hearts = world->heroes[0].max_hearts = MAX_HEARTS;
            Autoplayer *player = autoplayer_create((AutoplayerOptions){.skill = skill});
            while (world->run.status == STATUS_PLAYING && world->floor.tick < BOT_TICKS) {
                world_hold(world, autoplayer_command(player, viewpoint_of(world, 0)), 1);
            }
            if (world->run.status != STATUS_WON) {
                fail_msg("skill %d is %s on\n%s", skill, status_name(world->run.status),
                         crossings[i]);
            }
            autoplayer_free(player);
            free(world);
        }
    }
}

static void add_random_platform(Level *level, Random *random) {
    const bool is_lift = random_toss(random);
    Thing thing = {
        .kind = is_lift ? THING_LIFT : THING_PLATFORM,
        .width = random_between(random, 1, 5),
        .tile = {random_below(random, WIDTH - 5), random_between(random, 2, HEIGHT - 2)}};
    thing.target = is_lift ? (Point){thing.tile.x, (thing.tile.y + 5) % (HEIGHT - 1)}
                           : (Point){(thing.tile.x + 8) % (WIDTH - 5), thing.tile.y};
    const Platform platform = thing_platform(&thing);
    const TileBlock track = platform_track(&platform);
    for (Point tile = track.first; tile.y <= track.last.y; tile.y++) {
        for (tile.x = track.first.x; tile.x <= track.last.x; tile.x++) {
            if (grid_is(&level->grid, tile, TILE_IS_SOLID)) {
                grid_put_tile(&level->grid, tile, TILE_FLOOR);
            }
        }
    }
    things_add(&level->things, &level->grid, &thing);
    const Point aboard = point_step(thing.tile, DIRECTION_UP, 1);
    static const MonsterKind kinds[] = {MONSTER_RAT, MONSTER_GOAT, MONSTER_CENTIPEDE,
                                        MONSTER_ZOMBIE};
    grid_put_tile(&level->grid, aboard, TILE_FLOOR);
    if (level->things.count == 1) {
        level->info.start_tile = aboard;
    } else if (!point_equals(aboard, level->info.start_tile)) {
        level_add_spawn(
            level, (Spawn){.kind = kinds[random_below(random, COUNT_OF(kinds))], .tile = aboard});
    }
}

// Platforms that cross each other, and graze walls, ledges, ladders and coins.
static Level *random_level(Random *random) {
    static const TileKind kinds[] = {TILE_WALL, TILE_WALL, TILE_PLATFORM, TILE_LADDER, TILE_SPRING};
    Level *level = level_create();
    level_init(level, VIEW_SIDE, WIDTH, HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const Point tile = {i % WIDTH, i / WIDTH};
        if (tile.y == HEIGHT - 1) {
            grid_put_tile(&level->grid, tile, TILE_WALL);
        } else if (random_percent(random, 18)) {
            grid_put_tile(&level->grid, tile, kinds[random_below(random, COUNT_OF(kinds))]);
        } else if (random_percent(random, 10)) {
            grid_put_loot(&level->grid, tile, random_toss(random) ? LOOT_COIN : LOOT_CASK);
        }
    }
    for (int i = 0; i < 6; i++) {
        add_random_platform(level, random);
    }
    level_sort_spawns(level);
    return level;
}

// One that has just stepped off an edge learns of it on the next tick.
static void assert_is_held(const Grid *grid, const Body *body, bool *was_unheld) {
    const bool is_unheld =
        body->on_ground && !sweep_box(grid, body, (Point){0, 1}, BLOCKS_MONSTER).stopped_y;
    assert_false(box_touches(grid, body, TILE_IS_SOLID));
    assert_false(is_unheld && *was_unheld);
    *was_unheld = is_unheld;
}

static void reload(World *world) {
    Buffer text = {0};
    fields_add_json(&text, world_fields, world);
    json_t *json = json_loadb(text.bytes, text.length, 0, NULL);
    Problem problem;
    memset(world->heroes, 0, sizeof world->heroes);
    memset(world->monsters, 0, (size_t)world->monster_count * sizeof(Monster));
    memset(world->objects, 0, (size_t)world->object_count * sizeof(Object));
    assert_true(world_from_json(world, json, &problem));
    json_decref(json);
    buffer_free(&text);
}

// One of the two worlds is saved and loaded now and then.
static void play_at_random(World *unbroken, World *broken, Random *random) {
    Command commands[2] = {0};
    bool was_unheld[HEROES_MAX + MONSTERS_MAX] = {0};
    for (int tick = 0; tick < RANDOM_TICKS; tick++) {
        Commands both = {0};
        for (int i = 0; i < COUNT_OF(commands); i++) {
            commands[i] = restless_command(random, commands[i]);
            commands_set(&both, i, commands[i]);
        }
        Events events;
        run_step(unbroken, both, &events);
        run_step(broken, both, &events);
        if (random_below(random, 100) == 0) {
            reload(broken);
        }
        for (int i = 0; i < unbroken->monster_count; i++) {
            const Monster *monster = &unbroken->monsters[i];
            if (monster->awake && monster->still_ticks == 0) {
                assert_is_held(&unbroken->grid, &monster->body,
                               &was_unheld[HEROES_MAX + monster->id]);
            }
        }
        for (int i = 0; i < unbroken->hero_count; i++) {
            if (hero_is_in_play(&unbroken->heroes[i])) {
                assert_is_held(&unbroken->grid, hero_body(&unbroken->heroes[i]), &was_unheld[i]);
            }
        }
    }
    assert_int_equal(world_hash(broken), world_hash(unbroken));
}

TEST(no_rider_floats_or_enters_rock_and_a_party_saves_whole) {
    for (uint64_t seed = 0; seed < seed_count_or(USUAL_SEEDS); seed++) {
        Random random = random_stream(seed, STREAM_LAYOUT, 0, 0);
        Level *level = random_level(&random);
        World *unbroken = world_create();
        World *broken = world_create();
        run_start(unbroken, &(RunOptions){.seed = seed, .depth = 1, .companions = 1}, level);
        for (int i = 0; i < unbroken->hero_count; i++) {
            unbroken->heroes[i].hearts = unbroken->heroes[i].max_hearts = MAX_HEARTS;
            unbroken->heroes[i].item = i == 0          ? GEAR_BOMB
                                       : seed % 2 == 0 ? GEAR_GRAPPLE
                                                       : GEAR_SNARE;
        }
        world_copy(broken, unbroken);
        play_at_random(unbroken, broken, &random);
        free(broken);
        free(unbroken);
        free(level);
    }
}

TEST(a_mirrored_room_has_its_platforms_mirrored) {
    Draft draft = draft_create(level_create(), 1, (FloorId){.depth = 1}, 0);
    int rooms = 0;
    for (const BundledFile *file = bundled_files; file < bundled_files + bundled_file_count;
         file++) {
        Problem problem;
        if (strncmp(file->folder, "rooms/", strlen("rooms/")) != 0 ||
            !template_parse(draft.template, file, VIEW_SIDE, 0, &problem) ||
            draft.template->grid.platforms.count == 0) {
            continue;
        }
        const Grid *room = &draft.template->grid;
        const Plot plot = {.size = {room->width, room->height}, .mirrored = true};
        level_init(draft.level, VIEW_SIDE, room->width, room->height);
        template_stamp(&draft, &plot);
        for (int i = 0; i < room->width * room->height; i++) {
            const Point tile = {i % room->width, i / room->width};
            assert_int_equal(platforms_with_deck_in(&room->platforms, tile, 40) != NULL,
                             platforms_with_deck_in(&draft.level->grid.platforms,
                                                    plot_tile(&plot, tile), 40) != NULL);
        }
        rooms++;
    }
    assert_true(rooms >= FEWEST_ROOMS);
    free(draft.level);
    draft_free(&draft);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_that_needs_platforms_is_proved_and_without_them_fails),
        cmocka_unit_test(a_proof_rides_until_platforms_of_unlike_tracks_meet),
        cmocka_unit_test(a_gap_that_they_do_not_bridge_fails),
        cmocka_unit_test(a_key_or_a_coin_that_rides_is_taken_where_it_then_is),
        cmocka_unit_test(a_route_waits_for_both_a_vent_and_a_platform),
        cmocka_unit_test(the_bot_and_every_skill_ride_when_they_must),
        cmocka_unit_test(no_rider_floats_or_enters_rock_and_a_party_saves_whole),
        cmocka_unit_test(a_mirrored_room_has_its_platforms_mirrored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
