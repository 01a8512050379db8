// The levels that a command's operands name, with each folder's in its place.
#pragma once

#include "underheel/check/check_result.h"
#include "underheel/cli/options.h"
#include "underheel/import/level_source.h"

typedef struct {
    char *name;      // As it was typed, or the path of a folder's level.
    int number;      // In its folder, from 1. 0 for a level alone.
    int pack_count;  // The levels in that folder.
    bool is_refused; // It is a folder that cannot be played, whatever its levels are like.
    Problem problem;
} ListedLevel;

// Release it with level_list_free.
typedef struct {
    ListedLevel *all;
    int count;
} LevelList;

// `options` are for every level.
LevelList level_list_of(const Operands *operands, const LevelSource *options);
void level_list_free(LevelList *list);
// The name `-` is standard input.
bool listed_level_load(const ListedLevel *listed, const LevelSource *options, Level *level,
                       Problem *problem);
// Adds its route to a script. One of a pack starts afresh on its own level, as it was proved.
void listed_level_write_route(const ListedLevel *listed, const CheckResult *result, Buffer *script);
