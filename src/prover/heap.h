// A priority queue of numbers. Start from {0}.
#pragma once

typedef struct {
    int rank;
    int value;
} HeapEntry;

typedef struct {
    HeapEntry *entries;
    int count;
} Heap;

void heap_free(Heap *heap);
void heap_push(Heap *heap, int rank, int value);
// Takes the value with the lowest rank, and of those the least. The heap is not empty.
int heap_pop(Heap *heap);
