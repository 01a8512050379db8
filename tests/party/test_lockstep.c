// The log and the lockstep, with every member in this one process, and a pretend clock.
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "../support/scratch.h"
#include "../support/worlds.h"
#include "underheel/base/array.h"
#include "underheel/game/run.h"
#include "underheel/io/file.h"
#include "underheel/party/lockstep.h"
#include "underheel/store/party_folders.h"

enum { PARTY_ID = 7, SIZE = 3, START_MS = 1000000 };

static const RunOptions options = {.seed = 3, .depth = 1, .companions = SIZE - 1};

typedef struct {
    Party *party;
    Lockstep *lockstep;
    World *world;
    Commands last;
} Process;

static void append(Party *party, Entry entry) {
    Problem problem;
    assert_true(party_append(party, &entry, &problem));
    party_read(party);
}

static Party *open_party(const char *root) {
    Problem problem;
    Party *party = party_open(root, PARTY_ID, &problem);
    assert_non_null(party);
    return party;
}

static void start_party(const char *root, int rules) {
    Party *party = open_party(root);
    append(party, (Entry){.kind = ENTRY_TERMS,
                          .terms = {.word = {"word"}, .options = options, .rules = rules}});
    append(party, (Entry){.kind = ENTRY_START});
    party_close(party);
}

// With NULL for `world`, from the first tick.
static Process enter(const char *root, int seat, World *world) {
    Process process = {.party = open_party(root), .world = world != NULL ? world : world_create()};
    if (world == NULL) {
        run_start(process.world, &options, NULL);
    }
    Problem problem;
    process.party->seat = seat;
    process.lockstep = lockstep_open(process.party, process.world, &problem);
    assert_non_null(process.lockstep);
    return process;
}

static World *leave_with_world(Process *process) {
    lockstep_close(process->lockstep);
    party_close(process->party);
    return process->world;
}

static void leave(Process *process) {
    free(leave_with_world(process));
}

static void follow(Process *process, int64_t now_ms) {
    LockstepNext next = LOCKSTEP_TICK;
    while (process->world->run.status == STATUS_PLAYING &&
           (next = lockstep_next(process->lockstep, process->world, now_ms, &process->last)) ==
               LOCKSTEP_TICK) {
        Events events;
        run_step(process->world, process->last, &events);
    }
    assert_int_not_equal(next, LOCKSTEP_DIVERGED);
}

static void offer(const Process *process, Attendance attendance, Command command) {
    lockstep_offer(process->lockstep, (Offer){process->world->run.tick, attendance, command});
}

static void decide(const Process *process, int64_t now_ms) {
    Problem problem;
    assert_true(lockstep_decide(process->lockstep, process->world, now_ms, &problem));
}

static void play(Process *process, Command command, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        offer(process, ATTENDANCE_PLAYING, command);
        decide(process, START_MS);
        follow(process, START_MS);
    }
}

static bool is_woken(const Process *process) {
    return poll(&(struct pollfd){.fd = lockstep_fd(process->lockstep), .events = POLLIN}, 1, 0) > 0;
}

// Any member may be stopped between any two steps, for any time.
static void all_agree_however_their_steps_interleave(void **state) {
    start_party(*state, RULES_NUMBER);
    Process all[SIZE];
    for (int seat = 0; seat < SIZE; seat++) {
        all[seat] = enter(*state, seat, NULL);
    }
    Random random = {1};
    for (int step = 0; step < 3000 && all[0].world->run.status == STATUS_PLAYING; step++) {
        Process *process = &all[random_below(&random, SIZE)];
        const int action = random_below(&random, 3);
        if (action == 0) {
            follow(process, START_MS);
        } else if (action == 1) {
            offer(process, ATTENDANCE_PLAYING, restless_command(&random, 0));
        } else if (process->world->run.status == STATUS_PLAYING) {
            decide(process, START_MS);
        }
    }
    for (int seat = 0; seat < SIZE; seat++) {
        follow(&all[seat], START_MS);
        assert_true(all[seat].world->run.tick > 100);
        assert_true(world_hash(all[seat].world) == world_hash(all[0].world));
    }
    for (int seat = 0; seat < SIZE; seat++) {
        leave(&all[seat]);
    }
}

static void a_late_member_stands_still_and_a_silent_one_is_away(void **state) {
    start_party(*state, RULES_NUMBER);
    Process ann = enter(*state, 0, NULL);
    Process bob = enter(*state, 1, NULL);
    offer(&bob, ATTENDANCE_PLAYING, BUTTON_LEFT | BUTTON_ACT);
    play(&ann, BUTTON_UP, 1);
    assert_true(
        commands_equal(ann.last, (Commands){{BUTTON_UP, BUTTON_LEFT | BUTTON_ACT, BUTTON_AWAY}}));
    play(&ann, 0, 1);
    assert_int_equal(commands_get(ann.last, 1), 0);
    play(&ann, 0, 4);
    assert_int_equal(commands_get(ann.last, 1), BUTTON_AWAY);

    follow(&bob, START_MS);
    offer(&bob, ATTENDANCE_PLAYING, BUTTON_DOWN);
    play(&ann, 0, 1);
    assert_int_equal(commands_get(ann.last, 1), BUTTON_DOWN);
    leave(&ann);
    leave(&bob);
}

