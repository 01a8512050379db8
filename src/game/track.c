#include "underheel/game/track.h"

#include <stdlib.h>

#include "underheel/base/hash.h"

enum { SPLIT_NUMBERS_PER_DEPTH = 10 };

void track_clear(Track *track) {
    free(track->legs);
    free(track->moves);
    free(track->splits);
    *track = (Track){0};
}

static uint64_t hash_tile(uint64_t hash, Point tile) {
    return hash_add(hash_add(hash, (uint64_t)tile.x), (uint64_t)tile.y);
}

uint64_t track_layout_of(const World *world) {
    const Grid *grid = &world->grid;
    uint64_t hash =
        hash_tile(hash_add(0, (uint64_t)world_floor_number(world)), world->floor.info.start_tile);
    for (Point tile = {0, 0}; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            hash = grid_tile(grid, tile) == TILE_WALL ? hash_tile(hash, tile) : hash;
        }
    }
    // It is never 0, and is written as a positive number.
    return hash_finish(hash) >> 1U | 1U;
}

// From 1, in the order of the level's things, or 0.
static int gate_number(const World *world, Point tile) {
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.all[i];
        if (thing_types[thing->kind].has_target && point_equals(thing->target, tile)) {
            return i + 1;
        }
    }
    return 0;
}

static int hits_left(const World *world, MonsterKind boss) {
    for (int i = 0; i < world->monster_count; i++) {
        if (world->monsters[i].kind == boss) {
            return world->monsters[i].hits;
        }
    }
    return 0;
}

// Its kind is SPLIT_KIND_COUNT for an event that is no split point.
static Split split_of_event(const World *world, uint64_t layout, const Event *event) {
    const int floor_number = world_floor_number(world);
    switch (event->kind) {
    case EVENT_FLOOR_ENTERED:
        return (Split){.kind = SPLIT_FLOOR,
                       .number = floor_number * SPLIT_NUMBERS_PER_DEPTH + world->floor.id.stage};
    case EVENT_WON:
        return (Split){.kind = SPLIT_FINISH, .number = floor_number};
    case EVENT_KEY_TAKEN:
        return (Split){.kind = SPLIT_KEY, .number = event->amount, .layout = layout};
    case EVENT_GATE_OPENED:
        return (Split){.kind = SPLIT_GATE,
                       .number = gate_number(world, tile_under(event->at)),
                       .layout = layout};
    case EVENT_PHASE:
        return (Split){
            .kind = SPLIT_PHASE, .number = hits_left(world, event->monster), .layout = layout};
    default:
        return (Split){.kind = SPLIT_KIND_COUNT};
    }
}

bool track_split_of(const World *world, uint64_t layout, const Events *events, Split *split) {
    for (int i = events->count - 1; i >= 0; i--) {
        *split = split_of_event(world, layout, &events->all[i]);
        if (split->kind != SPLIT_KIND_COUNT) {
            split->tick = world->run.tick;
            return true;
        }
    }
    return false;
}

static const TrackLeg *last_leg_from(const Track *track, uint64_t layout, int64_t floor_tick) {
    for (int i = track->leg_count - 1; i >= 0; i--) {
        if (track->legs[i].layout == layout && track->legs[i].first_tick <= floor_tick) {
            return &track->legs[i];
        }
    }
    return NULL;
}

bool track_has_floor(const Track *track, uint64_t layout) {
    return last_leg_from(track, layout, INT64_MAX) != NULL;
}

bool track_find_body(const Track *track, uint64_t layout, int64_t floor_tick, Body *body) {
    const TrackLeg *leg = last_leg_from(track, layout, floor_tick);
    if (leg == NULL) {
        return false;
    }
    const TrackMove *move = &track->moves[leg->first_move];
    const TrackMove *end = move + leg->move_count;
    while (move < end && move->last_tick < floor_tick) {
        move++;
    }
    if (move == end) {
        return false;
    }
    const int ticks_left = move->last_tick - (int)floor_tick;
    body->at = point_subtract(move->last_at,
                              (Point){move->step.x * ticks_left, move->step.y * ticks_left});
    body->was = point_subtract(body->at, move->step);
    body->facing = move->facing;
    return true;
}

const Split *track_find_split(const Track *track, const Split *point) {
    for (int i = track->split_count - 1; i >= 0; i--) {
        const Split *split = &track->splits[i];
        if (split->kind == point->kind && split->number == point->number &&
            split->layout == point->layout) {
            return split;
        }
    }
    return NULL;
}
