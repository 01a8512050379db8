// Medals, best times and ghosts, as players with real files meet them.
#include <glob.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "../support/cmocka_all.h"
#include "../support/person.h"
#include "../support/scratch.h"
#include "../support/worlds.h"
#include "underheel/base/memory.h"
#include "underheel/io/file.h"
#include "underheel/level/bundle.h"
#include "underheel/level/level_text.h"
#include "underheel/player/player.h"
#include "underheel/saving/discard.h"
#include "underheel/store/track_text.h"

// A lever at the start, spikes to hop, and the exit 40 ticks away.
#define LANE(row)                                                                                  \
    "name: Lane\nlight: lit\nmedals: 4 3 2\n[map]\n" row "\n[things]\nlever 1,0 opens 8,0\n"
static const char lane[] = LANE("@...^.....>");

static int heroes_shown(Person *person) {
    int count = 0;
    for (const char *at = rig_screen(&person->rig, SCREEN_COLUMNS, SCREEN_ROWS); *at != '\0';
         at++) {
        count += *at == '@' ? 1 : 0;
    }
    return count;
}

static void hold(Person *person, Command command, int ticks) {
    for (int i = 0; i < ticks; i++) {
        session_step(person->player.session, i == 0 ? command : command & BUTTONS_HELD);
    }
}

static void start_challenge(Person *person, const char *text) {
    const Pack *pack = pack_from_text(text);
    session_start(
        person->player.session,
        &(RunPlan){.options = {.seed = 1, .depth = 1}, .pack = pack, .is_challenge = true});
    pack_release(pack);
}

static void finish_lane(Person *person) {
    hold(person, BUTTON_ACT, 1);
    hold(person, BUTTON_RIGHT, 8);
    hold(person, BUTTON_RIGHT | BUTTON_JUMP, 32);
    assert_int_equal(session_world(person->player.session)->run.status, STATUS_WON);
}

// In 41 ticks more than the wait.
static void win_lane(Person *person, int wait_ticks) {
    start_challenge(person, lane);
    hold(person, 0, wait_ticks);
    finish_lane(person);
}

static int64_t best_ticks(Person *person, const char *text) {
    Level *level = level_from_text(text);
    LevelBest best = {.fingerprint = level_fingerprint(level)};
    text_copy_printable(best.name, sizeof best.name, text_of(level->info.name));
    player_leave_run(&person->player);
    person->player.backend.read_best_times(&person->player, &best, 1);
    free(level);
    return best.ticks;
}

static void each_try_is_timed_against_the_medals_and_the_best(void **state) {
    Person *ann = person_arrive(*state, ".", GHOST_BEST);
    win_lane(ann, 39);
    person_assert_shows(ann, "Bronze medal. You were 0.20 s short of silver, which is 0:03.00.");
    start_challenge(ann, lane);
    person_assert_shows(ann, "0:00  gold 0:02.00");
    person_assert_shows(ann, "vs your best");
    hold(ann, BUTTON_ACT, 1);
    person_assert_shows(ann, "Gate: 1.56 s ahead of your ghost.");
    hold(ann, BUTTON_RIGHT, 8);
    assert_int_equal(heroes_shown(ann), 2);
    hold(ann, BUTTON_RIGHT | BUTTON_JUMP, 32);
    person_assert_shows(ann, "Gold medal, with 0.36 s to spare.");
    person_assert_shows(ann, "A new best, by 1.56 s.");
    win_lane(ann, 100);
    person_assert_shows(ann, "No medal yet.");
    person_assert_shows(ann, "4.00 s off your best of 0:01.64.");
    assert_int_equal(best_ticks(ann, lane), 41);
    person_leave(ann);
}

static void an_edited_level_starts_a_new_table(void **state) {
    static const char edited[] = LANE("@.$.^.....>");
    Person *ann = person_arrive(*state, ".", GHOST_LEADER);
    win_lane(ann, 0);
    assert_int_equal(best_ticks(ann, edited), 0);
    start_challenge(ann, edited);
    assert_false(rig_shows(&ann->rig, "vs "));
    hold(ann, 0, 5);
    finish_lane(ann);
    assert_int_equal(best_ticks(ann, edited), 46);
    assert_int_equal(ann->player.last_status.rank, 1);
    person_leave(ann);
}

