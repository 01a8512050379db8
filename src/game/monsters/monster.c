#include "underheel/game/monsters/monster.h"

#include "underheel/physics/collision.h"

enum {
    TRAIL_BITS = 2,
    LANCE_HALF_UNITS = 60,
};

const MoodType mood_types[MOOD_COUNT] = {
    [MOOD_ROAMING] = {.name = "roaming", .moves = true},
    [MOOD_AIMING] = {.name = "aiming", .ticks = ANNOUNCE_TICKS, .shows_in_dark = true},
    [MOOD_PAWING] = {.name = "pawing",
                     .ticks = ANNOUNCE_TICKS,
                     .next = MOOD_CHARGING,
                     .shows_in_dark = true},
    [MOOD_CHARGING] = {.name = "charging",
                       .ticks = 4 * TICKS_PER_SECOND,
                       .moves = true,
                       .shows_in_dark = true},
    [MOOD_KINDLING] = {.name = "kindling",
                       .ticks = ANNOUNCE_TICKS,
                       .next = MOOD_BURNING,
                       .moves = true},
    [MOOD_BURNING] = {.name = "burning", .ticks = FLAME_PHASE_TICKS, .moves = true},
    [MOOD_STUNNED] = {.name = "stunned", .ticks = ANNOUNCE_TICKS, .is_harmless = true},
    [MOOD_GLARING] = {.name = "glaring",
                      .ticks = ANNOUNCE_TICKS,
                      .is_harmless = true,
                      .is_intangible = true,
                      .shows_in_dark = true},
    [MOOD_STIRRING] = {.name = "stirring",
                       .ticks = ANNOUNCE_TICKS,
                       .is_harmless = true,
                       .is_intangible = true},
    [MOOD_FLEEING] =
        {.name = "fleeing", .ticks = 36, .moves = true, .is_harmless = true, .is_intangible = true},
    [MOOD_ASLEEP] = {.name = "asleep"},
    [MOOD_DISGUISED] = {.name = "disguised", .is_harmless = true},
    [MOOD_WAKING] = {.name = "waking", .ticks = SHORT_ANNOUNCE_TICKS, .is_harmless = true},
    [MOOD_FOCUSING] = {.name = "focusing", .ticks = SHORT_ANNOUNCE_TICKS, .shows_in_dark = true},
    [MOOD_SWIVELLING] = {.name = "swivelling", .ticks = SHORT_ANNOUNCE_TICKS, .moves = true},
    [MOOD_BRISTLING] = {.name = "bristling",
                        .ticks = SHORT_ANNOUNCE_TICKS,
                        .next = MOOD_STINGING,
                        .moves = true},
    [MOOD_STINGING] = {.name = "stinging", .ticks = 40, .moves = true},
    [MOOD_DIGGING] = {.name = "digging",
                      .ticks = SHORT_ANNOUNCE_TICKS,
                      .next = MOOD_BURROWED,
                      .moves = true},
    [MOOD_BURROWED] = {.name = "burrowed",
                       .ticks = 40,
                       .next = MOOD_SURFACING,
                       .moves = true,
                       .is_harmless = true,
                       .is_intangible = true},
    [MOOD_SURFACING] = {.name = "surfacing",
                        .ticks = ANNOUNCE_TICKS,
                        .moves = true,
                        .is_harmless = true,
                        .is_intangible = true},
};

Body monster_body(const Grid *grid, MonsterKind kind, Point tile) {
    Point half = {BODY_HALF_UNITS, BODY_HALF_UNITS};
    if (grid->view == VIEW_SIDE) {
        const Point extra = monster_types[kind].extra_tiles;
        half = (Point){(1 + extra.x) * HALF_TILE_UNITS, half.y + extra.y * HALF_TILE_UNITS};
    }
    return body_in_tile(grid, tile, half, DIRECTION_LEFT);
}

const BossPhase *monster_phase(const Monster *monster) {
    const BossPhase *phase = NULL;
    for (int i = 0; i < BOSS_LATER_PHASES; i++) {
        const BossPhase *each = &monster_type(monster)->phases[i];
        phase = each->from_hits > 0 && monster->hits - monster->extra_hits <= each->from_hits
                    ? each
                    : phase;
    }
    return phase;
}

int monster_most_hits(const Monster *monster) {
    const int extra = twists_extra_hits(monster->twists) + monster->extra_hits;
    return int_min(monster_type(monster)->hits + extra, TRAIN_MAX_LENGTH);
}

void monster_derive(Monster *monster) {
    const BossPhase *phase = monster_phase(monster);
    MonsterPace pace = phase != NULL ? phase->pace : monster_type(monster)->pace;
    if (monster_has_twist(monster, TWIST_SWIFT)) {
        pace = monster_pace_hurried(pace);
    }
    monster->traits = (monster_type(monster)->traits ^ (phase != NULL ? phase->toggled : 0)) |
                      twists_traits(monster->twists);
    monster->roaming_speed = TILE_UNITS / (int)pace;
    monster->clear_step = (ClearStep){0};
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

static bool any_part_overlaps(const Monster *monster, const Body *box) {
    Body parts[TRAIN_MAX_LENGTH];
    const int count = monster_parts(monster, parts);
    for (int i = 0; i < count; i++) {
        if (bodies_overlap(&parts[i], box)) {
            return true;
        }
    }
    return false;
}

bool monster_overlaps(const Monster *monster, const Body *box) {
    return monster->trail_length == 0 ? bodies_overlap(&monster->body, box)
                                      : any_part_overlaps(monster, box);
}

bool monster_lance(const Monster *monster, const Grid *grid, Body *point) {
    if (!monster_has(monster, TRAIT_LANCE)) {
        return false;
    }
    const Body *body = &monster->body;
    const Point foot = {body->at.x, body_feet(body) - BODY_HALF_UNITS};
    const int reach = TILE_UNITS + monster_type(monster)->extra_tiles.x *
                                       (grid->view == VIEW_SIDE ? HALF_TILE_UNITS : 0);
    *point = (Body){.at = point_step(foot, monster_gaze(monster), reach),
                    .half = {LANCE_HALF_UNITS, LANCE_HALF_UNITS}};
    return !grid_is(grid, body_tile(point), OBSTACLES);
}

void monster_extend_trail(Monster *monster) {
    monster->trail = monster->trail << TRAIL_BITS | monster->body.facing;
    monster->trail_length = int_min(monster->trail_length + 1, TRAIN_MAX_LENGTH);
}
