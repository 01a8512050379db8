// The parts of hosting that need no sshd.
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "../support/runs.h"
#include "../support/scratch.h"
#include "../support/worlds.h"
#include "server/names.h"
#include "server/program.h"
#include "server/quota.h"
#include "server/receiver.h"
#include "underheel/game/run.h"
#include "underheel/io/file.h"
#include "underheel/party/party.h"
#include "underheel/server/address.h"
#include "underheel/server/broadcast.h"
#include "underheel/server/connections.h"

static void names_are_plain_and_unlike_each_other(void **state) {
    const struct {
        const char *typed;
        const char *kept; // Or NULL, and then:
        const char *refusal;
    } tries[] = {
        {"Jose\u0301", "José", NULL},
        {"JOSÉ", NULL, "taken"},
        {"ｊｏｓｅ", NULL, "taken"},
        {"Jo\u200Cse", NULL, "taken"},
        {"Jo\u200Bse", NULL, "only letters"},
        {"علی\u200Cرضا", "علی\u200Cرضا", NULL},
        {"J.o-s e", NULL, "taken"},
        {"J\u043Ese", NULL, "one alphabet"},
        {"Straße", "Straße", NULL},
        {"STRASSE", NULL, "taken"},
        {"Оля", "Оля", NULL},
        {"小明", "小明", NULL},
        {"", NULL, "needs a letter"},
        {"..", NULL, "needs a letter"},
        {"../x", NULL, "only letters"},
        {"a\033[2J", NULL, "only letters"},
        {"\xFF", NULL, "only letters"},
        {"Fourteen chars", NULL, "too long"},
    };
    for (int i = 0; i < COUNT_OF(tries); i++) {
        const Path home = path_of("players/%d", i);
        const Store store = {.root = *state, .player_folder = home.text};
        char name[PLAYER_NAME_SIZE];
        Problem problem = {0};
        name_claim(&store, text_of(tries[i].typed), name, &problem);
        name_load(&store, name);
        assert_string_equal(name, tries[i].kept != NULL ? tries[i].kept : "");
        assert_true(tries[i].kept != NULL || strstr(problem.message, tries[i].refusal) != NULL);
    }
}

TEST(an_address_without_a_host_is_loopback) {
    const char *const forms[] = {"0", ":0", "127.0.0.1:0", "[127.0.0.1]:0"};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        Address address;
        Problem problem;
        assert_true(address_choose(forms[i], &address, &problem));
        assert_string_equal(address.host, "127.0.0.1");
        assert_true(address.is_loopback && !address.is_everywhere && address.port > 0);
    }
}

static bool exists(Path path) {
    return access(path.text, F_OK) == 0;
}

static void room_is_made_from_films_then_finished_runs_never_suspended_ones(void **state) {
    const Store store = {.root = *state, .player_folder = "players/ann"};
    const struct {
        RunClass run_class;
        int ticks;
    } runs[] = {{CLASS_LIVE, 99}, {CLASS_UNRANKED, 99}, {CLASS_LIVE, 1}, {CLASS_UNRANKED, 99}};
    for (int i = 0; i < COUNT_OF(runs); i++) {
        Autosave *autosave =
            autosave_on_level(&store, short_level, (RunRecord){.run_class = runs[i].run_class});
        autosave_hold(autosave, BUTTON_RIGHT, runs[i].ticks);
        autosave_close(autosave);
    }
    const int64_t plenty = 1 << 30;
    const int64_t used = plenty - quota_make_room(&store, plenty).room_bytes;
    assert_true(exists(runs_film_path(&store, 1, 1, 0)));

    assert_false(quota_make_room(&store, used * 4 / 3 - 8).has_removed);
    assert_false(exists(runs_film_path(&store, 1, 1, 0)));
    assert_true(exists(runs_film_path(&store, 2, 1, 0)));

    assert_true(quota_make_room(&store, used).has_removed);
    assert_false(exists(store_run_folder(&store, 2)));
    assert_true(exists(store_run_folder(&store, 1)));

    assert_true(quota_make_room(&store, 1).room_bytes < 0);
    assert_false(exists(store_run_folder(&store, 1)));
    assert_int_equal(stored_record(&store, 3).tick, 1);
    assert_true(exists(runs_recording_path(&store, 3, 1)));
    assert_true(exists(store_run_folder(&store, 4)));
}

static void best_times_on_own_levels_go_before_scores_and_challenges_after(void **state) {
    enum { SCORE_RUN = 1, CHALLENGE_RUN, OWN_LEVEL_RUN, NEWEST_RUN, PLENTY = 1 << 30 };
    const Store store = {.root = *state, .player_folder = "players/ann"};
    for (int id = SCORE_RUN; id <= NEWEST_RUN; id++) {
        const RunRecord level = {.level = "Ledge",
                                 .level_fingerprint = (uint64_t)id,
                                 .is_challenge = true,
                                 .is_from_file = id == OWN_LEVEL_RUN};
        Autosave *autosave =
            autosave_on_level(&store, short_level, id == SCORE_RUN ? (RunRecord){0} : level);
        autosave_hold(autosave, BUTTON_RIGHT, 99);
        autosave_close(autosave);
    }
    const int order[] = {OWN_LEVEL_RUN, SCORE_RUN, CHALLENGE_RUN};
    for (int i = 0; i < COUNT_OF(order); i++) {
        assert_true(exists(store_run_folder(&store, order[i])));
        Quota quota = {0};
        for (int tries = 0; tries <= NEWEST_RUN && !quota.has_removed; tries++) {
            const int64_t used = PLENTY - quota_make_room(&store, PLENTY).room_bytes;
            quota = quota_make_room_for(&store, used, 1, true);
        }
        assert_false(exists(store_run_folder(&store, order[i])));
    }
}

