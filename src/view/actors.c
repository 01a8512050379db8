#include "view/actors.h"

#include "underheel/game/sight.h"
#include "view/hazard_marks.h"
#include "view/marks.h"

// A sprite that is mostly past the edge is left out, and any other is drawn whole.
static bool is_on_map(const Viewport *viewport, Point place) {
    const Point middle = {place.x + viewport->tile_size.x / 2, place.y + viewport->tile_size.y / 2};
    return viewport_is_zoomed(viewport) ? area_contains(viewport->map, middle)
                                        : viewport_shows(viewport, place);
}

bool actors_shows_part(const Viewport *viewport, const Monster *monster, const Body *part) {
    return is_on_map(viewport, viewport_place(viewport, part->at)) &&
           sight_shows_part(viewport_viewpoint(viewport), monster, part);
}

bool actors_shows_head(const Viewport *viewport, const Monster *monster) {
    return actors_shows_part(viewport, monster, &monster->body);
}

static bool shows_any_part(const Viewport *viewport, const Monster *monster) {
    Body parts[TRAIN_MAX_LENGTH];
    const int count = monster_parts(monster, parts);
    for (int i = 0; i < count; i++) {
        if (actors_shows_part(viewport, monster, &parts[i])) {
            return true;
        }
    }
    return false;
}

void actors_find(const Viewport *viewport, VisibleMonsters *visible) {
    visible->count = 0;
    for (int i = 0; i < viewport->world->monster_count; i++) {
        const Monster *monster = &viewport->world->monsters[i];
        if (!passes_for_chest(monster) && shows_any_part(viewport, monster)) {
            visible->indices[visible->count++] = (uint16_t)i;
        }
    }
    viewport->renderer->spread(viewport, visible);
}

static void mark_hazard_underfoot(const Viewport *viewport, const Monster *monster) {
    const Point tile = body_foot_tile(&monster->body);
    const Grid *grid = &viewport->world->grid;
    if (hazard_marks_is_hazard(grid, tile) || grid_tile(grid, tile) == TILE_CRUMBLING) {
        marks_draw(viewport, (Mark){.kind = MARK_UNDERFOOT, .tile = tile});
    }
}

static bool any_is_in_layer(const Viewport *viewport, const VisibleMonsters *visible, Layer layer) {
    for (int i = 0; i < visible->count; i++) {
        if (visible_monster(viewport, visible, i)->layer == layer) {
            return true;
        }
    }
    return false;
}

// Bosses and the bodies of trains come first, since they would hide a small monster.
void actors_draw_layer(const Viewport *viewport, const VisibleMonsters *visible, Layer layer) {
    if (!any_is_in_layer(viewport, visible, layer)) {
        return;
    }
    for (int i = 0; i < visible->count; i++) {
        const Actor actor = visible_actor(viewport, visible, i);
        if (actor.monster->layer == layer && monster_has(actor.monster, TRAIT_TRAIN)) {
            viewport->renderer->train(viewport, actor.monster);
        }
        if (actor.monster->layer == layer && monster_has(actor.monster, TRAIT_BOSS)) {
            viewport->renderer->monster(viewport, actor);
        }
    }
    for (int i = 0; i < visible->count; i++) {
        const Actor actor = visible_actor(viewport, visible, i);
        if (actor.monster->layer == layer && !monster_has(actor.monster, TRAIT_BOSS)) {
            viewport->renderer->monster(viewport, actor);
        }
    }
    for (int i = 0; i < visible->count; i++) {
        if (visible_monster(viewport, visible, i)->layer == layer) {
            mark_hazard_underfoot(viewport, visible_monster(viewport, visible, i));
        }
    }
}

// Like a chest, it stays on the map once it has been seen.
void actors_draw_disguises(const Viewport *viewport) {
    for (int i = 0; i < viewport->world->monster_count; i++) {
        const Monster *monster = &viewport->world->monsters[i];
        if (passes_for_chest(monster) && sight_knows(viewport->world, body_tile(&monster->body))) {
            viewport->renderer->disguise(viewport, monster);
        }
    }
}
