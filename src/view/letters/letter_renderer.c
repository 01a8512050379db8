#include "view/letters/letter_renderer.h"

#include "view/letters/letter_actors.h"
#include "view/letters/letter_effects.h"
#include "view/letters/letter_ghost.h"
#include "view/letters/letter_marks.h"
#include "view/letters/letter_objects.h"
#include "view/letters/letter_platforms.h"
#include "view/letters/letter_signs.h"
#include "view/letters/letter_spread.h"
#include "view/letters/scenery.h"
#include "view/letters/tile_cache.h"

static void begin(const Viewport *viewport) {
    tile_cache_draw(viewport->renderer_state, viewport);
}

static void draw_front_scenery(const Viewport *viewport) {
    const TileCache *cache = viewport->renderer_state;
    for (int i = 0; i < cache->fronted.count; i++) {
        scenery_draw_front(viewport, cache->fronted.all[i]);
    }
}

const Renderer letter_renderer = {
    .spread = letter_spread,
    .begin = begin,
    .ghost = letter_ghost_draw,
    .mark = letter_marks_draw,
    .effect = letter_effects_draw,
    .thing = letter_objects_draw_thing,
    .platforms = &letter_platforms,
    .key = letter_objects_draw_key,
    .object = letter_objects_draw,
    .disguise = letter_actors_draw_disguise,
    .signs = letter_signs_draw,
    .lance = letter_signs_draw_lance,
    .train = letter_actors_draw_train,
    .monster = letter_actors_draw_monster,
    .companion = letter_actors_draw_companion,
    .pointer = letter_marks_draw_pointer,
    .hero = letter_actors_draw_hero,
    .front_scenery = draw_front_scenery,
    .look_cursor = letter_marks_draw_cursor,
};
