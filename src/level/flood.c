#include "underheel/level/flood.h"

#include <string.h>

#include "underheel/base/memory.h"

static int *steps_inside(const Flood *flood, Point tile) {
    const Point inside = point_subtract(tile, flood->first_tile);
    return &flood->steps[inside.y * flood->size.x + inside.x];
}

// It costs by how far it may go, not by the size of the grid.
static Flood flood_create(const FloodRule *rule) {
    const int reach = rule->radius_tiles > 0 ? rule->radius_tiles : rule->max_steps;
    const Point start = rule->start_tile;
    const Point first = {int_max(start.x - reach, 0), int_max(start.y - reach, 0)};
    const Point size = {int_min(start.x + reach + 1, rule->grid->width) - first.x,
                        int_min(start.y + reach + 1, rule->grid->height) - first.y};
    const size_t cells = (size_t)size.x * (size_t)size.y;
    const Flood flood = {.tiles = memory_reserve(cells * sizeof(Point)),
                         .first_tile = first,
                         .size = size,
                         .steps = memory_reserve(cells * sizeof(int))};
    memset(flood.steps, FLOOD_UNREACHED, cells * sizeof(int));
    return flood;
}

static bool is_within_radius(const FloodRule *rule, Point tile) {
    const Point gap = point_subtract(tile, rule->start_tile);
    return rule->radius_tiles == 0 ||
           gap.x * gap.x + gap.y * gap.y <= rule->radius_tiles * (rule->radius_tiles + 1);
}

Flood flood_create_empty(const Grid *grid) {
    return flood_create(&(FloodRule){.grid = grid, .max_steps = FLOOD_NO_LIMIT});
}

typedef enum {
    ANSWER_UNKNOWN,
    ANSWER_NO,
    ANSWER_YES,
} Answer;

// `answer` is the one for the kind of tile that it would enter.
static bool may_enter(const FloodRule *rule, Answer *answer, Point from_tile, Direction way,
                      int steps) {
    const Point tile = point_step(from_tile, way, 1);
    if (!is_within_radius(rule, tile) ||
        (rule->has_goal &&
         steps + point_walking_distance(tile, rule->goal_tile) > rule->max_steps)) {
        return false;
    }
    if (*answer == ANSWER_YES) {
        return true;
    }
    const bool passes = rule->passes != NULL ? rule->passes(rule->grid, tile)
                                             : rule->may_step(rule->context, from_tile, way);
    if (rule->goes_by_kind) {
        *answer = passes ? ANSWER_YES : ANSWER_NO;
    }
    return passes;
}

static unsigned is_untried(const Answer answers[], const int *steps, const Cell *cell) {
    return (unsigned)(*steps == FLOOD_UNREACHED) & (unsigned)(answers[cell->tile] != ANSWER_NO);
}

// A bit for each way that leads to a tile which is unreached, and of no kind that is known to fail.
// It takes no branch, since in a maze none could be predicted.
static unsigned untried_ways(const Flood *flood, const Grid *grid, const Answer answers[],
                             Point tile) {
    const Point inside = point_subtract(tile, flood->first_tile);
    // At an edge it looks at the tile itself, which is reached.
    const int left = inside.x > 0;
    const int up = inside.y > 0;
    const int right = inside.x < flood->size.x - 1;
    const int down = inside.y < flood->size.y - 1;
    const int *steps = steps_inside(flood, tile);
    const Cell *cell = &grid->cells[grid_index(grid, tile)];
    return is_untried(answers, steps - left, cell - left) << DIRECTION_LEFT |
           is_untried(answers, steps - (up ? flood->size.x : 0), cell - (up ? grid->width : 0))
               << DIRECTION_UP |
           is_untried(answers, steps + right, cell + right) << DIRECTION_RIGHT |
           is_untried(answers, steps + (down ? flood->size.x : 0), cell + (down ? grid->width : 0))
               << DIRECTION_DOWN;
}

// `answers` has one for each kind of tile.
static void step_from(Flood *flood, const FloodRule *rule, Answer answers[], Point tile) {
    const Grid *grid = rule->grid;
    for (unsigned ways = untried_ways(flood, grid, answers, tile); ways != 0; ways &= ways - 1) {
        const Direction way = (Direction)__builtin_ctz(ways);
        const Point next = point_step(tile, way, 1);
        Answer *answer = &answers[grid->cells[grid_index(grid, next)].tile];
        if (may_enter(rule, answer, tile, way, flood->most_steps + 1)) {
            *steps_inside(flood, next) = flood->most_steps + 1;
            flood->tiles[flood->count++] = next;
        }
    }
}

void flood_spread(Flood *flood, FloodRule rule) {
    if (flood_steps(flood, rule.start_tile) != FLOOD_UNREACHED) {
        return;
    }
    // A local copy stays in registers across the rule's calls.
    Flood grown = *flood;
    Answer answers[TILE_KIND_COUNT] = {0};
    *steps_inside(&grown, rule.start_tile) = 0;
    grown.tiles[grown.count++] = rule.start_tile;
    for (int i = grown.count - 1; i < grown.count; i++) {
        const Point tile = grown.tiles[i];
        grown.most_steps = *steps_inside(&grown, tile);
        if (rule.has_goal && point_equals(tile, rule.goal_tile)) {
            break;
        }
        if (grown.most_steps < rule.max_steps) {
            step_from(&grown, &rule, answers, tile);
        }
    }
    *flood = grown;
}

Flood flood_fill(FloodRule rule) {
    Flood flood = flood_create(&rule);
    flood_spread(&flood, rule);
    return flood;
}

void flood_free(Flood *flood) {
    free(flood->tiles);
    free(flood->steps);
}

int flood_steps(const Flood *flood, Point tile) {
    const Point inside = point_subtract(tile, flood->first_tile);
    const bool is_inside = (unsigned)inside.x < (unsigned)flood->size.x &&
                           (unsigned)inside.y < (unsigned)flood->size.y;
    return is_inside ? *steps_inside(flood, tile) : FLOOD_UNREACHED;
}

bool flood_step_back(const Flood *flood, Point *tile) {
    const int steps = flood_steps(flood, *tile);
    for (Direction way = 0; way < DIRECTION_COUNT && steps > 0; way++) {
        const Point next = point_step(*tile, way, 1);
        if (flood_steps(flood, next) == steps - 1) {
            *tile = next;
            return true;
        }
    }
    return false;
}
