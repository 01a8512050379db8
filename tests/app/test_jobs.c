// Results come in order, however many threads work and however unevenly.
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "underheel/cli/jobs.h"

enum { COUNT = 1000 };

static void square(const void *context, uint64_t index, void *result) {
    (void)context;
    // The others fill every slot while this one sleeps.
    if (index == 1) {
        usleep(20000);
    }
    *(uint64_t *)result += index * index;
}

static void count_in_order(void *context, uint64_t index, void *result) {
    uint64_t *count = context;
    *count += index == *count && *(uint64_t *)result == index * index ? 1 : 0;
}

TEST(results_are_delivered_in_order) {
    for (int threads = 1; threads <= 9; threads += 4) {
        uint64_t count = 0;
        jobs_run(&(Jobs){.count = COUNT,
                         .threads = threads,
                         .result_bytes = sizeof count,
                         .work = square,
                         .deliver = count_in_order,
                         .context = &count});
        assert_int_equal(count, COUNT);
    }
}

static void cancel_at_the_tenth(void *context, uint64_t index, void *result) {
    (void)result;
    *(bool *)context |= index == 9;
}

TEST(cancelling_ends_endless_work) {
    bool cancelled = false;
    jobs_run(&(Jobs){.count = UINT64_MAX,
                     .threads = 3,
                     .result_bytes = sizeof(uint64_t),
                     .work = square,
                     .deliver = cancel_at_the_tenth,
                     .context = &cancelled,
                     .cancelled = &cancelled});
    assert_true(cancelled);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_are_delivered_in_order),
        cmocka_unit_test(cancelling_ends_endless_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
