#include "level/procession.h"

bool span_contains(Span span, Point tile) {
    return tile_block_has(tile_block_between(span.first_tile, span.last_tile), tile);
}

bool span_check_straight(Span span, Problem *problem) {
    return (span.first_tile.x == span.last_tile.x) != (span.first_tile.y == span.last_tile.y) ||
           problem_set(problem, 0, 0,
                       "a procession is straight; give two tiles of one row or one column");
}

// Members make the same first move only if they have the same exits to pick from.
static bool is_in_corridor(const Grid *grid, Point tile, bool is_across) {
    for (Direction way = 0; grid->view == VIEW_TOP && way < DIRECTION_COUNT; way++) {
        const bool is_open = !grid_is(grid, point_step(tile, way, 1), NOT_FLOOR);
        if (is_open != (direction_is_horizontal(way) == is_across)) {
            return false;
        }
    }
    return true;
}

static bool check_member(const Level *level, Span span, const Spawn *member, const Spawn *first,
                         Problem *problem) {
    const char *name = monster_types[member->kind].name;
    if (spawn_pace(member, level->info.event) != spawn_pace(first, level->info.event)) {
        return problem_set(problem, 0, 0,
                           "the %s at %d,%d would not keep pace with the %s; use one pace", name,
                           member->tile.x, member->tile.y, monster_types[first->kind].name);
    }
    if (member->has_facing != first->has_facing || member->facing != first->facing) {
        return problem_set(problem, 0, 0,
                           "the %s at %d,%d has another facing than the first; a 'facing' line "
                           "below this one turns the whole procession",
                           name, member->tile.x, member->tile.y);
    }
    return is_in_corridor(&level->grid, member->tile, span.first_tile.y == span.last_tile.y) ||
           problem_set(problem, 0, 0,
                       "the %s at %d,%d could set out another way; a procession starts in a "
                       "corridor, clear of junctions, bends, shut doors and dead ends",
                       name, member->tile.x, member->tile.y);
}

bool procession_check(const Level *level, Span span, Problem *problem) {
    if (!span_check_straight(span, problem)) {
        return false;
    }
    const Spawn *first = NULL;
    int count = 0;
    for (const Spawn *each = level->spawns; each < level->spawns + level->spawn_count; each++) {
        if (span_contains(span, each->tile)) {
            first = count++ == 0 ? each : first;
            if (!check_member(level, span, each, first, problem)) {
                return false;
            }
        }
    }
    return count > 1 ||
           problem_set(
               problem, 0, 0,
               "these tiles hold %s; draw the procession there, or name its kind: 'procession "
               "rat X,Y to X,Y'",
               count == 0 ? "no monster" : "only one monster");
}

bool procession_find_span(const Level *level, int procession, Span *span) {
    *span = (Span){.first_tile = {GRID_MAX_SIDE, GRID_MAX_SIDE}};
    const Spawn *end = level->spawns + level->spawn_count;
    for (const Spawn *each = level->spawns; each < end; each++) {
        if (each->procession == procession) {
            span->first_tile.x = int_min(span->first_tile.x, each->tile.x);
            span->first_tile.y = int_min(span->first_tile.y, each->tile.y);
            span->last_tile.x = int_max(span->last_tile.x, each->tile.x);
            span->last_tile.y = int_max(span->last_tile.y, each->tile.y);
        }
    }
    for (const Spawn *each = level->spawns; each < end; each++) {
        if (each->procession != procession && span_contains(*span, each->tile)) {
            return false;
        }
    }
    Problem ignored;
    return procession_check(level, *span, &ignored);
}
