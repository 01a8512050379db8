// Usage: time_floors FIRST_SEED SEED_COUNT DEPTH...
// Prints the mean and the 99th percentile, in ms of CPU, of making and proving those floors.
#include <stdio.h>

#include "samples.h"
#include "underheel/dungeon/dungeon.h"

enum { FIRST_DEPTH_ARGUMENT = 3 };

int main(int argc, char **argv) {
    if (argc <= FIRST_DEPTH_ARGUMENT) {
        (void)fputs("Usage: time_floors FIRST_SEED SEED_COUNT DEPTH...\n", stderr);
        return EXIT_FAILURE;
    }
    const uint64_t first_seed = strtoull(argv[1], NULL, 10);
    const uint64_t seed_count = strtoull(argv[2], NULL, 10);
    Level *level = level_create();
    Samples times = {0};
    for (uint64_t seed = first_seed; seed < first_seed + seed_count; seed++) {
        for (int i = FIRST_DEPTH_ARGUMENT; i < argc; i++) {
            const FloorId floor = {.depth = (int)strtol(argv[i], NULL, 10)};
            const double start_ms = now_ms(CLOCK_THREAD_CPUTIME_ID);
            dungeon_generate(level, seed, floor);
            samples_add(&times, now_ms(CLOCK_THREAD_CPUTIME_ID) - start_ms);
        }
    }
    printf("%f %f\n", times.total / times.count, samples_percentile(&times, 99));
    free(times.all);
    free(level);
    return EXIT_SUCCESS;
}
