// Comparing levels field by field.
#pragma once

#include <string.h>

#include "underheel/level/level.h"

static inline bool same_info(const LevelInfo *a, const LevelInfo *b) {
    return strcmp(a->name, b->name) == 0 && strcmp(a->hint, b->hint) == 0 && a->zone == b->zone &&
           a->torch_seconds == b->torch_seconds && a->lit == b->lit &&
           point_equals(a->start_tile, b->start_tile) && a->has_exit == b->has_exit &&
           point_equals(a->exit_tile, b->exit_tile) && a->has_fork == b->has_fork &&
           point_equals(a->fork_tile, b->fork_tile) && a->event == b->event && a->goal == b->goal &&
           strcmp(a->author, b->author) == 0;
}

static inline bool same_spawn(const Spawn *a, const Spawn *b) {
    return a->kind == b->kind && point_equals(a->tile, b->tile) && a->layer == b->layer &&
           a->carries_key == b->carries_key && a->twists == b->twists &&
           a->procession == b->procession && a->has_facing == b->has_facing &&
           a->facing == b->facing;
}

static inline bool same_thing(const Thing *a, const Thing *b) {
    return a->kind == b->kind && point_equals(a->tile, b->tile) &&
           point_equals(a->target, b->target) && a->gear == b->gear && a->price == b->price &&
           a->width == b->width && strcmp(a->text, b->text) == 0;
}

static inline bool same_level(const Level *a, const Level *b) {
    bool same = same_info(&a->info, &b->info) &&
                memcmp(&a->medals, &b->medals, sizeof a->medals) == 0 &&
                a->grid.view == b->grid.view && a->grid.width == b->grid.width &&
                a->grid.height == b->grid.height && a->grid.digest == b->grid.digest &&
                a->spawn_count == b->spawn_count && a->things.count == b->things.count;
    for (int i = 0; same && i < a->spawn_count; i++) {
        same = same_spawn(&a->spawns[i], &b->spawns[i]);
    }
    for (int i = 0; same && i < a->things.count; i++) {
        same = same_thing(&a->things.all[i], &b->things.all[i]);
    }
    return same;
}