static void an_absent_member_is_woken_only_by_the_end(void **state) {
    start_party(*state, RULES_NUMBER);
    Process ann = enter(*state, 0, NULL);
    Process bob = enter(*state, 1, NULL);
    Process cat = enter(*state, 2, NULL);
    offer(&bob, ATTENDANCE_ABSENT, 0);
    offer(&cat, ATTENDANCE_WATCHING, 0);
    play(&ann, 0, 3);
    assert_false(is_woken(&bob));
    assert_true(is_woken(&cat));
    assert_true(lockstep_deadline_ms(cat.lockstep, START_MS) == CLOCK_NEVER);
    lockstep_end(ann.lockstep);
    assert_true(is_woken(&bob));
    assert_true(party_is_over(*state, PARTY_ID));
    leave(&ann);
    leave(&bob);
    leave(&cat);
}

// The member presses a key every millisecond, beside one who never answers.
static void keys_show_within_a_tick_and_never_speed_the_clock_up(void **state) {
    enum { SECONDS = 4 };
    start_party(*state, RULES_NUMBER);
    Process stopped = enter(*state, 0, NULL);
    Process ann = enter(*state, 1, NULL);
    offer(&stopped, ATTENDANCE_PLAYING, 0);
    int64_t shown_ms = START_MS;
    for (int64_t now_ms = START_MS; now_ms < START_MS + SECONDS * MS_PER_SECOND; now_ms++) {
        lockstep_hurry(ann.lockstep);
        offer(&ann, ATTENDANCE_PLAYING, 0);
        if (lockstep_deadline_ms(ann.lockstep, now_ms) <= now_ms) {
            decide(&ann, now_ms);
            follow(&ann, now_ms);
            shown_ms = now_ms;
        }
        assert_true(now_ms - shown_ms < TICK_MS);
    }
    assert_int_equal(ann.world->run.tick, SECONDS * TICKS_PER_SECOND + 1);
    leave(&ann);
    leave(&stopped);
}

static void a_clock_from_before_a_restart_holds_nothing_up(void **state) {
    start_party(*state, RULES_NUMBER);
    Process ann = enter(*state, 0, NULL);
    play(&ann, 0, 1);
    offer(&ann, ATTENDANCE_PLAYING, 0);
    assert_int_equal(lockstep_deadline_ms(ann.lockstep, START_MS), START_MS + TICK_MS);
    assert_int_equal(lockstep_deadline_ms(ann.lockstep, 5000), 5000);
    leave(&ann);
}

static void a_full_disk_stops_the_party_and_loses_nothing(void **state) {
    start_party(*state, RULES_NUMBER);
    Process ann = enter(*state, 0, NULL);
    play(&ann, BUTTON_UP, 5);
    offer(&ann, ATTENDANCE_PLAYING, 0);

    struct rlimit limit;
    Problem problem;
    getrlimit(RLIMIT_FSIZE, &limit);
    (void)signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)ann.party->read_bytes + 10, limit.rlim_max});
    const bool is_logged = lockstep_decide(ann.lockstep, ann.world, START_MS, &problem);
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_false(is_logged);
    assert_true(lockstep_deadline_ms(ann.lockstep, START_MS) > START_MS);

    follow(&ann, START_MS);
    play(&ann, BUTTON_DOWN, 5);
    Process bob = enter(*state, 1, NULL);
    follow(&bob, START_MS);
    assert_int_equal(bob.world->run.tick, 10);
    assert_true(world_hash(bob.world) == world_hash(ann.world));
    leave(&ann);
    leave(&bob);
}

static void go_on_from_first_back(const char *root, World *first, World *second, bool is_ranked) {
    Process ann = enter(root, 0, first);
    play(&ann, BUTTON_DOWN, 5);
    Process bob = enter(root, 1, second);
    follow(&bob, START_MS);
    assert_int_equal(bob.world->run.tick, 25);
    assert_true(world_hash(bob.world) == world_hash(ann.world));
    assert_int_equal(bob.party->state.is_unranked, !is_ranked);
    leave(&ann);
    leave(&bob);
}

static World *play_and_leave(const char *root) {
    start_party(root, RULES_NUMBER);
    Process ann = enter(root, 0, NULL);
    play(&ann, BUTTON_UP, 20);
    return leave_with_world(&ann);
}

static void a_run_goes_on_under_new_rules(void **state) {
    World *world = play_and_leave(*state);
    assert_int_equal(unlink(party_log_path(*state, PARTY_ID).text), 0);
    start_party(*state, RULES_NUMBER + 1);
    go_on_from_first_back(*state, world, NULL, true);
}

static void a_run_outlasts_its_partys_folder_unranked(void **state) {
    World *world = play_and_leave(*state);
    Problem problem;
    assert_true(file_remove_folder(party_folder(*state, PARTY_ID).text, &problem));
    go_on_from_first_back(*state, world, NULL, false);
}

static void a_world_that_differs_is_never_stepped(void **state) {
    free(play_and_leave(*state));
    Process bob = enter(*state, 1, NULL);
    bob.world->run.score++;
    assert_int_equal(lockstep_next(bob.lockstep, bob.world, 0, &bob.last), LOCKSTEP_DIVERGED);
    leave(&bob);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(all_agree_however_their_steps_interleave),
        scratch_test(a_late_member_stands_still_and_a_silent_one_is_away),
        scratch_test(an_absent_member_is_woken_only_by_the_end),
        scratch_test(keys_show_within_a_tick_and_never_speed_the_clock_up),
        scratch_test(a_clock_from_before_a_restart_holds_nothing_up),
        scratch_test(a_full_disk_stops_the_party_and_loses_nothing),
        scratch_test(a_run_goes_on_under_new_rules),
        scratch_test(a_run_outlasts_its_partys_folder_unranked),
        scratch_test(a_world_that_differs_is_never_stepped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
