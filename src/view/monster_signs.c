#include "view/monster_signs.h"

#include "underheel/game/foresight.h"
#include "underheel/physics/collision.h"
#include "view/marks.h"

static void draw_beam(const Viewport *viewport, const Monster *monster) {
    const Point tile = body_foot_tile(&monster->body);
    const Direction gaze = monster_gaze(monster);
    const MarkKind kind = monster->mood == MOOD_FOCUSING ? MARK_GLARE : MARK_BEAM;
    const int tiles = int_min(foresee_lane(viewport->world, tile, gaze), BEAM_TILES);
    for (int i = 1; i <= tiles; i++) {
        marks_draw(viewport,
                   (Mark){.kind = kind, .tile = point_step(tile, gaze, i), .direction = gaze});
    }
}

static void draw_lance(const Viewport *viewport, const Monster *monster) {
    Body point;
    if (monster_lance(monster, &viewport->world->grid, &point)) {
        viewport->renderer->lance(viewport, point.at, monster_gaze(monster));
    }
}

static void draw_lane(const Viewport *viewport, const Monster *monster) {
    const World *world = viewport->world;
    Mark mark = {.kind = MARK_LANE,
                 .tile = body_foot_tile(&monster->body),
                 .direction = monster_gaze(monster)};
    if (!monster_has(monster, TRAIT_RICOCHETS)) {
        marks_draw_lane(viewport, mark.tile, mark.direction);
        return;
    }
    for (int i = 0; i < MISSILE_FLIGHT_TICKS * MISSILE_SPEED / TILE_UNITS; i++) {
        mark.direction = foresee_ricochet(world, mark.tile, mark.direction);
        mark.tile = point_step(mark.tile, mark.direction, 1);
        if (grid_is(&world->grid, mark.tile, BLOCKS_MISSILE)) {
            return;
        }
        marks_draw(viewport, mark);
    }
}

static bool announces_lane(Mood mood) {
    return mood == MOOD_AIMING || mood == MOOD_PAWING || mood == MOOD_GLARING;
}

void monster_signs_draw(const Viewport *viewport, const VisibleMonsters *visible) {
    for (int i = 0; i < visible->count; i++) {
        const Monster *monster = visible_monster(viewport, visible, i);
        if (monster_has(monster, TRAIT_BEAMS) && !mood_types[monster->mood].is_harmless) {
            draw_beam(viewport, monster);
        }
    }
    // A shot from out of sight is announced as well.
    for (int i = 0; i < viewport->world->monster_count; i++) {
        const Monster *monster = &viewport->world->monsters[i];
        if (announces_lane(monster->mood)) {
            draw_lane(viewport, monster);
        }
    }
    for (int i = 0; i < visible->count; i++) {
        viewport->renderer->signs(viewport, visible_actor(viewport, visible, i));
    }
    for (int i = 0; i < visible->count; i++) {
        draw_lance(viewport, visible_monster(viewport, visible, i));
    }
}

bool monster_signs_need_heading(const Monster *monster) {
    return monster_gaze(monster) != monster->body.facing || monster_has(monster, TRAIT_PAIRED);
}

bool monster_signs_is_stilled(const World *world, const Monster *monster) {
    return monster->still_ticks > 0 && world->floor.tick > ENTRY_STILL_TICKS;
}

bool monster_signs_warn(Mood mood) {
    return announces_lane(mood) || mood == MOOD_KINDLING || mood == MOOD_WAKING ||
           mood == MOOD_FOCUSING || mood == MOOD_BRISTLING || mood == MOOD_SURFACING;
}
