#include "bot/detour.h"

#include "underheel/base/memory.h"
#include "underheel/physics/collision.h"

enum { MAX_STATES = 60000 };

static bool is_destination(const MoveGraph *graph, Goal goal, Point tile) {
    const World *world = graph->belief->world;
    if (goal.kind != GOAL_IDLE) {
        return point_equals(tile, goal.tile);
    }
    if (grid_tile(&world->grid, tile) == TILE_EXIT && !exit_is_locked(world)) {
        return true;
    }
    if (key_lies_on(world, tile) || (graph->belief->pending_goal == LEVEL_GOAL_COINS &&
                                     grid_cell(&world->grid, tile).loot == LOOT_COIN)) {
        return true;
    }
    return tile_is_safe(&world->grid, tile) && !move_graph_has_visited(graph, tile);
}

void detour_find(Detour *detour, const MoveGraph *graph, Goal goal) {
    const World *world = graph->belief->world;
    const Grid *grid = &world->grid;
    uint8_t *destinations = memory_reserve((size_t)graph->node_count);
    for (int i = 0; i < graph->node_count; i++) {
        destinations[i] = is_destination(graph, goal, (Point){i % grid->width, i / grid->width});
    }
    detour_end(detour);
    detour->path = hero_path_find(grid, &own_hero(world)->runner, hero_perks(own_hero(world)),
                                  destinations, MAX_STATES);
    detour->expected = own_hero(world)->runner;
    free(destinations);
}

void detour_end(Detour *detour) {
    hero_path_free(&detour->path);
    *detour = (Detour){0};
}

bool detour_holds(const Detour *detour, const World *world) {
    const Body *body = hero_body(own_hero(world));
    return detour->step < detour->path.step_count &&
           point_equals(body->at, detour->expected.body.at) &&
           body->fall_speed == detour->expected.body.fall_speed;
}

Command detour_advance(Detour *detour, const World *world) {
    const RouteStep step = detour->path.steps[detour->step];
    const Command command = route_step_command(step, detour->step_ticks++);
    runner_step(&detour->expected, &world->grid, command, hero_perks(own_hero(world)));
    if (detour->step_ticks == step.ticks) {
        detour->step++;
        detour->step_ticks = 0;
    }
    return command;
}
