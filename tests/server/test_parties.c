// Parties through the real ssh and sshd. Every move waits for the last to show in the party's log,
// so a busy machine changes no verdict.
#include <inttypes.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>

#include "../support/cmocka_all.h"
#include "../support/hall.h"
#include "../support/party_witness.h"
#include "../support/relay.h"
#include "../support/runs.h"
#include "underheel/base/phrase.h"
#include "underheel/game/run.h"
#include "underheel/io/clock.h"
#include "underheel/level/flood.h"
#include "underheel/server/connections.h"
#include "underheel/store/runs.h"

enum {
    LAG_MS = 300,
    LAGGING_SEAT = 1,
    KILLED_SEAT = 0, // Whose process decides most ticks.
    SEEDS_TRIED = 40,
    RETYPE_MS = 1000,
};

static int open_hall(void **state) {
    *state = hall_open("");
    return 0;
}

static bool is_plain(const Grid *grid, Point tile) {
    return grid_tile(grid, tile) == TILE_FLOOR || grid_tile(grid, tile) == TILE_EXIT;
}

static Flood flood_from(const World *world, Point tile) {
    return flood_fill((FloodRule){
        .grid = &world->grid, .start_tile = tile, .max_steps = FLOOD_NO_LIMIT, .passes = is_plain});
}

// To the key and on to the exit, over plain floor. INT_MAX if there is no such way.
static int walk_tiles(const World *world) {
    Flood flood = flood_from(world, world->floor.key_tile);
    const int to_key = flood_steps(&flood, world->floor.info.start_tile);
    const int to_exit = flood_steps(&flood, world->floor.info.exit_tile);
    flood_free(&flood);
    return to_key == FLOOD_UNREACHED || to_exit == FLOOD_UNREACHED ? INT_MAX : to_key + to_exit;
}

static int seed_of_shortest_walk(void) {
    World *world = world_create();
    int best_seed = 0;
    int best_tiles = INT_MAX;
    for (int seed = 1; seed <= SEEDS_TRIED; seed++) {
        const RunOptions options = {
            .seed = (uint64_t)seed, .depth = 1, .no_monsters = true, .companions = HEROES_MAX - 1};
        run_start(world, &options, NULL);
        const int tiles = walk_tiles(world);
        best_seed = tiles < best_tiles ? seed : best_seed;
        best_tiles = int_min(tiles, best_tiles);
    }
    free(world);
    assert_int_not_equal(best_seed, 0);
    return best_seed;
}

typedef struct {
    Visitor visitor;
    Pty *pty;
    Point typed_tile; // Where their hero was at their last key.
    int64_t typed_ms;
    int key_count;
} Walker;

typedef struct {
    Walker walkers[HEROES_MAX];
    Witness witness;
} Outing;

// A capital takes one step. The two sets take turns, so that no key is taken for a held one.
static void type_step(Walker *walker, const World *world, Point tile) {
    static const char *const step_keys[] = {"HKLJ", "AWDS"};
    Flood flood = flood_from(world, exit_is_locked(world) ? world->floor.key_tile
                                                          : world->floor.info.exit_tile);
    Point next = tile;
    flood_step_back(&flood, &next);
    flood_free(&flood);
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        if (point_equals(point_step(tile, way, 1), next)) {
            pty_type(walker->pty, (char[]){step_keys[walker->key_count++ % 2][way], 0});
        }
    }
    walker->typed_tile = tile;
    walker->typed_ms = clock_now_ms();
}

static void walk(Outing *outing) {
    const World *world = outing->witness.world;
    for (int seat = 0; seat < HEROES_MAX; seat++) {
        Walker *walker = &outing->walkers[seat];
        if (walker->pty == NULL) {
            continue;
        }
        pty_idle(walker->pty, 1);
        witness_update(&outing->witness);
        const Hero *hero = &world->heroes[seat];
        const bool has_stepped = body_is_on_centre(hero_body(hero)) &&
                                 !point_equals(hero_tile(hero), walker->typed_tile);
        if (world->floor.id.depth == 1 &&
            (has_stepped || clock_now_ms() - walker->typed_ms >= RETYPE_MS)) {
            type_step(walker, world, hero_tile(hero));
        }
    }
}

typedef struct {
    Outing *outing;
    bool (*holds)(const Outing *outing);
} Goal;

