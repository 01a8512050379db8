// People at terminals, through the real ssh and sshd.
#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "../support/hall.h"
#include "../support/runs.h"
#include "../support/worlds.h"
#include "server/quota.h"
#include "underheel/base/duration.h"
#include "underheel/base/phrase.h"
#include "underheel/io/file.h"
#include "underheel/server/connections.h"
#include "underheel/store/scores.h"

static const char gallery[] = "name: Gallery\n[map]\n#@$$$$$$$$.........>#\n";
static const char ballast[300 * 1024];

static void write_own_file(const Visitor *visitor, const char *name, Text text) {
    const Store store = visitor_store(visitor);
    const Path path = store_path(&store, name);
    Problem problem;
    assert_true(file_replace(path.text, text, &problem));
}

// In step pace, so that the tick is known: 4 for each coin.
static Visitor visitor_in_gallery(const Hall *hall, const char *name) {
    const Visitor visitor = visitor_named(hall, name);
    World *world = world_on_level(gallery, 1);
    visitor_give_run(&visitor, world);
    write_own_file(&visitor, "config.ini", text_of("pace = step\nname = Impostor\n"));
    free(world);
    return visitor;
}

static Pty *rejoin(const Visitor *visitor, const char *coins) {
    Pty *pty = visitor_connect(visitor, "");
    pty_await_text(pty, "Paused");
    assert_true(pty_shows(pty, coins));
    return pty;
}

static Pty *rejoin_and_take_coin(const Visitor *visitor, const char *before, const char *after) {
    Pty *pty = rejoin(visitor, before);
    pty_type(pty, " ");
    pty_await_no_text(pty, "Paused");
    pty_idle(pty, 30); // A key in the same burst would be dropped.
    pty_type(pty, "l");
    pty_await_text(pty, after);
    return pty;
}

static int64_t saved_tick(const Visitor *visitor) {
    const Store store = visitor_store(visitor);
    return stored_record(&store, 1).tick;
}

static void await_goodbye(Pty *pty, const char *words) {
    pty_await_text(pty, words);
    assert_int_equal(pty_await_exit(pty), 0);
    pty_assert_restored(pty);
    pty_free(pty);
}

static void a_name_is_picked_once_and_is_unique(void **state) {
    visitor_named(*state, "Zoë");
    const Visitor newcomer = visitor_unnamed(*state, "newcomer");
    Pty *pty = visitor_connect(&newcomer, "--level rings");
    pty_await_text(pty, "Pick the name");
    pty_type(pty, "ZOE\r");
    pty_await_text(pty, "is taken");
    pty_type(pty, "Y\r");
    pty_await_text(pty, "Rings");
    pty_free(pty);

    pty = rejoin(&newcomer, "Rings");
    const Store store = visitor_store(&newcomer);
    assert_string_equal(stored_record(&store, 1).player, "ZOEY");
    pty_free(pty);
}

static void a_run_outlasts_a_dropped_link_a_takeover_and_a_stuck_process(void **state) {
    const Visitor ann = visitor_in_gallery(*state, "Ann");
    pty_free(rejoin_and_take_coin(&ann, "$ 0", "$ 1"));
    Pty *stale = rejoin_and_take_coin(&ann, "$ 1", "$ 2");
    Pty *stuck = rejoin(&ann, "$ 2");
    await_goodbye(stale, "has taken over");
    assert_int_equal(saved_tick(&ann), 8);

    const Connections seated = connections_list(ann.hall->root.text);
    for (int i = 0; i < seated.count; i++) {
        if (strcmp(seated.all[i].key.text, ann.key.text) == 0) {
            kill(seated.all[i].process, SIGSTOP);
        }
    }
    free(seated.all);
    Pty *pty = rejoin(&ann, "$ 2");
    pty_await_exit(stuck);
    pty_free(stuck);

    // One who leaves by choice comes back to the title.
    pty_type(pty, "\003");
    assert_int_equal(pty_await_exit(pty), 0);
    pty_free(pty);
    pty = visitor_connect(&ann, "");
    pty_await_text(pty, "Continue");
    pty_free(pty);
}

static Pty *start_watching(const Visitor *watcher, const char *name) {
    write_own_file(watcher, "config.ini", text_of("ascii = on\n"));
    Pty *pty = visitor_connect(watcher, "");
    pty_await_text(pty, "Watch");
    pty_choose(pty, "Watch");
    pty_await_text(pty, name);
    pty_choose(pty, name);
    return pty;
}

