#include "view/map.h"

#include "underheel/game/sight.h"
#include "view/chalk.h"
#include "view/companions.h"
#include "view/floor_objects.h"
#include "view/hazard_marks.h"
#include "view/monster_signs.h"
#include "view/platforms.h"
#include "view/renderer.h"

static void draw_look_cursor(const Viewport *viewport, Point tile) {
    if (!point_equals(tile, hero_tile(viewport->hero))) {
        canvas_place_cursor(viewport->canvas, viewport_tile_place(viewport, tile));
    }
    viewport->renderer->look_cursor(viewport, tile);
}

// From back to front. Whatever can hurt comes after the effects.
void map_draw(const Viewport *viewport, const VisibleMonsters *visible, const Effects *effects,
              const SceneExtras *extras) {
    const Renderer *renderer = viewport->renderer;
    viewport->canvas->picture = (Area){0};
    renderer->begin(viewport);
    platforms_draw(viewport);
    // It maps nothing that the player has yet to find.
    if (extras->ghost != NULL && sight_knows(viewport->world, body_tile(extras->ghost))) {
        renderer->ghost(viewport, extras->ghost);
    }
    if (hero_has(viewport->hero, STAT_FORESEES)) {
        chalk_draw(viewport, visible);
    }
    floor_objects_draw_waves(viewport);
    effects_draw(effects, viewport);
    hazard_marks_draw(viewport);
    floor_objects_draw_fixtures(viewport);
    actors_draw_disguises(viewport);
    if (viewport->world->hero_count > 1) {
        companions_draw(viewport);
    }
    floor_objects_draw_warnings(viewport);
    monster_signs_draw(viewport, visible);
    actors_draw_layer(viewport, visible, LAYER_BACK);
    floor_objects_draw(viewport);
    actors_draw_layer(viewport, visible, LAYER_ACTION);
    renderer->hero(viewport);
    renderer->front_scenery(viewport);
    actors_draw_layer(viewport, visible, LAYER_FRONT);
    if (extras->has_cursor) {
        draw_look_cursor(viewport, extras->cursor_tile);
    }
    if (renderer->finish != NULL) {
        renderer->finish(viewport);
    }
}
