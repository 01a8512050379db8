// A priority queue of numbers. Start from {0}.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int rank;
    int value; // Not negative.
} HeapEntry;

typedef struct {
    int64_t *keys; // The rank in the high half, so that one comparison orders two entries.
    int count;
    int capacity;
} Heap;

void heap_free(Heap *heap);
// Empties it, and keeps its room.
void heap_clear(Heap *heap);
void heap_push(Heap *heap, HeapEntry entry);
// Takes the entry with the lowest rank, and of those the least value. False if there is none.
bool heap_pop(Heap *heap, HeapEntry *entry);
