#include "underheel/view/scene.h"

#include "underheel/base/memory.h"
#include "underheel/view/key_hints.h"
#include "view/backdrop.h"
#include "view/camera.h"
#include "view/captions.h"
#include "view/chalk.h"
#include "view/effects.h"
#include "view/first_hints.h"
#include "view/floor_objects.h"
#include "view/hazard_marks.h"
#include "view/monster_list.h"
#include "view/monster_signs.h"
#include "view/scenery.h"
#include "view/status.h"

enum { LOOK_AROUND_TICKS = 8 };

struct Scene {
    Camera camera;
    FirstHints hinted;
    Backdrop backdrop;
    Effects effects;
    Highlights highlights;
    MessageLog messages;
};

Scene *scene_create(void) {
    return memory_zeroed(1, sizeof(Scene));
}

void scene_free(Scene *scene) {
    if (scene != NULL) {
        backdrop_free(&scene->backdrop);
    }
    free(scene);
}

static void enter_floor(Scene *scene, Viewpoint viewpoint) {
    const World *world = viewpoint.world;
    scene->camera = camera_on_tile(hero_tile(viewpoint.hero));
    scene->effects.count = 0;
    scene->messages.until_tick = 0;
    scene->highlights = (Highlights){0};
    if (world->floor.info.event != FLOOR_EVENT_NONE) {
        messages_add(&scene->messages, world, INK_WARNING,
                     phrase_of("%s: %s", world_event(world)->name, world_event(world)->hint));
    }
    if (world->floor.info.hint[0] != '\0') {
        messages_add(&scene->messages, world, INK_TEXT, phrase_of("%s", world->floor.info.hint));
    } else if (world->floor.info.event == FLOOR_EVENT_NONE) {
        first_hints_give(&scene->hinted, &scene->messages, viewpoint);
    }
}

void scene_reset(Scene *scene, Viewpoint viewpoint) {
    scene->hinted = (FirstHints){0};
    messages_clear(&scene->messages);
    enter_floor(scene, viewpoint);
}

void scene_observe(Scene *scene, Viewpoint viewpoint, const Events *events) {
    const World *world = viewpoint.world;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->all[i];
        if (event->kind == EVENT_FLOOR_ENTERED) {
            enter_floor(scene, viewpoint);
        }
        effects_add(&scene->effects, world, event);
        messages_add_event(&scene->messages, viewpoint, event);
    }
    highlights_observe(&scene->highlights, viewpoint, events);
    camera_follow(&scene->camera, viewpoint);
    if (world->run.tick % LOOK_AROUND_TICKS == 0 &&
        messages_current(&scene->messages, world) == NULL) {
        first_hints_give(&scene->hinted, &scene->messages, viewpoint);
    }
}

// Its corners keep clear of the row itself, where they would hide an actor's arrow.
static void draw_cursor(const Viewport *viewport, Point tile) {
    static const SpriteDef corners = {
        .unicode = U" ┌┐  └┘ ", .ascii = " ++  ++ ", .fg = TONE_WHITE, .style = STYLE_BOLD};
    const Point place = viewport_tile_place(viewport, tile);
    if (!point_equals(tile, hero_tile(viewport->hero))) {
        canvas_place_cursor(viewport->canvas, place);
    }
    for (Point at = place; at.x < place.x + TILE_COLUMNS; at.x++) {
        if (area_contains(viewport->map, at)) {
            canvas_at(viewport->canvas, at)->pen = (Pen){.styles = STYLE_REVERSE};
        }
    }
    for (int corner = 0; corner < 4; corner++) {
        const Point beside = {tile.x + (corner % 2 == 0 ? -1 : 1), tile.y + (corner < 2 ? -1 : 1)};
        viewport_put(viewport, viewport_tile_place(viewport, beside),
                     viewport_sprite(viewport, &corners, corner));
    }
}

// From back to front. Whatever can hurt comes after the effects.
static void draw_map(Scene *scene, const Viewport *viewport, const VisibleMonsters *visible,
                     const SceneExtras *extras) {
    backdrop_draw(&scene->backdrop, viewport);
    if (hero_has(viewport->hero, STAT_FORESEES)) {
        chalk_draw(viewport, visible);
    }
    floor_objects_draw_waves(viewport);
    effects_draw(&scene->effects, viewport);
    hazard_marks_draw(viewport);
    floor_objects_draw_fixtures(viewport);
    actors_draw_disguises(viewport);
    floor_objects_draw_warnings(viewport);
    monster_signs_draw(viewport, visible);
    actors_draw_layer(viewport, visible, LAYER_BACK);
    floor_objects_draw(viewport);
    actors_draw_layer(viewport, visible, LAYER_ACTION);
    actors_draw_hero(viewport);
    if (scene->backdrop.has_front) {
        scenery_draw_front(viewport);
    }
    actors_draw_layer(viewport, visible, LAYER_FRONT);
    if (extras->has_cursor) {
        draw_cursor(viewport, extras->cursor_tile);
    } else {
        captions_draw_banner(viewport);
    }
}

void scene_draw(Scene *scene, Viewpoint viewpoint, const Appearance *appearance,
                const SceneExtras *extras, Canvas *canvas) {
    if (canvas->columns == 0 || canvas->rows == 0) {
        return;
    }
    const Layout layout = layout_plan(canvas_area(canvas), &viewpoint.world->grid);
    Viewport viewport = {.world = viewpoint.world,
                         .hero = viewpoint.hero,
                         .appearance = appearance,
                         .canvas = canvas,
                         .map = layout.map};
    camera_aim(scene->camera, extras->has_cursor ? extras->cursor_tile : hero_tile(viewpoint.hero),
               &viewport);
    VisibleMonsters visible;
    actors_find(&viewport, &visible);
    draw_map(scene, &viewport, &visible, extras);

    status_draw(&viewport, layout.status, &scene->highlights, extras);
    monster_list_draw_line(&viewport, layout.monster_list, &visible);
    captions_draw(&viewport, &layout, &scene->messages, extras);
    if (extras->footer != NULL) {
        key_hints_draw(viewport.canvas, viewport.appearance, layout.footer, extras->footer,
                       extras->keeps_two_hints ? 2 : 1);
    }
    if (layout.sidebar.rows > 0) {
        monster_list_draw_sidebar(&viewport, layout.sidebar, &visible);
    }
}

int scene_log_count(const Scene *scene) {
    return scene->messages.count;
}

const char *scene_log_line(const Scene *scene, int index) {
    return messages_line(&scene->messages, index)->words.text;
}
