#include "underheel/view/scene.h"

#include "underheel/base/memory.h"
#include "underheel/view/key_hints.h"
#include "view/camera.h"
#include "view/captions.h"
#include "view/first_hints.h"
#include "view/goal_words.h"
#include "view/inspect.h"
#include "view/letters/letter_renderer.h"
#include "view/letters/tile_cache.h"
#include "view/map.h"
#include "view/monster_list.h"
#include "view/party_line.h"
#include "view/party_messages.h"
#include "view/sidebar.h"
#include "view/sprites/sprite_map.h"
#include "view/sprites/sprite_renderer.h"
#include "view/status.h"

enum { LOOK_AROUND_TICKS = 8 };

struct Scene {
    Camera camera;
    FirstHints hinted;
    TileCache tile_cache;
    SpriteMap *sprite_map; // NULL until a frame is zoomed.
    Effects effects;
    Highlights highlights;
    MessageLog messages;
    TouchKind last_touch;
    const char *member_names; // Or NULL.
};

Scene *scene_create(void) {
    return memory_zeroed(1, sizeof(Scene));
}

void scene_free(Scene *scene) {
    if (scene != NULL) {
        tile_cache_free(&scene->tile_cache);
        sprite_map_free(scene->sprite_map);
        messages_clear(&scene->messages);
    }
    free(scene);
}

void scene_set_member_names(Scene *scene, const char *member_names) {
    scene->member_names = member_names;
}

void scene_rest(Scene *scene) {
    tile_cache_free(&scene->tile_cache);
}

static void enter_floor(Scene *scene, Viewpoint viewpoint) {
    const World *world = viewpoint.world;
    scene->camera = camera_on_tile(hero_tile(viewpoint.hero));
    scene->effects.count = 0;
    messages_dismiss(&scene->messages);
    scene->highlights = (Highlights){0};
    if (world->floor.info.event != FLOOR_EVENT_NONE) {
        messages_add_hint(&scene->messages, world, INK_WARNING,
                          phrase_of("%s: %s", world_event(world)->name, world_event(world)->hint));
    }
    if (first_hints_tell_run(&scene->messages, viewpoint)) {
        return;
    }
    const char *hint = inspect_level_hint(viewpoint);
    const Phrase opening = goal_words_opening(world);
    if (hint[0] != '\0' || opening.text[0] != '\0') {
        const char *gap = hint[0] != '\0' && opening.text[0] != '\0' ? " " : "";
        messages_add_hint(&scene->messages, world, INK_TEXT,
                          phrase_of("%s%s%s", hint, gap, opening.text));
    } else if (world->floor.info.event == FLOOR_EVENT_NONE) {
        first_hints_give(&scene->hinted, &scene->messages, viewpoint);
    }
}

void scene_reset(Scene *scene, Viewpoint viewpoint) {
    scene->hinted = (FirstHints){0};
    scene->last_touch = TOUCH_PLAIN;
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
        if (event->kind == EVENT_HURT) {
            scene->last_touch = event->touch;
        }
        effects_add(&scene->effects, world, event);
        if (world->hero_count == 1 ||
            !party_messages_add_event(&scene->messages, viewpoint, scene->member_names, event)) {
            messages_add_event(&scene->messages, viewpoint, event);
        }
    }
    highlights_observe(&scene->highlights, viewpoint, events);
    camera_follow(&scene->camera, viewpoint);
    if (world->run.tick % LOOK_AROUND_TICKS == 0 &&
        messages_current(&scene->messages, world) == NULL) {
        first_hints_give(&scene->hinted, &scene->messages, viewpoint);
    }
}

void scene_tell(Scene *scene, const World *world, Ink ink, Phrase words) {
    const Message *current = messages_current(&scene->messages, world);
    const bool must_stay =
        current != NULL && (current->ink == INK_DANGER || world->floor.tick == 0);
    const Message staying = must_stay ? *current : (Message){0};
    messages_add(&scene->messages, world, ink, words);
    if (must_stay) {
        messages_add(&scene->messages, world, staying.ink, staying.words);
    }
}

