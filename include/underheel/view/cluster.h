// A character with its combining marks, as one number, so that it fits a cell like any other.
#pragma once

#include "underheel/base/text.h"

enum {
    CLUSTER_FIRST = 0x110000,   // A lower number is a character with no marks.
    CLUSTER_MAX_CHARACTERS = 5, // What a cell of ncurses holds.
    CLUSTER_MAX_BYTES = CLUSTER_MAX_CHARACTERS * LONGEST_CHARACTER_BYTES,
};

// Gives out the numbers. Equal clusters get equal numbers for as long as the table lasts.
typedef struct ClusterTable ClusterTable;

ClusterTable *cluster_table_create(void);
void cluster_table_free(ClusterTable *table);

// A mark that finds no room, in the cluster or in the table, is left out.
uint32_t cluster_with_mark(ClusterTable *table, uint32_t cluster, uint32_t mark);
// Its number in another table.
uint32_t cluster_copy(ClusterTable *to, const ClusterTable *from, uint32_t cluster);

uint32_t cluster_base(const ClusterTable *table, uint32_t cluster);
// The base character, and then its marks. Returns their count.
int cluster_characters(const ClusterTable *table, uint32_t cluster,
                       uint32_t characters[CLUSTER_MAX_CHARACTERS]);
// Writes it as UTF-8, and returns the end of what it wrote.
char *cluster_encode(const ClusterTable *table, uint32_t cluster, char bytes[CLUSTER_MAX_BYTES]);
