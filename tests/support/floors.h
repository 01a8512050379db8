// The floors of a run, on every path.
#pragma once

#include "underheel/dungeon/dungeon.h"

enum { MAX_RUN_FLOORS = 2 * FLOOR_COUNT * FLOOR_MAX_VARIANTS };

typedef struct {
    int count;
    FloorId all[MAX_RUN_FLOORS];
} FloorList;

// Each variant of each depth and stage.
FloorList every_floor(void);
// A generator's first try, with no proof. False if it is incomplete.
bool lay_out(Level *level, uint64_t seed, FloorId floor);
// Fails the test if no call of lay_out has used some template whose folder starts like this.
void assert_templates_were_used(const char *folder);
void assert_start_is_clear(const Level *level);
