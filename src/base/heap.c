#include "underheel/base/heap.h"

#include <stdlib.h>

#include "underheel/base/memory.h"

#define KEYS_PER_RANK (INT64_C(1) << 32)

enum { FIRST_CAPACITY = 64 };

void heap_free(Heap *heap) {
    free(heap->keys);
    *heap = (Heap){0};
}

void heap_clear(Heap *heap) {
    heap->count = 0;
}

void heap_push(Heap *heap, HeapEntry entry) {
    if (heap->count == heap->capacity) {
        heap->capacity = heap->capacity > 0 ? 2 * heap->capacity : FIRST_CAPACITY;
        heap->keys = memory_resize(heap->keys, (size_t)heap->capacity * sizeof *heap->keys);
    }
    int64_t *keys = heap->keys;
    const int64_t key = entry.rank * KEYS_PER_RANK + entry.value;
    size_t at = (size_t)heap->count++;
    for (; at > 0 && keys[(at - 1) / 2] > key; at = (at - 1) / 2) {
        keys[at] = keys[(at - 1) / 2];
    }
    keys[at] = key;
}

bool heap_pop(Heap *heap, HeapEntry *entry) {
    if (heap->count == 0) {
        return false;
    }
    int64_t *keys = heap->keys;
    entry->value = (int)(uint32_t)keys[0];
    entry->rank = (int)((keys[0] - entry->value) / KEYS_PER_RANK);
    const size_t count = (size_t)--heap->count;
    const int64_t last = keys[count];
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * child + 1) {
        child += keys[child + 1] < keys[child] ? 1 : 0;
        if (keys[child] >= last) {
            break;
        }
        keys[at] = keys[child];
    }
    keys[at] = last;
    return true;
}
