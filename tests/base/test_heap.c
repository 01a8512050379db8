#include <limits.h>

#include "../support/cmocka_all.h"
#include "underheel/base/heap.h"
#include "underheel/base/random.h"

TEST(entries_come_out_by_rank_and_then_by_value) {
    enum { COUNT = 1000 };
    int ranks[COUNT];
    Random random = {1};
    Heap heap = {0};
    for (int i = COUNT - 1; i >= 0; i--) {
        ranks[i] = i == 1 ? INT_MAX : random_between(&random, -20, 20);
        heap_push(&heap, (HeapEntry){ranks[i], i});
    }
    int count = 0;
    HeapEntry last = {.rank = INT_MIN};
    for (HeapEntry entry; heap_pop(&heap, &entry); last = entry, count++) {
        assert_int_equal(entry.rank, ranks[entry.value]);
        assert_true(entry.rank > last.rank ||
                    (entry.rank == last.rank && entry.value > last.value));
    }
    assert_int_equal(count, COUNT);
    heap_free(&heap);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entries_come_out_by_rank_and_then_by_value)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
