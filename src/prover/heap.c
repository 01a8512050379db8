#include "prover/heap.h"

#include <stdbool.h>
#include <stdlib.h>

#include "underheel/base/array.h"

static bool comes_before(HeapEntry a, HeapEntry b) {
    return a.rank != b.rank ? a.rank < b.rank : a.value < b.value;
}

void heap_free(Heap *heap) {
    free(heap->entries);
    *heap = (Heap){0};
}

void heap_push(Heap *heap, int rank, int value) {
    const HeapEntry entry = {.rank = rank, .value = value};
    int at = heap->count;
    ARRAY_APPEND(heap->entries, heap->count, entry);
    for (; at > 0 && comes_before(entry, heap->entries[(at - 1) / 2]); at = (at - 1) / 2) {
        heap->entries[at] = heap->entries[(at - 1) / 2];
    }
    heap->entries[at] = entry;
}

int heap_pop(Heap *heap) {
    HeapEntry *entries = heap->entries;
    const int first = entries[0].value;
    const HeapEntry last = entries[--heap->count];
    int at = 0;
    for (int child = 1; child < heap->count; child = 2 * at + 1) {
        child += child + 1 < heap->count && comes_before(entries[child + 1], entries[child]);
        if (!comes_before(entries[child], last)) {
            break;
        }
        entries[at] = entries[child];
        at = child;
    }
    entries[at] = last;
    return first;
}
