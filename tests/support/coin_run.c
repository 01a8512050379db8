#include "coin_run.h"

#include "cmocka_all.h"
#include "underheel/base/array.h"
#include "underheel/base/memory.h"
#include "underheel/io/clock.h"
#include "worlds.h"

enum { SKY_ROWS = 17, START_COLUMN = 45, FIRST_TICKS = 8, SETTLING_MS = 50 };
enum { KEY_EVERY_TICKS = 3 * TICKS_PER_SECOND }; // With no key, play would soon wait for one.

// A jumble of tiles overhead makes it cost about 6,000 bytes a second.
static World *wide_world(void) {
    static const char *const tiles[] = {"#", "=", "|", "%", "~", "^", " ", " ", " "};
    Random random = random_stream(1, STREAM_LAYOUT, 1, 0);
    Buffer text = {0};
    buffer_add_string(&text, "view: side\n[map]\n");
    for (int row = 0; row < SKY_ROWS + 2; row++) {
        for (int column = 0; column < COIN_RUN_COLUMNS; column++) {
            const char *sky = tiles[random_below(&random, COUNT_OF(tiles))];
            const char *path = column == START_COLUMN ? "@" : "$";
            buffer_add_string(&text, row == SKY_ROWS ? path : row < SKY_ROWS - 1 ? sky : "#");
        }
        buffer_add_string(&text, "\n");
    }
    World *world = world_on_level(text.bytes, 1);
    buffer_free(&text);
    return world;
}

static const Run *follow_truth(CoinRun *run) {
    const Run *truth = &run->truth.world->run;
    const int known_coins = truth->coins;
    receiver_read(&run->truth);
    assert_int_equal(run->truth.state, RECEIVER_LIVE);
    for (int coins = int_min(known_coins + 1, truth->coins); coins <= truth->coins; coins++) {
        run->coin_ticks[coins] = truth->tick;
    }
    return truth;
}

static void resume(CoinRun *run) {
    pty_type(run->pty, " ");
    pty_await_no_text(run->pty, "Paused");
    pty_type(run->pty, "l");
}

CoinRun *coin_run_start(const Hall *hall, const char *name, Link link) {
    CoinRun *run = memory_zeroed(1, sizeof *run);
    World *world = wide_world();
    run->visitor = visitor_named(hall, name);
    visitor_give_run(&run->visitor, world);
    free(world);
    hall_hand_over(hall);
    run->relay = relay_open(hall->port);
    run->relay->delay_ms = link.delay_ms;
    const Path command = visitor_command(&run->visitor, run->relay->port, "");
    run->pty = pty_start(command.text);
    pty_await_text(run->pty, "Paused");
    pty_idle(run->pty, SETTLING_MS);
    run->relay->bytes_per_second = link.bytes_per_second;
    run->truth = visitor_follow(&run->visitor);
    resume(run);
    coin_run_go(run, FIRST_TICKS);
    return run;
}

void coin_run_free(CoinRun *run) {
    receiver_free(&run->truth);
    pty_free(run->pty);
    relay_close(run->relay);
    free(run);
}

typedef struct {
    CoinRun *run;
    Run first;
    int ticks;
    int64_t key_tick;
    long shown_coins;
    Segment segment;
} Going;

static bool has_gone(Pty *pty, const void *context) {
    Going *going = *(Going *const *)context;
    Segment *segment = &going->segment;
    const Run *truth = follow_truth(going->run);
    const long shown_coins = pty_number_after(pty, "$ ");
    if (shown_coins >= going->shown_coins && shown_coins <= truth->coins) {
        segment->pictures += shown_coins > going->shown_coins ? 1 : 0;
        segment->most_ticks_behind = int_max(
            segment->most_ticks_behind, (int)(truth->tick - going->run->coin_ticks[shown_coins]));
        going->shown_coins = shown_coins;
    }
    if (pty_shows(pty, "Paused")) {
        segment->stalls++;
        resume(going->run);
    }
    if (truth->tick - going->key_tick >= KEY_EVERY_TICKS) {
        going->key_tick = truth->tick;
        pty_type(pty, "l");
    }
    segment->ticks = (int)(truth->tick - going->first.tick);
    segment->coins = truth->coins - going->first.coins;
    return segment->ticks >= going->ticks;
}

Segment coin_run_go(CoinRun *run, int ticks) {
    Going going = {.run = run, .first = *follow_truth(run), .ticks = ticks};
    pty_await(run->pty, has_gone, &(Going *){&going}, "the ticks to pass");
    return going.segment;
}

int coin_run_go_silent(CoinRun *run, int ms) {
    enum { GLANCE_MS = 50, MOST_TICKS = 10 * TICKS_PER_SECOND };
    run->relay->is_silent = true;
    const Run *truth = follow_truth(run);
    const int64_t first_tick = truth->tick;
    for (int64_t moved_ms = clock_now_ms();
         clock_now_ms() - moved_ms < ms && truth->tick - first_tick < MOST_TICKS;) {
        const int64_t before = truth->tick;
        pty_idle(run->pty, GLANCE_MS);
        moved_ms = follow_truth(run)->tick > before ? clock_now_ms() : moved_ms;
    }
    return (int)(truth->tick - first_tick);
}