static bool walks_to_goal(Pty *pty, const void *context) {
    (void)pty;
    const Goal *goal = context;
    walk(goal->outing);
    return goal->holds(goal->outing);
}

static void walk_until(Outing *outing, bool (*holds)(const Outing *outing), const char *what) {
    pty_await(outing->walkers[HEROES_MAX - 1].pty, walks_to_goal, &(Goal){outing, holds}, what);
}

static bool all_play(const Outing *outing) {
    bool all = outing->witness.world->run.tick > 0;
    for (int seat = 0; seat < HEROES_MAX; seat++) {
        all &= !witness_sees_away(&outing->witness, seat);
    }
    return all;
}

static bool victim_is_saved(const Outing *outing) {
    const Store store = visitor_store(&outing->walkers[KILLED_SEAT].visitor);
    Problem ignored;
    return runs_peek(&store, 1, &ignored).record.tick > 0;
}

static bool victim_is_away(const Outing *outing) {
    return witness_sees_away(&outing->witness, KILLED_SEAT);
}

static bool has_key(const Outing *outing) {
    return !exit_is_locked(outing->witness.world);
}

static bool is_on_second_floor(const Outing *outing) {
    return outing->witness.world->floor.id.depth == 2;
}

static void kill_game_of(const Visitor *visitor) {
    const Connections connections = connections_list(visitor->hall->root.text);
    int killed = 0;
    for (int i = 0; i < connections.count; i++) {
        if (text_is(text_of(connections.all[i].key.text), visitor->key.text)) {
            killed += kill(connections.all[i].process, SIGKILL) == 0 ? 1 : 0;
        }
    }
    free(connections.all);
    assert_int_equal(killed, 1);
}

static void gather(Outing *outing, const Hall *hall, const Relay *relay) {
    static const char *const heroes[HEROES_MAX] = {"wanderer", "mason", "acrobat", "mason"};
    const int seed = seed_of_shortest_walk();
    for (int seat = 0; seat < HEROES_MAX; seat++) {
        Walker *walker = &outing->walkers[seat];
        const Phrase options = phrase_of("--party 4 --join four --seed %d --no-monsters --hero %s",
                                         seed, heroes[seat]);
        walker->visitor = visitor_named(hall, phrase_of("Walker%d", seat).text);
        hall_hand_over(hall);
        const int port = seat == LAGGING_SEAT ? relay->port : hall->port;
        walker->pty = pty_start(visitor_command(&walker->visitor, port, options.text).text);
        pty_await_text(walker->pty, seat < HEROES_MAX - 1 ? "Waiting for" : "All are here");
    }
    outing->witness = witness_open(hall->root.text, "four");
    assert_int_equal(outing->witness.world->heroes[2].kind, HERO_ACROBAT);
}

static void four_get_to_the_second_floor_despite_lag_and_a_kill(void **state) {
    const Hall *hall = *state;
    Relay *relay = relay_open(hall->port);
    Outing outing = {0};
    gather(&outing, hall, relay);
    relay->delay_ms = LAG_MS / 2;
    walk_until(&outing, all_play, "all playing");
    walk_until(&outing, victim_is_saved, "a save");

    Walker *victim = &outing.walkers[KILLED_SEAT];
    kill_game_of(&victim->visitor);
    pty_free(victim->pty);
    victim->pty = NULL;
    walk_until(&outing, victim_is_away, "the rest playing on");
    victim->pty = visitor_connect(&victim->visitor, "");
    pty_await_text(victim->pty, "You stand aside");
    walk_until(&outing, all_play, "the return");
    walk_until(&outing, has_key, "the key");
    walk_until(&outing, is_on_second_floor, "the second floor");

    Receiver watcher = visitor_follow(&outing.walkers[2].visitor);
    assert_int_equal(watcher.hero_index, 2);
    witness_update(&outing.witness);
    assert_true(world_hash(watcher.world) == outing.witness.hashes[watcher.world->run.tick]);
    receiver_free(&watcher);

    for (int seat = 0; seat < HEROES_MAX; seat++) {
        Walker *walker = &outing.walkers[seat];
        const Store store = visitor_store(&walker->visitor);
        pty_await_text(walker->pty, "floor 2");
        pty_type(walker->pty, "\003");
        assert_int_equal(pty_await_exit(walker->pty), 0);
        pty_free(walker->pty);
        assert_int_equal(stored_record(&store, 1).depth, 2);
        witness_update(&outing.witness);
        witness_check_copy(&outing.witness, &store, 1);
    }
    witness_close(&outing.witness);
    relay_close(relay);
}

