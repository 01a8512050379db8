// Slow, lagging and silent links, between the real ssh and sshd.
#include <stdio.h>

#include "../support/coin_run.h"
#include "underheel/io/clock.h"

enum { TICKS = 6 * TICKS_PER_SECOND, SILENT_SECONDS = 60 };

static void measure(const Hall *hall, const char *name, Link link, bool is_sudden) {
    CoinRun *run = coin_run_start(hall, name, is_sudden ? (Link){0} : link);
    run->relay->bytes_per_second = link.bytes_per_second;
    run->relay->delay_ms = link.delay_ms;
    run->relay->carried_bytes = 0;
    const int64_t start_ms = clock_now_ms();
    const Segment segment = coin_run_go(run, TICKS);
    const double seconds = (double)(clock_now_ms() - start_ms) / 1000;
    printf("%-12s %8.0f %8.1f %10d %8d of %d %7d\n", name, run->relay->carried_bytes / seconds,
           segment.ticks / seconds, segment.most_ticks_behind * TICK_MS, segment.pictures,
           segment.coins, segment.stalls);
    coin_run_free(run);
}

int main(int argc, char **argv) {
    const int silent_seconds = argc > 1 ? (int)strtol(argv[1], NULL, 10) : SILENT_SECONDS;
    Hall *hall = hall_open("");
    puts("Link          Bytes/s  Ticks/s  Behind ms  Coins shown  Stalls");
    measure(hall, "clear", (Link){0}, false);
    measure(hall, "4000 bytes", (Link){.bytes_per_second = 4000}, false);
    measure(hall, "sudden 4000", (Link){.bytes_per_second = 4000}, true);
    measure(hall, "150 ms trip", (Link){.delay_ms = 75}, false);
    measure(hall, "150 ms a way", (Link){.delay_ms = 150}, false);
    measure(hall, "sudden 150", (Link){.delay_ms = 150}, true);

    CoinRun *run = coin_run_start(hall, "silent", (Link){0});
    printf("Silent for %d s: %d ms of game time passed\n", silent_seconds,
           coin_run_go_silent(run, silent_seconds * 1000) * TICK_MS);
    run->relay->is_silent = false;
    pty_await_text(run->pty, "The connection stalled.");
    coin_run_free(run);
    hall_free(hall);
    return 0;
}
