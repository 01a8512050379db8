#include "view/companions.h"

#include "underheel/base/array.h"
#include "underheel/physics/collision.h"
#include "view/renderer.h"

Hue companions_hue(const World *world, const Hero *hero) {
    static const Hue hues[HEROES_MAX] = {HUE_ORANGE, HUE_CYAN, HUE_PINK, HUE_VIOLET};
    return hues[world_hero_index(world, hero)];
}

Text companions_player_name(const World *world, const Hero *hero, const char *member_names) {
    Text rest = text_of(member_names != NULL ? member_names : "");
    Text name = rest;
    for (int i = 0; i < companions_number(world, hero); i++) {
        text_take_part(&rest, ',', &name);
    }
    return text_trim(name);
}

static int count_named(const World *world, Text name, const char *member_names) {
    int count = 0;
    for (const Hero *hero = world->heroes; hero < world->heroes + world->hero_count; hero++) {
        count += text_equals(name, companions_player_name(world, hero, member_names)) ? 1 : 0;
    }
    return count;
}

Phrase companions_name(const World *world, const Hero *hero, const char *member_names) {
    const Text name = companions_player_name(world, hero, member_names);
    if (name.length > 0 && count_named(world, name, member_names) == 1) {
        return phrase_of("%.*s", TEXT_PRINTF(name));
    }
    if (!world->run.options.with_bot || hero == world->heroes) {
        return phrase_of("Hero %d", companions_number(world, hero));
    }
    return world->hero_count == 2 ? phrase_of("The bot")
                                  : phrase_of("Bot %d", companions_number(world, hero));
}

bool companions_shows(const Hero *hero) {
    return hero_is_in_play(hero) || (hero->presence == PRESENCE_FALLEN && hero->away_ticks == 0);
}

typedef struct {
    int count;
    Point all[HEROES_MAX];
} Places;

static bool is_free(const Places *taken, Point at) {
    for (int i = 0; i < taken->count; i++) {
        if (point_distance(taken->all[i], at) < HALF_TILE_UNITS) {
            return false;
        }
    }
    return true;
}

// One who would be hidden by another hero is drawn beside them, and behind if there is room.
static Point place_clear(const Grid *grid, const Places *taken, const Body *body) {
    const Direction back = direction_opposite(body->facing);
    const Direction ways[] = {back, body->facing, direction_clockwise(back),
                              direction_clockwise(body->facing)};
    for (int i = 0; i < COUNT_OF(ways) && !is_free(taken, body->at); i++) {
        const Point at = point_step(body->at, ways[i], TILE_UNITS);
        if (is_free(taken, at) && !grid_is(grid, tile_under(at), OBSTACLES)) {
            return at;
        }
    }
    return body->at;
}

void companions_draw(const Viewport *viewport) {
    const World *world = viewport->world;
    Places taken = {.count = 1, .all = {hero_body(viewport->hero)->at}};
    for (int i = 0; i < world->hero_count; i++) {
        const Hero *hero = &world->heroes[i];
        if (hero->point_ticks > 0) {
            viewport->renderer->pointer(viewport, hero->point_tile, companions_hue(world, hero));
        }
    }
    for (int i = 0; i < world->hero_count; i++) {
        const Hero *hero = &world->heroes[i];
        if (hero != viewport->hero && companions_shows(hero)) {
            const Point at = place_clear(&world->grid, &taken, hero_body(hero));
            taken.all[taken.count++] = at;
            viewport->renderer->companion(viewport, hero, at);
        }
    }
}
