#include "view/sprites/sprite_renderer.h"

#include "view/exit_labels.h"
#include "view/sprites/sprite_actors.h"
#include "view/sprites/sprite_effects.h"
#include "view/sprites/sprite_ghost.h"
#include "view/sprites/sprite_marks.h"
#include "view/sprites/sprite_objects.h"
#include "view/sprites/sprite_platforms.h"
#include "view/sprites/sprite_signs.h"
#include "view/sprites/sprite_spread.h"
#include "view/sprites/terrain.h"

static void begin(const Viewport *viewport) {
    SpriteMap *map = sprite_map_of(viewport);
    Canvas *canvas = viewport->canvas;
    const Area area = viewport->map;
    const Point scroll = {area.left - viewport->origin.x, area.top - viewport->origin.y};
    canvas_clear(canvas);
    canvas->picture = area;
    canvas->picture_scroll = scroll;
    sprite_library_set_zone(&map->library, viewport->world->floor.info.zone);
    picture_reset(&map->picture, (Point){scroll.x, scroll.y * PIXELS_PER_ROW}, area.columns,
                  area.rows);
    map->arrows.count = 0;
    terrain_draw(viewport);
    exit_labels_draw(viewport);
}

static void finish(const Viewport *viewport) {
    picture_show(picture_of(viewport),
                 sprite_map_colours(sprite_map_of(viewport), viewport->appearance),
                 viewport->canvas, viewport->map);
    arrows_write(&sprite_map_of(viewport)->arrows, picture_of(viewport), viewport->canvas,
                 viewport->map);
}

const Renderer sprite_renderer = {
    .spread = sprite_spread,
    .begin = begin,
    .ghost = sprite_ghost_draw,
    .mark = sprite_marks_draw,
    .effect = sprite_effects_draw,
    .thing = sprite_objects_draw_thing,
    .platforms = &sprite_platforms,
    .key = sprite_objects_draw_key,
    .object = sprite_objects_draw,
    .disguise = sprite_actors_draw_disguise,
    .signs = sprite_signs_draw,
    .lance = sprite_signs_draw_lance,
    .train = sprite_actors_draw_train,
    .monster = sprite_actors_draw_monster,
    .companion = sprite_actors_draw_companion,
    .pointer = sprite_marks_draw_pointer,
    .hero = sprite_actors_draw_hero,
    .front_scenery = terrain_draw_front,
    .look_cursor = sprite_marks_draw_cursor,
    .finish = finish,
};
