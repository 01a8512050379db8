#include "view/marks.h"

#include "underheel/game/foresight.h"
#include "underheel/game/sight.h"

void marks_draw(const Viewport *viewport, Mark mark) {
    if (viewport_shows(viewport, viewport_tile_place(viewport, mark.tile)) &&
        sight_knows(viewport->world, mark.tile)) {
        viewport->renderer->mark(viewport, mark);
    }
}

void marks_draw_lane(const Viewport *viewport, Point from_tile, Direction direction) {
    const int tiles = foresee_lane(viewport->world, from_tile, direction);
    for (int i = 1; i <= tiles; i++) {
        const Point tile = point_step(from_tile, direction, i);
        marks_draw(viewport, (Mark){.kind = MARK_LANE, .tile = tile, .direction = direction});
    }
}

void marks_draw_alarm(const Viewport *viewport, Point tile) {
    viewport->renderer->mark(viewport, (Mark){.kind = MARK_ALARM, .tile = tile});
}
