// Worlds that a script has kept by name, in bounded memory.
#pragma once

#include "underheel/base/problem.h"
#include "underheel/base/text.h"
#include "underheel/level/pack.h"
#include "underheel/progress/history.h"

enum {
    MARKS_MAX = 1024,
    MARKS_MAX_MEBIBYTES = 64,
    MARK_MAX_NAME_BYTES = 64,
};

typedef struct {
    char name[MARK_MAX_NAME_BYTES + 1];
    WorldImage *image;
    RunHistory history;
    uint64_t pack_fingerprint; // 0 unless it has levels to come.
} NamedWorld;

// Start from {0}.
typedef struct {
    NamedWorld *all;
    int count;
    size_t bytes;
    const Pack *pack;          // The present run's, or NULL.
    uint64_t pack_fingerprint; // 0 until it is needed.
} Marks;

void marks_free(Marks *marks);
// A world with levels to come is restored only in a run of the same pack.
void marks_set_pack(Marks *marks, const Pack *pack);
// Names match in any letter case. Keeping under a name again replaces its world.
bool marks_keep(Marks *marks, Text name, const World *world, const RunHistory *history,
                Problem *problem);
bool marks_restore(Marks *marks, Text name, World *world, RunHistory *history, Problem *problem);
