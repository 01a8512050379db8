#include "view/sprites/sprite_spread.h"

#include "view/sprites/sprite_map.h"

// How far apart two go, by how much of a tile they share. A file that turns a corner shares a
// quarter, and stays in line.
static int separation_pixels(Point gap, int size) {
    const int shared = int_max(TILE_UNITS - abs(gap.x), 0) * int_max(TILE_UNITS - abs(gap.y), 0);
    if (shared > TILE_UNITS * HALF_TILE_UNITS) {
        return size - size / 3;
    }
    return shared > HALF_TILE_UNITS * HALF_TILE_UNITS ? size / 2 : 0;
}

// From above, each gives way by half. From the side the second rises, since there is no lower.
static void part(const Viewport *viewport, VisibleMonsters *visible, int first, int second) {
    const Body *body = &visible_monster(viewport, visible, first)->body;
    const Point gap = point_subtract(visible_monster(viewport, visible, second)->body.at, body->at);
    const int pixels = separation_pixels(gap, tile_pixels_of(viewport));
    Point *shifts = visible->shifts;
    if (pixels == 0) {
        return;
    }
    if (viewport->world->grid.view == VIEW_SIDE) {
        const int upper = gap.y > 0 ? first : second;
        const int lower = gap.y > 0 ? second : first;
        shifts[upper].y = int_min(shifts[upper].y, shifts[lower].y - pixels);
        return;
    }
    const Direction across = direction_is_horizontal(body->facing)
                                 ? (gap.y < 0 ? DIRECTION_UP : DIRECTION_DOWN)
                                 : (gap.x < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT);
    shifts[first] = point_step(shifts[first], across, -(pixels / 2));
    shifts[second] = point_step(shifts[second], across, pixels - pixels / 2);
}

// The body of a train does not give way, so the monster goes all the way.
static void part_from_train(const Viewport *viewport, VisibleMonsters *visible,
                            const Monster *train) {
    Body parts[TRAIN_MAX_LENGTH];
    const int count = monster_parts(train, parts);
    for (int i = 0; i < visible_spread_count(visible); i++) {
        const Monster *monster = visible_monster(viewport, visible, i);
        for (int k = 1; k < count && !monster_has(monster, TRAIT_TRAIN); k++) {
            const int pixels = separation_pixels(point_subtract(monster->body.at, parts[k].at),
                                                 tile_pixels_of(viewport));
            const bool is_level = direction_is_horizontal(parts[k].facing);
            if (pixels > 0 && point_equals(visible->shifts[i], (Point){0})) {
                visible->shifts[i] = is_level ? (Point){0, -pixels} : (Point){pixels, 0};
            }
        }
    }
}

// A boss keeps its place: it is larger than any monster that is drawn over it.
void sprite_spread(const Viewport *viewport, VisibleMonsters *visible) {
    const int count = visible_spread_count(visible);
    for (int second = 0; second < count; second++) {
        visible->shifts[second] = (Point){0};
        for (int first = 0; first < second; first++) {
            part(viewport, visible, first, second);
        }
    }
    for (int i = 0; i < count; i++) {
        if (monster_has(visible_monster(viewport, visible, i), TRAIT_TRAIN)) {
            part_from_train(viewport, visible, visible_monster(viewport, visible, i));
        }
    }
    const int most = 2 * tile_pixels_of(viewport);
    for (int i = 0; i < count; i++) {
        const int reach = monster_has(visible_monster(viewport, visible, i), TRAIT_BOSS) ? 0 : most;
        visible->shifts[i] = (Point){int_clamp(visible->shifts[i].x, -reach, reach),
                                     int_clamp(visible->shifts[i].y, -reach, reach)};
    }
}