static void a_ghost_leaves_a_danger_in_sight(void **state) {
    Person *ann = person_arrive(*state, ".", GHOST_BEST);
    rig_set(&ann->rig, "ascii", "on");
    win_lane(ann, 0);
    start_challenge(ann, lane);
    hold(ann, 0, 17);
    person_assert_shows(ann, "^@");
    rig_type(&ann->rig, "pllll");
    person_assert_shows(ann, "A ghost, which touches nothing. Spikes");
    rig_set(&ann->rig, "ghost", "off");
    assert_int_equal(heroes_shown(ann), 1);
    person_leave(ann);
}

static void on_a_server_each_has_a_best_and_can_race_the_leader(void **state) {
    Person *ann = person_arrive(*state, "players/Ann", GHOST_BEST);
    win_lane(ann, 0);
    person_leave(ann);
    Person *bob = person_arrive(*state, "players/Bob", GHOST_BEST);
    assert_int_equal(best_ticks(bob, lane), 0);
    start_challenge(bob, lane);
    assert_false(rig_shows(&bob->rig, "vs "));
    rig_set(&bob->rig, "ghost", "leader");
    person_assert_shows(bob, "vs Ann");
    hold(bob, 0, 25);
    finish_lane(bob);
    person_assert_shows(bob, "You were 1.00 s behind Ann.");
    assert_int_equal(best_ticks(bob, lane), 66);
    person_leave(bob);
}

static void a_resumed_try_races_on_and_leaves_a_whole_ghost(void **state) {
    Person *ann = person_arrive(*state, ".", GHOST_BEST);
    win_lane(ann, 50);
    start_challenge(ann, lane);
    hold(ann, BUTTON_ACT, 1);
    hold(ann, BUTTON_RIGHT, 8);
    person_leave(ann);
    ann = person_arrive(*state, ".", GHOST_BEST);
    Problem problem;
    assert_true(player_resume(&ann->player, 0, &problem));
    assert_int_equal(heroes_shown(ann), 2);
    hold(ann, BUTTON_RIGHT | BUTTON_JUMP, 32);
    start_challenge(ann, lane);
    hold(ann, 0, 8);
    for (int tick = 8; tick < 41; tick++, hold(ann, 0, 1)) {
        assert_int_equal(heroes_shown(ann), 2);
    }
    hold(ann, BUTTON_ACT, 1);
    person_assert_shows(ann, "Gate: 1.64 s behind your ghost.");
    person_leave(ann);
}

static void remove_in(const char *root, const char *name) {
    Problem problem;
    const Path path = path_of("%s/%s", root, name);
    assert_true(unlink(path.text) == 0 || file_remove_folder(path.text, &problem));
}

static void assert_has_time_and_ghost(const char *root) {
    Person *ann = person_arrive(root, ".", GHOST_BEST);
    assert_int_equal(best_ticks(ann, lane), 41);
    start_challenge(ann, lane);
    person_assert_shows(ann, "vs your best");
    person_leave(ann);
}

static void a_time_and_its_ghost_are_rebuilt_from_the_run_and_outlast_it(void **state) {
    Person *ann = person_arrive(*state, ".", GHOST_BEST);
    win_lane(ann, 0);
    win_lane(ann, 9);
    person_leave(ann);
    remove_in(*state, "ghosts");
    remove_in(*state, "scores.sqlite");
    remove_in(*state, "scores.jsonl");
    assert_has_time_and_ghost(*state);
    const Store store = {.root = *state, .player_folder = "."};
    Problem problem;
    assert_true(discard_delete(&store, 1, &problem) && discard_delete(&store, 2, &problem));
    assert_has_time_and_ghost(*state);
}

static void assert_ghost_refused(const char *root, Text contents) {
    glob_t found;
    Problem problem;
    assert_int_equal(glob(path_of("%s/ghosts/*", root).text, 0, NULL, &found), 0);
    assert_true(file_write(found.gl_pathv[0], contents, &problem));
    globfree(&found);
    Person *ann = person_arrive(root, ".", GHOST_BEST);
    start_challenge(ann, lane);
    person_assert_shows(ann, "No ghost: it is damaged");
    hold(ann, 0, 9);
    assert_int_equal(heroes_shown(ann), 1);
    assert_int_equal(best_ticks(ann, lane), 41);
    person_leave(ann);
}

