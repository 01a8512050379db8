#include "view/sprites/portrait.h"

void portrait_draw(const Viewport *viewport, SpriteId id, Canvas *canvas, Point at) {
    const Point last = {at.x + PORTRAIT_COLUMNS - 1, at.y + PORTRAIT_ROWS - 1};
    const Pose *pose =
        sprite_map_pose(viewport, id, "", sprite_map_angle(viewport, DIRECTION_RIGHT));
    if (pose == NULL || !area_contains(canvas_area(canvas), at) ||
        !area_contains(canvas_area(canvas), last)) {
        return;
    }
    const Point spare = {LARGE_TILE_PIXELS - pose->width, LARGE_TILE_PIXELS - pose->height};
    Picture picture = {0};
    picture_reset(&picture, (Point){0}, PORTRAIT_COLUMNS, PORTRAIT_ROWS);
    picture_stamp(&picture,
                  (Stamp){.pose = pose, .at = {spare.x < 0 ? spare.x : spare.x / 2, spare.y / 2}});
    picture_show(&picture, sprite_map_colours(viewport), canvas,
                 (Area){at.x, at.y, PORTRAIT_COLUMNS, PORTRAIT_ROWS});
    picture_free(&picture);
}
