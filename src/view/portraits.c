#include "underheel/view/portraits.h"

#include "underheel/view/layout.h"
#include "view/sprites/portrait.h"

// A menu is drawn so seldom that the sprite is read afresh.
static void draw(Canvas *canvas, Area area, const Appearance *appearance, SpriteId id) {
    const bool is_large = layout_zoom(canvas_area(canvas), appearance) == ZOOM_LARGE;
    SpriteMap *map = sprite_map_create();
    const Pose *pose =
        sprite_pose(sprite_library_get(&map->library, id),
                    is_large ? LARGE_TILE_PIXELS : SMALL_TILE_PIXELS, "", ANGLE_RIGHT);
    portrait_draw(pose, sprite_map_colours(map, appearance), canvas, area);
    sprite_map_free(map);
}

void portraits_draw_monster(Canvas *canvas, Area area, const Appearance *appearance,
                            MonsterKind kind) {
    draw(canvas, area, appearance, (SpriteId){FOLDER_MONSTERS, (int)kind});
}

void portraits_draw_gear(Canvas *canvas, Area area, const Appearance *appearance, GearKind kind) {
    draw(canvas, area, appearance, (SpriteId){FOLDER_GEAR, (int)kind});
}

void portraits_draw_hero(Canvas *canvas, Area area, const Appearance *appearance, HeroKind kind) {
    draw(canvas, area, appearance, (SpriteId){FOLDER_HEROES, (int)kind});
}
