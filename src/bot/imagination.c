#include "underheel/bot/imagination.h"

#include "underheel/base/array.h"
#include "underheel/bot/move.h"
#include "underheel/game/foresight.h"
#include "underheel/game/monsters/roaming.h"
#include "underheel/game/surroundings/objects.h"

enum {
    RELEVANT_TILES = 8,
    CHALK_TRIES = 24,
    // Its margin of safety: every other guess gives the cast this head start.
    MARGIN_TICKS = BEAT_TICKS,
    MARGIN_COUNT = 2,
    MOVE_ON_TICKS = 2 * PACE_SLOW,
};

Imagination imagination_create(const Belief *belief) {
    return (Imagination){.belief = belief, .stage = world_create()};
}

void imagination_free(Imagination *imagination) {
    free(imagination->stage);
}

// A stream whose next choice, between two ways or three, is the one with that number.
static Random stream_choosing(Random *source, int choice) {
    enum { WAYS_IN_COMMON = 2 * 3 };
    for (;;) {
        const Random stream = {random_next(source)};
        Random preview = stream;
        if (random_below(&preview, WAYS_IN_COMMON) == choice % WAYS_IN_COMMON) {
            return stream;
        }
    }
}

static bool follows_chalk(const World *world, const Monster *monster, Point chalk_tile) {
    Point line[CHALK_TILES];
    const int length = foresee_path(world, monster, line, CHALK_TILES);
    return length == 0 || point_equals(line[length - 1], chalk_tile);
}

static void guess_turns(const World *world, Monster *monster, Point chalk_tile, int guess) {
    Random source = random_stream(0, STREAM_BOT, guess, monster->id);
    monster->random = stream_choosing(&source, guess + monster->id);
    for (int tries = 0; hero_wears(world, GEAR_CHALK) && tries < CHALK_TRIES &&
                        !follows_chalk(world, monster, chalk_tile);
         tries++) {
        monster->random = (Random){random_next(&source)};
    }
}

static bool should_have_met(const World *world, const Monster *monster) {
    const Hero *hero = &world->hero;
    const bool passes_over = world->grid.view == VIEW_TOP && !hero->runner.body.on_ground;
    return hero->invulnerable_ticks == 0 && !passes_over && !monster_is_ghost(monster) &&
           monster->mood != MOOD_STUNNED && monster_overlaps(monster, &hero->runner.body);
}

// A monster that seems to touch the hero, and yet does nothing, must have moved on.
static void move_on(Imagination *imagination, Monster *monster) {
    World *stage = imagination->stage;
    Events unheard = {0};
    world_copy(stage, imagination->belief->world);
    stage->monsters[stage->monster_count++] = *monster;
    for (int i = 0; i < MOVE_ON_TICKS && should_have_met(stage, &stage->monsters[0]); i++) {
        roaming_step((Tick){stage, &unheard});
    }
    *monster = stage->monsters[0];
}

void imagination_refresh(Imagination *imagination, int lead_ticks) {
    imagination->lead_ticks = lead_ticks;
    const World *world = imagination->belief->world;
    const Glimpse *glimpse = belief_glimpse(imagination->belief);
    for (int guess = 0; guess < COUNT_OF(imagination->casts); guess++) {
        Cast *cast = &imagination->casts[guess];
        *cast = glimpse->cast;
        for (int i = 0; i < cast->monster_count; i++) {
            if (world->grid.view == VIEW_TOP) {
                guess_turns(world, &cast->monsters[i], glimpse->chalk_tiles[i], guess);
            }
            if (should_have_met(world, &cast->monsters[i])) {
                move_on(imagination, &cast->monsters[i]);
            }
        }
    }
}

static bool is_relevant(const World *world, const Monster *monster) {
    return monster_has(monster, TRAIT_BOSS) ||
           point_distance(body_tile(&monster->body), hero_tile(world)) <=
               RELEVANT_TILES + int_min(monster->hits, monster->trail_length);
}

int imagination_guess_count(const Imagination *imagination) {
    const World *world = imagination->belief->world;
    const Cast *cast = &imagination->casts[0];
    for (int i = 0; i < cast->monster_count; i++) {
        if (is_relevant(world, &cast->monsters[i])) {
            // Monsters in side view make no choices.
            return world->grid.view == VIEW_SIDE ? MARGIN_COUNT
                                                 : MARGIN_COUNT * COUNT_OF(imagination->casts);
        }
    }
    return cast->object_count > 0 ? MARGIN_COUNT : 1;
}

const World *imagination_stage(Imagination *imagination, int guess) {
    const Cast *cast = &imagination->casts[guess / MARGIN_COUNT];
    World *stage = imagination->stage;
    world_copy(stage, imagination->belief->world);
    for (int i = 0; i < cast->monster_count; i++) {
        if (is_relevant(stage, &cast->monsters[i])) {
            stage->monsters[stage->monster_count++] = cast->monsters[i];
        }
    }
    for (int i = 0; i < cast->object_count; i++) {
        stage->objects[stage->object_count++] = cast->objects[i];
    }
    imagination->guess = guess;
    imagination->stage_ticks = 0;
    return stage;
}

void imagination_step(Imagination *imagination, Command command, Events *events) {
    const Tick tick = {imagination->stage, events};
    world_step(tick.world, command, events);
    // The head start is gained a tick at a time, so that nothing skips past the hero.
    if (imagination->stage_ticks++ <
        imagination->lead_ticks + imagination->guess % MARGIN_COUNT * MARGIN_TICKS) {
        roaming_step(tick);
        objects_step(tick);
    }
}