static void a_partys_log_is_shared_out_among_its_members_caps(void **state) {
    enum { LOG_BYTES = 1 << 20, PLENTY = 1 << 30 };
    const Store store = {.root = *state, .player_folder = "players/ann"};
    const RunRecord record = {.party = {.id = 1, .size = 2}};
    Autosave *autosave = autosave_on_level(&store, short_level, record);
    autosave_hold(autosave, BUTTON_RIGHT, 1);
    autosave_close(autosave);
    const int64_t room_bytes = quota_make_room(&store, PLENTY).room_bytes;

    Problem problem;
    Party *party = party_open(store.root, record.party.id, &problem);
    assert_int_equal(posix_fallocate(party->log_fd, 0, LOG_BYTES), 0);
    party_close(party);
    assert_in_range(room_bytes - quota_make_room(&store, PLENTY).room_bytes, LOG_BYTES / 2,
                    LOG_BYTES * 3 / 4);
    assert_in_range(quota_run_bytes(&store, &record), LOG_BYTES / 2, LOG_BYTES * 3 / 4);
}

typedef struct {
    Broadcast broadcast;
    World *world;
    Receiver receiver;
} Studio;

static void tune_in(Studio *studio, const char *root) {
    receiver_connect(&studio->receiver, root, &(KeyId){"key"});
    broadcast_accept(&studio->broadcast, studio->world);
    receiver_read(&studio->receiver);
    assert_int_equal(studio->receiver.state, RECEIVER_LIVE);
}

static void play_tick(Studio *studio) {
    Events events;
    run_step(studio->world, commands_for(0, BUTTON_RIGHT), &events);
    broadcast_add(&studio->broadcast, commands_for(0, BUTTON_RIGHT), studio->world);
    broadcast_flush(&studio->broadcast, studio->world);
}

static void a_watcher_that_lags_or_differs_is_dropped(void **state) {
    const Path folder = path_of("%s/" SLOTS_FOLDER, (const char *)*state);
    Problem problem;
    assert_true(file_make_folders(folder.text, &problem));
    Studio studio = {{.listener = -1}, world_on_level("#@$$#\n", 1), receiver_create()};
    broadcast_open(&studio.broadcast, *state, &(KeyId){"key"});
    tune_in(&studio, *state);
    for (int tick = 0; tick < 1000000 && studio.broadcast.watcher_count > 0; tick++) {
        play_tick(&studio);
    }
    receiver_read(&studio.receiver);
    assert_int_equal(studio.receiver.state, RECEIVER_DISCONNECTED);

    tune_in(&studio, *state);
    play_tick(&studio);
    receiver_read(&studio.receiver);
    assert_int_equal(world_hash(studio.receiver.world), world_hash(studio.world));

    studio.world->run.score++;
    play_tick(&studio);
    receiver_read(&studio.receiver);
    assert_int_equal(studio.receiver.state, RECEIVER_INCOMPATIBLE);
    receiver_free(&studio.receiver);
    broadcast_close(&studio.broadcast);
    free(studio.world);
}

static void a_watcher_is_handed_each_new_floor(void **state) {
    const Path folder = path_of("%s/" SLOTS_FOLDER, (const char *)*state);
    Problem problem;
    assert_true(file_make_folders(folder.text, &problem));
    Studio studio = {{.listener = -1}, world_on_level("#@>#\n", 1), receiver_create()};
    studio.world->run.single_level = false;
    broadcast_open(&studio.broadcast, *state, &(KeyId){"key"});
    tune_in(&studio, *state);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        play_tick(&studio);
        receiver_read(&studio.receiver);
        assert_int_equal(studio.receiver.state, RECEIVER_LIVE);
        assert_int_equal(world_hash(studio.receiver.world), world_hash(studio.world));
    }
    assert_int_equal(studio.receiver.world->floor.id.depth, 2);
    receiver_free(&studio.receiver);
    broadcast_close(&studio.broadcast);
    free(studio.world);
}

static void a_program_is_sought_in_the_path_and_then_in_the_usual_folders(void **state) {
    const char *folder = *state;
    const Path own = path_of("%s/sshd", folder);
    const Path old_path = path_of("%s", getenv("PATH"));
    Problem problem;
    assert_true(file_write(own.text, text_of(""), &problem));
    setenv("PATH", path_of("/nowhere::%s", folder).text, 1);
    assert_string_not_equal(program_find("sshd").text, own.text);
    assert_int_equal(access(program_find("sshd").text, X_OK), 0);
    assert_int_equal(chmod(own.text, S_IRWXU), 0);
    assert_string_equal(program_find("sshd").text, own.text);
    assert_int_not_equal(access(program_find("no-such-program").text, F_OK), 0);
    setenv("PATH", old_path.text, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(names_are_plain_and_unlike_each_other),
        cmocka_unit_test(an_address_without_a_host_is_loopback),
        scratch_test(a_partys_log_is_shared_out_among_its_members_caps),
        scratch_test(room_is_made_from_films_then_finished_runs_never_suspended_ones),
        scratch_test(best_times_on_own_levels_go_before_scores_and_challenges_after),
        scratch_test(a_program_is_sought_in_the_path_and_then_in_the_usual_folders),
        scratch_test(a_watcher_is_handed_each_new_floor),
        scratch_test(a_watcher_that_lags_or_differs_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