static void two_play_and_one_watches(void **state) {
    const Visitor bea = visitor_in_gallery(*state, "Bea");
    const Visitor cy = visitor_in_gallery(*state, "Cy");
    const Visitor wat = visitor_named(*state, "Wat");
    Pty *first = rejoin_and_take_coin(&bea, "$ 0", "$ 1");
    Pty *second = rejoin_and_take_coin(&cy, "$ 0", "$ 1");
    Pty *watcher = start_watching(&wat, "Cy");
    assert_true(pty_has_received(watcher, "Bea"));
    pty_await_text(watcher, "$ 1");
    pty_resize(watcher, (Point){100, 30});
    pty_type(second, "ll");
    pty_await_text(watcher, "$ 3");
    pty_await_text(watcher, "Watching Cy, who has paused");
    int row = 0;
    const char *screen = pty_screen(watcher);
    for (const char *at = strstr(screen, "Watching"); at > screen; at--) {
        row += *at == '\n' ? 1 : 0;
    }
    assert_true(row >= SCREEN_ROWS);
    assert_false(pty_has_received(watcher, "\xE2"));
    assert_true(pty_has_received(second, "\xE2"));
    pty_idle(first, 20);
    assert_true(pty_shows(first, "$ 1"));

    pty_free(second);
    pty_await_text(watcher, "Waiting for their next run");
    second = rejoin_and_take_coin(&cy, "$ 3", "$ 4");
    pty_await_text(watcher, "$ 4");
    pty_type(watcher, "q");
    pty_await_text(watcher, "Games in progress");
    pty_free(first);
    pty_free(second);
    pty_free(watcher);
}

static bool lists_as_it_stands(Pty *pty, const void *visitor) {
    Receiver receiver = visitor_follow(visitor);
    const Run *run = &receiver.world->run;
    const Phrase figures = phrase_of("%7" PRId64 "%8s", run->score, duration_of(run->tick).text);
    receiver_free(&receiver);
    return pty_shows(pty, figures.text);
}

static void the_list_of_games_keeps_up_and_drops_one_that_is_over(void **state) {
    const Visitor kim = visitor_in_gallery(*state, "Kim");
    const Visitor lee = visitor_named(*state, "Lee");
    Pty *player = rejoin_and_take_coin(&kim, "$ 0", "$ 1");
    Pty *watcher = visitor_connect(&lee, "");
    pty_await_text(watcher, "Watch");
    pty_choose(watcher, "Watch");
    pty_await_text(watcher, "Kim");
    pty_type(player, "lllllll");
    pty_await_text(player, "$ 8");
    pty_await(watcher, lists_as_it_stands, &kim, "the present score and time");
    assert_true(pty_shows(watcher, "0:01"));

    pty_type(player, "llllllllll");
    pty_await_text(player, "Seed");
    pty_await_no_text(watcher, "Kim");
    pty_free(watcher);
    pty_free(player);
}

static void suspend_challenge(const Store *store, const char *name) {
    RunRecord record = {.player = "Fay", .is_challenge = true};
    text_copy_printable(record.level, sizeof record.level, text_of(name));
    autosave_close(autosave_on_level(store, "#@>#\n", record));
    store_set_flag(store, "in-run");
}

static void rejoin_and_win(const Visitor *visitor) {
    Pty *pty = rejoin(visitor, "$ 0");
    pty_type(pty, " l");
    pty_await_text(pty, "Seed");
    pty_type(pty, "\003");
    pty_await_exit(pty);
    pty_free(pty);
}

static void only_a_score_that_verifies_is_ranked(void **state) {
    const Visitor fay = visitor_named(*state, "Fay");
    const Store store = visitor_store(&fay);
    write_own_file(&fay, "config.ini", text_of("pace = step\n"));
    suspend_challenge(&store, "Honest");
    rejoin_and_win(&fay);

    suspend_challenge(&store, "Forged");
    const Path path = runs_recording_path(&store, 2, 1);
    Buffer recording = {0};
    Problem problem;
    assert_true(file_read(path.text, PATH_MAX, &recording, &problem));
    strchr(recording.bytes, '>')[0] = '$';
    assert_true(file_replace(path.text, buffer_text(&recording), &problem));
    buffer_free(&recording);
    rejoin_and_win(&fay);

    const ScoreQuery query = {.table = TABLE_BEST_TIMES, .run_class = CLASS_STEP, .most_rows = 9};
    const Scores scores = stored_scores(&store, query);
    assert_int_equal(stored_record(&store, 2).status, STATUS_WON);
    assert_int_equal(scores.count, 1);
    assert_string_equal(scores.all[0].record.level, "Honest");
    free(scores.all);
}

