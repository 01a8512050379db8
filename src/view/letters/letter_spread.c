#include "view/letters/letter_spread.h"

#include <limits.h>

#include "view/letters/boss_art.h"

enum {
    COLUMN_UNITS = TILE_UNITS / TILE_COLUMNS,
    FURTHEST_SHIFT_TILES = 2,
    // As far as a tile and a half, so that a crowd lines up along its corridor.
    COST_OF_WALL = 9 * HALF_TILE_UNITS * HALF_TILE_UNITS,
};

// Where the hero and the parts of the monsters so far are drawn.
typedef struct {
    int count;
    Point places[2 * SPREAD_MAX_MONSTERS];
} Taken;

static bool is_free(const Viewport *viewport, const Taken *taken, Point place) {
    for (int i = 0; i < taken->count; i++) {
        if (taken->places[i].y == place.y && abs(taken->places[i].x - place.x) < TILE_COLUMNS) {
            return false;
        }
    }
    return area_contains(viewport->map, place) &&
           area_contains(viewport->map, (Point){place.x + 1, place.y});
}

// The square of its distance from where the body truly is, in units.
static int cost_of_shift(const Viewport *viewport, Point at, Point shift) {
    const Point shown = {(column_of(at.x) + shift.x) * COLUMN_UNITS + HALF_TILE_UNITS,
                         (nearest_step(at.y, 1) + shift.y) * TILE_UNITS + HALF_TILE_UNITS};
    const Point gap = point_subtract(shown, at);
    const Point left = {tile_line(shown.x - 1), tile_line(shown.y)};
    const Point right = {tile_line(shown.x), left.y};
    const Grid *grid = &viewport->world->grid;
    const bool is_walled =
        grid_is(grid, left, TILE_IS_SOLID) || grid_is(grid, right, TILE_IS_SOLID);
    return gap.x * gap.x + gap.y * gap.y + (is_walled ? COST_OF_WALL : 0);
}

static Point find_shift(const Viewport *viewport, const Taken *taken, Point at, Point place) {
    const Point reach = {FURTHEST_SHIFT_TILES * TILE_COLUMNS, FURTHEST_SHIFT_TILES};
    Point best = {0};
    int best_cost = INT_MAX;
    for (Point shift = {.y = -reach.y}; shift.y <= reach.y; shift.y++) {
        for (shift.x = -reach.x; shift.x <= reach.x; shift.x++) {
            const int cost = cost_of_shift(viewport, at, shift);
            if (cost < best_cost && is_free(viewport, taken, point_add(place, shift))) {
                best = shift;
                best_cost = cost;
            }
        }
    }
    return best;
}

static void take(Taken *taken, Point place) {
    if (taken->count < COUNT_OF(taken->places)) {
        taken->places[taken->count++] = place;
    }
}

static Point take_places(const Viewport *viewport, Taken *taken, const Monster *monster) {
    const Point place = boss_art_head_place(viewport, (Actor){.monster = monster});
    const Point shift = is_free(viewport, taken, place)
                            ? (Point){0}
                            : find_shift(viewport, taken, monster->body.at, place);
    take(taken, point_add(place, shift));
    if (monster_has(monster, TRAIT_TRAIN)) {
        Body parts[TRAIN_MAX_LENGTH];
        for (int i = monster_parts(monster, parts) - 1; i > 0; i--) {
            take(taken, viewport_place(viewport, parts[i].at));
        }
    }
    return shift;
}

// Trains come first, since only their heads can move.
void letter_spread(const Viewport *viewport, VisibleMonsters *visible) {
    Taken taken;
    taken.count = 0;
    take(&taken, viewport_place(viewport, hero_body(viewport->hero)->at));
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < visible_spread_count(visible); i++) {
            const Monster *monster = visible_monster(viewport, visible, i);
            if (monster_has(monster, TRAIT_TRAIN) == (pass == 0)) {
                visible->shifts[i] = take_places(viewport, &taken, monster);
            }
        }
    }
}
