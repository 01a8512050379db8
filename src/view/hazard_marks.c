#include "view/hazard_marks.h"

#include "underheel/game/surroundings/hazards.h"
#include "view/marks.h"

enum {
    LAVA_WARNING_TICKS = 30,
    SWING_WARNING_TICKS = 20,
};

static bool doors_swing_soon(const World *world) {
    return zone_types[world->floor.info.zone].has_clockwork_doors &&
           CLOCKWORK_TICKS - world->floor.tick % CLOCKWORK_TICKS <= SWING_WARNING_TICKS;
}

TileState hazard_marks_tile(const World *world, Point tile) {
    static const TileState vents[] = {
        [VENT_COLD] = TILE_AT_REST, [VENT_SMOKING] = TILE_SMOKING, [VENT_BURNING] = TILE_BURNING};
    const TileKind kind = grid_tile(&world->grid, tile);
    if (kind == TILE_VENT) {
        return vents[hazards_vent_state(world)];
    }
    if ((kind != TILE_DOOR_SHUT && kind != TILE_DOOR_OPEN) || !doors_swing_soon(world)) {
        return TILE_AT_REST;
    }
    if (hazards_swing_opens(world, tile, SWING_WARNING_TICKS)) {
        return kind == TILE_DOOR_SHUT ? TILE_OPENING : TILE_AT_REST;
    }
    return kind == TILE_DOOR_OPEN ? TILE_CLOSING : TILE_AT_REST;
}

int hazard_marks_phase(const World *world) {
    const int swing =
        doors_swing_soon(world) ? 1 + (int)(world->floor.tick / CLOCKWORK_TICKS % 2) : 0;
    return swing * (VENT_BURNING + 1) +
           (grid_may_have_tile(&world->grid, TILE_VENT) ? (int)hazards_vent_state(world) : 0);
}

static void draw_lava(const Viewport *viewport) {
    const World *world = viewport->world;
    const Area tiles = viewport_tiles(viewport);
    const int lava_row = hazards_lava_row(world, 0);
    const int first_row = int_min(lava_row, hazards_lava_row(world, LAVA_WARNING_TICKS));
    for (Point tile = {.y = int_max(first_row, tiles.top)}; tile.y < tiles.top + tiles.rows;
         tile.y++) {
        for (tile.x = tiles.left; tile.x < tiles.left + tiles.columns; tile.x++) {
            if (!grid_is(&world->grid, tile, TILE_IS_SOLID)) {
                marks_draw(viewport, (Mark){.kind = tile.y < lava_row ? MARK_SMOKE : MARK_LAVA,
                                            .tile = tile});
            }
        }
    }
}

void hazard_marks_draw(const Viewport *viewport) {
    const World *world = viewport->world;
    const Point tile = hero_tile(viewport->hero);
    if (world_event(world)->has_lava) {
        draw_lava(viewport);
    }
    if (grid_tile(&world->grid, tile) == TILE_VENT && hazards_vent_state(world) != VENT_COLD) {
        marks_draw_alarm(viewport, point_step(tile, DIRECTION_UP, 1));
    }
}

const char *hazard_marks_lava_words(const World *world, Point tile) {
    if (grid_is(&world->grid, tile, TILE_IS_SOLID)) {
        return NULL;
    }
    if (tile.y >= hazards_lava_row(world, 0)) {
        return "lava: It burns monsters too. In time it drains.";
    }
    return tile.y >= hazards_lava_row(world, LAVA_WARNING_TICKS)
               ? "smoke: The lava takes this row next."
               : NULL;
}
