// A paired 95% interval holds the true difference about 95 times in 100, or more.
#include <math.h>

#include "../support/cmocka_all.h"
#include "underheel/base/array.h"
#include "underheel/base/random.h"
#include "underheel/sweep/paired_sample.h"

enum { TRIALS = 2000 };

static const int SIZES[] = {1, 2, 3, 5, 10, 20, 50, 100};

static bool covers(const PairedSample *sample, double truth) {
    const PairedEstimate estimate = paired_sample_estimate(sample);
    return estimate.low <= truth && truth <= estimate.high;
}

static PairedSample rates(int count, int gained, int lost) {
    PairedSample sample = {0};
    for (int i = 0; i < count; i++) {
        paired_sample_add(&sample, i >= count - lost, i < gained);
    }
    return sample;
}

// Exact: it sums the chance of every outcome whose interval covers.
static double rate_coverage(int count, double gain, double loss) {
    double coverage = 0;
    for (int gained = 0; gained <= count; gained++) {
        for (int lost = 0; gained + lost <= count; lost++) {
            const int same = count - gained - lost;
            const double ways =
                tgamma(count + 1) / tgamma(gained + 1) / tgamma(lost + 1) / tgamma(same + 1);
            const double chance =
                ways * pow(gain, gained) * pow(loss, lost) * pow(1 - gain - loss, same);
            if (chance > 1e-7) {
                const PairedSample sample = rates(count, gained, lost);
                coverage += covers(&sample, gain - loss) ? chance : 0;
            }
        }
    }
    return coverage;
}

TEST(it_covers_a_difference_of_rates_even_near_0) {
    const double chances[] = {0, 0.005, 0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.7, 0.9, 0.99};
    double least = 1;
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        for (int gain = 0; gain < COUNT_OF(chances); gain++) {
            for (int loss = 0; loss <= gain && chances[gain] + chances[loss] <= 1; loss++) {
                least = fmin(least, rate_coverage(SIZES[size], chances[gain], chances[loss]));
            }
        }
    }
    print_message("least coverage of a rate: %.3f\n", least);
    assert_true(least > 0.93);
}

// Scores from 1000 to 1999. Each seed has a chance of scoring `gain` more the second time.
static double score_coverage(Random *random, int count, int percent, int gain, bool is_paired) {
    int covered = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        PairedSample sample = {0};
        for (int i = 0; i < count; i++) {
            const int base = 1000 + random_below(random, 1000);
            const int other = is_paired ? base : 1000 + random_below(random, 1000);
            paired_sample_add(&sample, base,
                              other + (random_below(random, 100) < percent ? gain : 0));
        }
        covered += covers(&sample, percent * gain / 100.0) ? 1 : 0;
    }
    return (double)covered / (double)TRIALS;
}

TEST(it_covers_a_difference_of_means_that_few_seeds_make) {
    const int percents[] = {2, 10, 50};
    Random random = {0};
    double least = 1;
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        for (int i = 0; i < COUNT_OF(percents); i++) {
            least = fmin(least, score_coverage(&random, SIZES[size], percents[i], 2000, true));
            least = fmin(least, score_coverage(&random, SIZES[size], percents[i], -1000, false));
        }
    }
    print_message("least coverage of a mean: %.3f\n", least);
    assert_true(least > 0.93);
}

TEST(it_is_no_wider_than_it_needs_to_be) {
    Random random = {0};
    assert_true(rate_coverage(100, 0.35, 0.2) < 0.96);
    assert_true(score_coverage(&random, 500, 50, -1000, false) < 0.97);
    const PairedSample agreeing = rates(500, 0, 0);
    assert_float_equal(paired_sample_estimate(&agreeing).high, 0.0055, 0.0001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_covers_a_difference_of_rates_even_near_0),
        cmocka_unit_test(it_covers_a_difference_of_means_that_few_seeds_make),
        cmocka_unit_test(it_is_no_wider_than_it_needs_to_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