static void a_damaged_or_oversized_ghost_is_refused(void **state) {
    Person *ann = person_arrive(*state, ".", GHOST_BEST);
    win_lane(ann, 0);
    person_leave(ann);
    remove_in(*state, "runs/1");
    assert_ghost_refused(*state, text_of("nonsense"));

    const size_t size = 4 * (size_t)TRACK_MOST_BYTES;
    Bytef *zeros = memory_zeroed(size, 1);
    Bytef *packed = memory_zeroed(size, 1);
    uLongf length = size;
    assert_int_equal(compress(packed, &length, zeros, size), Z_OK);
    assert_ghost_refused(*state, (Text){(const char *)packed, length});
    free(zeros);
    free(packed);
}

static void start_daily(Person *person, int depth) {
    person->player.backend.start_daily(&person->player, (RunOptions){.depth = depth}, false);
}

static void give_up(Person *person) {
    person->player.backend.run_given_up(&person->player);
}

static void a_daily_has_no_ghost_until_the_players_own_try_is_over(void **state) {
    Person *ann = person_arrive(*state, "players/Ann", GHOST_LEADER);
    start_daily(ann, 1);
    hold(ann, 0, 5);
    give_up(ann);
    person_leave(ann);

    Person *bob = person_arrive(*state, "players/Bob", GHOST_LEADER);
    Ghost ghost = {0};
    for (int sitting = 0; sitting < 2; sitting++) {
        start_daily(bob, 1);
        assert_false(bob->player.backend.find_ghost(&bob->player, &ghost));
        hold(bob, 0, 1);
        player_leave_run(&bob->player);
    }
    start_daily(bob, 1);
    give_up(bob);
    start_daily(bob, 1);
    person_assert_shows(bob, "Unranked  vs Ann");
    rig_set(&bob->rig, "ghost", "best");
    person_assert_shows(bob, "vs your best");
    person_leave(bob);
}

// At home a daily can be practised before the try, and in the middle of it.
static void practice_has_no_ghost_while_the_try_is_open(void **state) {
    Person *ann = person_arrive(*state, "players/Ann", GHOST_LEADER);
    ann->player.hosting = (Hosting){0};
    start_daily(ann, 1);
    give_up(ann);
    person_leave(ann);

    Person *bob = person_arrive(*state, ".", GHOST_LEADER);
    Ghost ghost = {0};
    for (int has_begun = 0; has_begun <= 1; has_begun++) {
        start_daily(bob, 2);
        person_assert_shows(bob, "Your try is still open");
        assert_false(bob->player.backend.find_ghost(&bob->player, &ghost));
        start_daily(bob, 1);
    }
    give_up(bob);
    start_daily(bob, 2);
    person_assert_shows(bob, "vs Ann");
    person_leave(bob);
}

static void a_win_from_the_first_release_is_a_best_time(void **state) {
    // Without its settings, which slow play down: each pace has its own medals.
    const Path copy = path_of("cd '%s' && cp -R \"$TESTS/stored/format-1/.\" . && rm -f config.ini",
                              (const char *)*state);
    assert_int_equal(system(copy.text), 0); // NOLINT(cert-env33-c)
    Person *zoe = person_arrive(*state, ".", GHOST_BEST);
    const BundledFolder challenges = bundle_folder("challenges");
    int rings = 0;
    while (strstr(challenges.files[rings].name, "rings") == NULL) {
        rings++;
    }
    assert_int_equal(best_ticks(zoe, challenges.files[rings].text.start), 504);
    assert_int_equal(best_ticks(zoe, challenges.files[0].text.start), 0);
    person_leave(zoe);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_try_is_timed_against_the_medals_and_the_best),
        scratch_test(a_win_from_the_first_release_is_a_best_time),
        scratch_test(an_edited_level_starts_a_new_table),
        scratch_test(a_ghost_leaves_a_danger_in_sight),
        scratch_test(on_a_server_each_has_a_best_and_can_race_the_leader),
        scratch_test(a_resumed_try_races_on_and_leaves_a_whole_ghost),
        scratch_test(a_time_and_its_ghost_are_rebuilt_from_the_run_and_outlast_it),
        scratch_test(a_damaged_or_oversized_ghost_is_refused),
        scratch_test(a_daily_has_no_ghost_until_the_players_own_try_is_over),
        scratch_test(practice_has_no_ghost_while_the_try_is_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