static void a_full_player_can_finish_a_run_but_start_none(void **state) {
    const Visitor gus = visitor_in_gallery(*state, "Gus");
    write_own_file(&gus, "runs/1/ballast", (Text){ballast, sizeof ballast});
    Pty *pty = visitor_connect(&gus, "--seed 3");
    pty_await_text(pty, "is full of suspended runs");
    pty_choose(pty, "Continue");
    pty_await_text(pty, "Gallery");
    pty_free(pty);
}

static void a_path_is_no_terminal_type(void **state) {
    const Visitor hal = visitor_in_gallery(*state, "Hal");
    hall_hand_over(*state);
    const Path command = visitor_command(&hal, hal.hall->port, "");
    const Path line = path_of("TERM='../d/dumb' %s", command.text);
    Pty *pty = pty_start(line.text);
    pty_await_text(pty, "Gallery");
    pty_free(pty);
}

static void stopping_the_server_saves_and_tells_its_players(void **state) {
    const Visitor ida = visitor_in_gallery(*state, "Ida");
    Pty *pty = rejoin_and_take_coin(&ida, "$ 0", "$ 1");
    hall_stop(*state);
    assert_int_equal(saved_tick(&ida), 4);
    await_goodbye(pty, "The server is stopping");
}

TEST(an_idle_player_is_saved_and_dropped) {
    Hall *hall = hall_open("--idle 3");
    const Visitor joe = visitor_in_gallery(hall, "Joe");
    await_goodbye(rejoin_and_take_coin(&joe, "$ 0", "$ 1"), "idle for too long");
    const Store store = visitor_store(&joe);
    assert_true(store_has_flag(&store, "in-run"));
    assert_int_equal(saved_tick(&joe), 4);
    hall_free(hall);
}

static bool is_paused_by_flood(Pty *pty, const void *visitor) {
    enum { CAP_BYTES = 256 * 1024, SLACK_BYTES = 64 * 1024 };
    const Store store = visitor_store(visitor);
    assert_in_range(quota_run_bytes(&store, &(RunRecord){.id = 1}), 0, CAP_BYTES + SLACK_BYTES);
    pty_type(pty, "llllllllllllllllhhhhhhhhhhhhhhhhllllllllllllllllhhhhhhhhhhhhhhhh");
    return pty_shows(pty, "Paused");
}

static void a_flood_of_keys_stays_within_the_disk_cap(void **state) {
    const Visitor max = visitor_named(*state, "Max");
    World *world = world_on_level("#@$...................#\n", 1);
    visitor_give_run(&max, world);
    free(world);
    write_own_file(&max, "config.ini", text_of("pace = step\n"));
    Pty *pty = rejoin_and_take_coin(&max, "$ 0", "$ 1");
    write_own_file(&max, "runs/1/old" FILM_SUFFIX, (Text){ballast, 200 * 1024UL});
    pty_await(pty, is_paused_by_flood, &max, "a pause to make room");
    const Store store = visitor_store(&max);
    assert_in_range(quota_run_bytes(&store, &(RunRecord){.id = 1}), 1, 200 * 1024);
    assert_true(saved_tick(&max) > TICKS_PER_SECOND);
    pty_free(pty);
}

static int open_hall(void **state) {
    *state = hall_open("--max-disk 256");
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_picked_once_and_is_unique),
        cmocka_unit_test(a_run_outlasts_a_dropped_link_a_takeover_and_a_stuck_process),
        cmocka_unit_test(two_play_and_one_watches),
        cmocka_unit_test(the_list_of_games_keeps_up_and_drops_one_that_is_over),
        cmocka_unit_test(only_a_score_that_verifies_is_ranked),
        cmocka_unit_test(a_full_player_can_finish_a_run_but_start_none),
        cmocka_unit_test(a_flood_of_keys_stays_within_the_disk_cap),
        cmocka_unit_test(a_path_is_no_terminal_type),
        cmocka_unit_test(stopping_the_server_saves_and_tells_its_players),
        cmocka_unit_test(an_idle_player_is_saved_and_dropped),
    };
    return cmocka_run_group_tests(tests, open_hall, hall_teardown);
}
