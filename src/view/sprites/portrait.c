#include "view/sprites/portrait.h"
#include "view/sprites/sprite_map.h"

void portrait_draw(const Pose *pose, const Colour *colours, Canvas *canvas, Area area) {
    const Point last = {area.left + area.columns - 1, area.top + area.rows - 1};
    if (pose == NULL || !area_contains(canvas_area(canvas), (Point){area.left, area.top}) ||
        !area_contains(canvas_area(canvas), last)) {
        return;
    }
    Picture picture = {0};
    picture_reset(&picture, (Point){0}, area.columns, area.rows);
    const Point spare = {picture.width - pose->width, picture.height - pose->height};
    picture_stamp(&picture,
                  (Stamp){.pose = pose, .at = {spare.x < 0 ? spare.x : spare.x / 2, spare.y / 2}});
    picture_show(&picture, colours, canvas, area);
    picture_free(&picture);
}

void portrait_draw_beside_map(const Viewport *viewport, SpriteId id, Canvas *canvas, Area area) {
    const Angle angle = sprite_map_angle(viewport, DIRECTION_RIGHT);
    portrait_draw(sprite_map_pose(viewport, id, "portrait", angle),
                  sprite_map_colours(sprite_map_of(viewport), viewport->appearance), canvas, area);
}