static void give_up(Pty *pty) {
    pty_type(pty, "q");
    pty_choose(pty, "Give up");
    pty_await_text(pty, "You leave for good");
    pty_choose(pty, "Give up");
    pty_await_text(pty, "1st among parties of 2");
}

static void a_partys_seed_is_secret_until_its_run_is_over_for_all(void **state) {
    const Visitor ann = visitor_named(*state, "Ann");
    const Visitor bob = visitor_named(*state, "Bob");
    Pty *first = visitor_connect(&ann, "--party 2 --join two");
    pty_await_text(first, "Waiting for 1");
    Pty *second = visitor_connect(&bob, "--party 2 --join two");
    pty_await_text(first, "All are here");
    pty_await_text(second, "All are here");
    give_up(first);
    const Store store = visitor_store(&ann);
    const Phrase seed = phrase_of("%" PRIu64, stored_record(&store, 1).seed);
    pty_choose(first, "Replays");
    pty_await_text(first, "seed secret. Party: Ann, Bob");
    pty_type(first, "\033");
    pty_await_text(first, "Daily dungeon");
    pty_choose(first, "Scores");
    while (!pty_shows(first, "parties of 2")) {
        pty_await_effect(first, "l");
    }
    pty_await_text(first, "seed secret");
    assert_false(pty_has_received(first, phrase_of("%.7s", seed.text).text));

    const Visitor eve = visitor_named(*state, "Eve");
    Pty *stranger = visitor_connect(&eve, "--join two");
    assert_int_equal(pty_await_exit(stranger), 2);
    assert_true(pty_has_received(stranger, "is full"));
    pty_free(stranger);

    give_up(second);
    pty_type(first, "\033");
    pty_await_text(first, "Daily dungeon");
    pty_choose(first, "Replays");
    pty_await_text(first, seed.text);
    pty_free(first);
    pty_free(second);
}

static void a_new_connection_takes_the_old_ones_seat_in_a_lobby(void **state) {
    const Visitor cat = visitor_named(*state, "Cat");
    Pty *old = visitor_connect(&cat, "--party 2 --join again");
    pty_await_text(old, "Waiting for 1");
    Pty *new = visitor_connect(&cat, "--party 2 --join again"); // Nobody answers the old one.
    pty_await_text(new, "Waiting for 1");
    pty_await_text(old, "taken over");
    pty_free(old);
    pty_free(new);
}

static void admin(const Hall *hall, const char *words) {
    // The leak checker cannot examine a process that has changed its user.
    hall_run(hall, path_of("ASAN_OPTIONS=detect_leaks=0 '%s' admin %s --data-dir data >admin.log",
                           getenv("UNDERHEEL"), words)
                       .text);
}

static void a_seat_follows_its_player_to_a_new_key_and_name(void **state) {
    const Visitor dan = visitor_named(*state, "Dan");
    const Visitor fay = visitor_named(*state, "Fay");
    const Visitor new_key = visitor_unnamed(*state, "spare");
    Pty *first = visitor_connect(&dan, "--party 2 --join moving");
    pty_await_text(first, "Waiting for 1");
    Pty *second = visitor_connect(&fay, "--join moving");
    pty_await_text(first, "All are here");
    pty_await_text(second, "All are here");
    admin(*state, "move Dan spare.pub");
    admin(*state, "rename Fay Faith");
    pty_await_exit(first);
    pty_free(first);

    first = visitor_connect(&dan, "--join moving");
    pty_await_text(first, "Pick the name");
    pty_type(first, "Thief\r");
    pty_await_text(first, "is full");
    pty_free(first);

    first = visitor_connect(&new_key, "--join moving");
    pty_await_text(first, "2 Faith");
    pty_type(first, "q");
    pty_choose(first, "Title");
    pty_await_text(first, "Party: Dan, Faith");
    pty_free(first);
    pty_free(second);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_get_to_the_second_floor_despite_lag_and_a_kill),
        cmocka_unit_test(a_partys_seed_is_secret_until_its_run_is_over_for_all),
        cmocka_unit_test(a_new_connection_takes_the_old_ones_seat_in_a_lobby),
        cmocka_unit_test(a_seat_follows_its_player_to_a_new_key_and_name),
    };
    return cmocka_run_group_tests(tests, open_hall, hall_teardown);
}