static void choose_renderer(Scene *scene, Zoom zoom, Viewport *viewport) {
    if (zoom == ZOOM_LETTERS) {
        viewport->renderer = &letter_renderer;
        viewport->renderer_state = &scene->tile_cache;
        return;
    }
    if (scene->sprite_map == NULL) {
        scene->sprite_map = sprite_map_create();
    }
    viewport->renderer = &sprite_renderer;
    viewport->renderer_state = scene->sprite_map;
}

// Sprites are drawn for a dark ground, so in a light theme the map and its list are a dark panel.
static void darken_list(Canvas *canvas, Area area) {
    for (Point at = {.y = area.top}; at.y < area.top + area.rows; at.y++) {
        for (at.x = area.left; at.x < area.left + area.columns; at.x++) {
            Pen *pen = &canvas_at(canvas, at)->pen;
            pen->fg = pen->fg != 0 ? pen->fg : COLOUR_WHITE;
            pen->bg = pen->bg != 0 ? pen->bg : COLOUR_BLACK;
        }
    }
}

static void draw_map_and_list(const Scene *scene, Viewport viewport, Area list,
                              const VisibleMonsters *visible, const SceneExtras *extras) {
    Appearance appearance = *viewport.appearance;
    const bool is_panel = viewport_is_zoomed(&viewport) && appearance.theme == THEME_LIGHT;
    appearance.theme = is_panel ? THEME_DARK : appearance.theme;
    viewport.appearance = &appearance;
    map_draw(&viewport, visible, &scene->effects, extras);
    monster_list_draw_line(&viewport, list, visible);
    if (is_panel) {
        darken_list(viewport.canvas, list);
    }
}

void scene_draw(Scene *scene, Viewpoint viewpoint, const Appearance *appearance,
                const SceneExtras *extras, Canvas *canvas) {
    if (canvas->columns == 0 || canvas->rows == 0) {
        return;
    }
    Appearance zoomed = *appearance;
    zoomed.zoom = extras->zoom != ZOOM_AUTO ? extras->zoom : appearance->zoom;
    Layout layout = layout_plan(canvas_area(canvas), &viewpoint.world->grid, &zoomed);
    if (viewpoint.world->hero_count > 1) {
        layout_add_party_line(&layout);
    }
    Viewport viewport = {.world = viewpoint.world,
                         .hero = viewpoint.hero,
                         .member_names = scene->member_names,
                         .appearance = appearance,
                         .canvas = canvas,
                         .map = layout.map,
                         .tile_size = layout.tile_size};
    choose_renderer(scene, layout.zoom, &viewport);
    camera_aim(scene->camera, extras->has_cursor ? extras->cursor_tile : hero_tile(viewpoint.hero),
               &viewport);
    VisibleMonsters visible;
    actors_find(&viewport, &visible);
    draw_map_and_list(scene, viewport, layout.monster_list, &visible, extras);
    if (!extras->has_cursor && !extras->is_covered) {
        captions_draw_banner(&viewport);
    }

    status_draw(&viewport, layout.status, &scene->highlights, extras);
    if (layout.party.rows > 0) {
        party_line_draw(&viewport, layout.party, extras);
    }
    captions_draw(&viewport, &layout, &scene->messages, extras);
    if (extras->footer != NULL) {
        key_hints_draw(viewport.canvas, viewport.appearance, layout.footer, extras->footer,
                       extras->keeps_two_hints ? 2 : 1);
    }
    if (layout.sidebar.rows > 0) {
        sidebar_draw(&viewport, layout.sidebar, &visible);
    }
}

TouchKind scene_last_touch(const Scene *scene) {
    return scene->last_touch;
}

int scene_log_count(const Scene *scene) {
    return scene->messages.count;
}

const char *scene_log_line(const Scene *scene, int index) {
    return messages_line(&scene->messages, index)->words.text;
}
