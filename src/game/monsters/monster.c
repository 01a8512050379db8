#include "underheel/game/monsters/monster.h"

enum {
    BOLT_SPEED = TILE_UNITS / 3,
    TRAIL_BITS = 2,
};

const MoodType mood_types[MOOD_COUNT] = {
    [MOOD_ROAMING] = {.name = "roaming", .moves = true},
    [MOOD_AIMING] = {.name = "aiming"},
    [MOOD_PAWING] = {.name = "pawing"},
    [MOOD_CHARGING] = {.name = "charging", .moves = true},
    [MOOD_KINDLING] = {.name = "kindling", .moves = true},
    [MOOD_BURNING] = {.name = "burning", .moves = true},
    [MOOD_STUNNED] = {.name = "stunned", .is_harmless = true},
    [MOOD_GLARING] = {.name = "glaring", .is_harmless = true, .is_intangible = true},
    [MOOD_STIRRING] = {.name = "stirring", .is_harmless = true, .is_intangible = true},
    [MOOD_FLEEING] = {.name = "fleeing", .moves = true, .is_harmless = true, .is_intangible = true},
};

Body monster_body(const Grid *grid, MonsterKind kind, Point tile) {
    Point half = {BODY_HALF_UNITS, BODY_HALF_UNITS};
    if (grid->view == VIEW_SIDE) {
        const Point extra = monster_types[kind].extra_tiles;
        half = (Point){(1 + extra.x) * HALF_TILE_UNITS, half.y + extra.y * HALF_TILE_UNITS};
    }
    return body_in_tile(grid, tile, half, DIRECTION_LEFT);
}

static int roaming_speed(const Monster *monster) {
    const MonsterType *type = monster_type(monster);
    int pace = (int)type->pace;
    if (monster_has(monster, TRAIT_QUICKENS)) {
        const int thirds_lost = 3 * (type->hits - monster->hits) / type->hits;
        pace = thirds_lost == 0 ? pace : thirds_lost == 1 ? PACE_NORMAL : PACE_FAST;
    }
    return TILE_UNITS / pace;
}

int monster_speed(const Monster *monster) {
    if (monster->mood == MOOD_CHARGING || monster->mood == MOOD_FLEEING) {
        return monster_has(monster, TRAIT_BOSS) ? BOLT_SPEED : TILE_UNITS / PACE_FAST;
    }
    return monster_is_halted(monster) ? 0 : roaming_speed(monster);
}

static Direction trail_step(const Monster *monster, int steps_ago) {
    return (Direction)((monster->trail >> (unsigned)(TRAIL_BITS * steps_ago)) % DIRECTION_COUNT);
}

int monster_parts(const Monster *monster, Body parts[TRAIN_MAX_LENGTH]) {
    parts[0] = monster->body;
    const int count = int_min(monster->hits, monster->trail_length + 1);
    if (count <= 1) {
        return 1;
    }
    // Each segment is as far along an earlier step as the head is along the latest.
    Body head = monster->body;
    head.facing = trail_step(monster, 0);
    const int along = TILE_UNITS - body_units_to_centre(&head) % TILE_UNITS;
    const int moved = int_min(point_distance(head.at, head.was), along);
    Point step_start = point_step(head.at, head.facing, -along);
    for (int i = 1; i < count; i++) {
        parts[i] = head;
        if (i == monster->trail_length) {
            // What has yet to uncoil waits where the head first set out.
            parts[i].facing = trail_step(monster, i - 1);
            parts[i].at = parts[i].was = step_start;
            break;
        }
        parts[i].facing = trail_step(monster, i);
        step_start = point_step(step_start, parts[i].facing, -TILE_UNITS);
        parts[i].at = point_step(step_start, parts[i].facing, along);
        parts[i].was = point_step(parts[i].at, parts[i].facing, -moved);
    }
    return count;
}

bool monster_overlaps(const Monster *monster, const Body *box) {
    Body parts[TRAIN_MAX_LENGTH];
    const int count = monster_parts(monster, parts);
    for (int i = 0; i < count; i++) {
        if (bodies_overlap(&parts[i], box)) {
            return true;
        }
    }
    return false;
}

void monster_extend_trail(Monster *monster) {
    monster->trail = monster->trail << TRAIL_BITS | monster->body.facing;
    monster->trail_length = int_min(monster->trail_length + 1, TRAIN_MAX_LENGTH);
}
