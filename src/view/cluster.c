#include "underheel/view/cluster.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "underheel/base/memory.h"

enum { MOST_CLUSTERS = 2048 };

typedef struct {
    uint32_t before; // The cluster without its last mark.
    uint32_t mark;
    int length;
} ClusterEntry;

struct ClusterTable {
    uint32_t count;
    ClusterEntry *entries; // NULL until there is one, which on most canvases is never.
};

ClusterTable *cluster_table_create(void) {
    return memory_zeroed(1, sizeof(ClusterTable));
}

void cluster_table_free(ClusterTable *table) {
    if (table != NULL) {
        free(table->entries);
    }
    free(table);
}

static int length_of(const ClusterTable *table, uint32_t cluster) {
    return cluster >= CLUSTER_FIRST ? table->entries[cluster - CLUSTER_FIRST].length : 1;
}

uint32_t cluster_with_mark(ClusterTable *table, uint32_t cluster, uint32_t mark) {
    const int length = length_of(table, cluster);
    if (length == CLUSTER_MAX_CHARACTERS) {
        return cluster;
    }
    for (uint32_t i = 0; i < table->count; i++) {
        if (table->entries[i].before == cluster && table->entries[i].mark == mark) {
            return CLUSTER_FIRST + i;
        }
    }
    if (table->count == MOST_CLUSTERS) {
        return cluster;
    }
    if (table->entries == NULL) {
        table->entries = memory_reserve(MOST_CLUSTERS * sizeof(ClusterEntry));
    }
    table->entries[table->count] =
        (ClusterEntry){.before = cluster, .mark = mark, .length = length + 1};
    return CLUSTER_FIRST + table->count++;
}

uint32_t cluster_copy(ClusterTable *to, const ClusterTable *from, uint32_t cluster) {
    uint32_t characters[CLUSTER_MAX_CHARACTERS] = {0};
    const int count = cluster_characters(from, cluster, characters);
    uint32_t copy = characters[0];
    for (int i = 1; i < count; i++) {
        copy = cluster_with_mark(to, copy, characters[i]);
    }
    return copy;
}

uint32_t cluster_base(const ClusterTable *table, uint32_t cluster) {
    while (cluster >= CLUSTER_FIRST) {
        cluster = table->entries[cluster - CLUSTER_FIRST].before;
    }
    return cluster;
}

int cluster_characters(const ClusterTable *table, uint32_t cluster,
                       uint32_t characters[CLUSTER_MAX_CHARACTERS]) {
    const int count = length_of(table, cluster);
    for (int i = count - 1; i > 0; i--) {
        const ClusterEntry *entry = &table->entries[cluster - CLUSTER_FIRST];
        characters[i] = entry->mark;
        cluster = entry->before;
    }
    characters[0] = cluster;
    return count;
}

char *cluster_encode(const ClusterTable *table, uint32_t cluster, char bytes[CLUSTER_MAX_BYTES]) {
    uint32_t characters[CLUSTER_MAX_CHARACTERS] = {0};
    const int count = cluster_characters(table, cluster, characters);
    for (int i = 0; i < count; i++) {
        bytes += utf8proc_encode_char((utf8proc_int32_t)characters[i], (utf8proc_uint8_t *)bytes);
    }
    return bytes;
}
