// How many small random levels `check` leaves undecided. The docs give a count by SEEDS and
// FIRST_SEED.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "../support/cmocka_all.h"
#include "../support/proofs.h"
#include "../support/random_levels.h"
#include "underheel/check/check_result.h"
#include "underheel/level/level_text.h"

enum {
    USUAL_SEEDS = 100,
    LEVELS_PER_UNDECIDED = 250,
};

static bool is_undecided(Level *level, uint64_t seed) {
    Random random = random_stream(seed, STREAM_LAYOUT, 0, 0);
    Buffer text = {0};
    Problem problem;
    do {
        buffer_clear(&text);
        random_level_write_small(&text, &random);
    } while (!level_parse(level, buffer_text(&text), &problem));
    CheckResult result = check_level(level, NULL);
    const bool is_open = result.proof.verdict == VERDICT_UNDECIDED;
    if (is_open) {
        check_result_describe(&result, "it", &text);
        printf("seed %" PRIu64 ":\n%s\n", seed, text.bytes);
    }
    proof_free(&result.proof);
    buffer_free(&text);
    return is_open;
}

TEST(few_small_levels_are_undecided) {
    const uint64_t seed_count = seed_count_or(USUAL_SEEDS);
    const char *first = getenv("FIRST_SEED");
    const uint64_t first_seed = first != NULL ? strtoull(first, NULL, 10) : 0;
    Level *level = level_create();
    uint64_t count = 0;
    for (uint64_t seed = first_seed; seed < first_seed + seed_count; seed++) {
        count += is_undecided(level, seed) ? 1 : 0;
    }
    free(level);
    printf("%" PRIu64 " of %" PRIu64 " levels are undecided\n", count, seed_count);
    assert_true(count <= seed_count / LEVELS_PER_UNDECIDED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(few_small_levels_are_undecided),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
