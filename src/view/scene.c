#include "underheel/view/scene.h"

#include "underheel/base/memory.h"
#include "underheel/view/backdrop.h"
#include "underheel/view/camera.h"
#include "underheel/view/captions.h"
#include "underheel/view/chalk.h"
#include "underheel/view/effects.h"
#include "underheel/view/hints.h"
#include "underheel/view/legend.h"
#include "underheel/view/meetings.h"
#include "underheel/view/props.h"
#include "underheel/view/scenery.h"
#include "underheel/view/status.h"

enum { LOOK_AROUND_TICKS = 8 };

struct Scene {
    Camera camera;
    Meetings meetings;
    Backdrop backdrop;
    Effects effects;
    News news;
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
    scene->news.until_tick = 0;
    if (world->floor.info.hint[0] != '\0') {
        news_say(&scene->news, world, INK_TEXT, phrase_of("%s", world->floor.info.hint));
    } else {
        meetings_look_around(&scene->meetings, &scene->news, viewpoint);
    }
}

void scene_reset(Scene *scene, Viewpoint viewpoint) {
    scene->meetings = (Meetings){0};
    news_clear(&scene->news);
    enter_floor(scene, viewpoint);
}

void scene_observe(Scene *scene, Viewpoint viewpoint, const Events *events) {
    const World *world = viewpoint.world;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->all[i];
        if (event->kind == EVENT_FLOOR_ENTERED) {
            enter_floor(scene, viewpoint);
        }
        effects_note(&scene->effects, world, event);
        news_report(&scene->news, viewpoint, event);
    }
    camera_follow(&scene->camera, viewpoint);
    if (world->run.tick % LOOK_AROUND_TICKS == 0 && news_current(&scene->news, world) == NULL) {
        meetings_look_around(&scene->meetings, &scene->news, viewpoint);
    }
}

// Its corners keep clear of the row itself, where they would hide an actor's arrow.
static void draw_cursor(const Stage *stage, Point tile) {
    static const Motif corners = {
        .fancy = U" ┌┐  └┘ ", .plain = " ++  ++ ", .ink = TONE_WHITE, .style = STYLE_BOLD};
    const Point place = stage_tile_place(stage, tile);
    if (!point_equals(tile, hero_tile(stage->hero))) {
        canvas_place_cursor(stage->canvas, place);
    }
    for (Point at = place; at.x < place.x + TILE_COLUMNS; at.x++) {
        if (area_contains(stage->field, at)) {
            canvas_at(stage->canvas, at)->pen = (Pen){.styles = STYLE_REVERSE};
        }
    }
    for (int corner = 0; corner < 4; corner++) {
        const Point beside = {tile.x + (corner % 2 == 0 ? -1 : 1), tile.y + (corner < 2 ? -1 : 1)};
        stage_put(stage, stage_tile_place(stage, beside), stage_sprite(stage, &corners, corner));
    }
}

// From back to front.
static void draw_field(Scene *scene, const Stage *stage, const Cast *cast,
                       const SceneExtras *extras) {
    backdrop_draw(&scene->backdrop, stage);
    if (hero_has(stage->hero, STAT_FORESEES)) {
        chalk_draw(stage, cast);
    }
    props_draw_fixtures(stage);
    effects_draw(&scene->effects, stage);
    actors_draw_warnings(stage, cast);
    actors_draw_layer(stage, cast, LAYER_BACK);
    props_draw_objects(stage);
    actors_draw_layer(stage, cast, LAYER_ACTION);
    actors_draw_hero(stage);
    if (scene->backdrop.has_front) {
        scenery_draw_front(stage);
    }
    actors_draw_layer(stage, cast, LAYER_FRONT);
    if (extras->has_cursor) {
        draw_cursor(stage, extras->cursor_tile);
    } else {
        captions_draw_banner(stage);
    }
}

void scene_draw(Scene *scene, Viewpoint viewpoint, const Look *look, const SceneExtras *extras,
                Canvas *canvas) {
    if (canvas->columns == 0 || canvas->rows == 0) {
        return;
    }
    const Layout layout = layout_plan(canvas_area(canvas), &viewpoint.world->grid);
    Stage stage = {.world = viewpoint.world,
                   .hero = viewpoint.hero,
                   .look = look,
                   .canvas = canvas,
                   .field = layout.field};
    camera_aim(scene->camera, extras->has_cursor ? extras->cursor_tile : hero_tile(viewpoint.hero),
               &stage);
    Cast cast;
    actors_find(&stage, &cast);
    draw_field(scene, &stage, &cast, extras);

    status_draw(&stage, layout.status, extras);
    legend_draw_line(&stage, layout.legend, &cast);
    captions_draw(&stage, &layout, &scene->news, extras);
    if (extras->footer != NULL) {
        hints_draw(stage.canvas, stage.look, layout.keys, extras->footer,
                   extras->keeps_two_hints ? 2 : 1);
    }
    if (layout.sidebar.rows > 0) {
        legend_draw_sidebar(&stage, layout.sidebar, &cast);
    }
}

int scene_log_count(const Scene *scene) {
    return scene->news.count;
}

const char *scene_log_line(const Scene *scene, int index) {
    return news_line(&scene->news, index)->words.text;
}
