#include "underheel/bot/sandbox.h"

#include <string.h>

#include "underheel/base/array.h"
#include "underheel/bot/move.h"
#include "underheel/game/foresight.h"
#include "underheel/game/monsters/movement.h"
#include "underheel/game/step.h"
#include "underheel/game/surroundings/object_steps.h"

enum {
    RELEVANT_TILES = 7,
    CLOSE_MONSTER_TILES = 2,
    CLOSE_OBJECT_TILES = 3,
    CHALK_TRIES = 24,
    // Its margin of safety: the crowd's head start in a surprise.
    MARGIN_TICKS = 2 * BEAT_TICKS,
    // With as much against a boss in corridors, it would seldom dare to strike.
    BOSS_MARGIN_TICKS = BEAT_TICKS,
    MOVE_ON_TICKS = 2 * PACE_SLOW,
};

Sandbox sandbox_create(const Belief *belief) {
    return (Sandbox){.belief = belief, .imagined = world_create()};
}

void sandbox_free(Sandbox *sandbox) {
    free(sandbox->imagined);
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
    for (int tries = 0; hero_has(own_hero(world), STAT_FORESEES) && tries < CHALK_TRIES &&
                        !follows_chalk(world, monster, chalk_tile);
         tries++) {
        monster->random = (Random){random_next(&source)};
    }
}

static bool should_have_met(const World *world, const Monster *monster) {
    const Hero *hero = own_hero(world);
    const bool passes_over = world->grid.view == VIEW_TOP && !hero->runner.body.on_ground;
    return hero->invulnerable_ticks == 0 && !passes_over && !monster_is_intangible(monster) &&
           monster->mood != MOOD_STUNNED && monster_overlaps(monster, &hero->runner.body);
}

// A monster that seems to touch the hero, and yet does nothing, must have moved on.
static void move_on(Sandbox *sandbox, Monster *monster) {
    World *imagined = sandbox->imagined;
    Events ignored = {0};
    world_copy(imagined, sandbox->belief->world);
    imagined->monsters[imagined->monster_count++] = *monster;
    for (int i = 0; i < MOVE_ON_TICKS && should_have_met(imagined, &imagined->monsters[0]); i++) {
        monsters_step((Tick){imagined, &ignored});
    }
    *monster = imagined->monsters[0];
}

static void copy_crowd(Crowd *copy, const Crowd *crowd) {
    copy->monster_count = crowd->monster_count;
    copy->object_count = crowd->object_count;
    memcpy(copy->monsters, crowd->monsters, (size_t)crowd->monster_count * sizeof(Monster));
    memcpy(copy->objects, crowd->objects, (size_t)crowd->object_count * sizeof(Object));
}

void sandbox_refresh(Sandbox *sandbox, int lead_ticks) {
    sandbox->lead_ticks = lead_ticks;
    const World *world = sandbox->belief->world;
    const Observation *observation = belief_observation(sandbox->belief);
    for (int guess = 0; guess < COUNT_OF(sandbox->crowds); guess++) {
        Crowd *crowd = &sandbox->crowds[guess];
        copy_crowd(crowd, &observation->crowd);
        for (int i = 0; i < crowd->monster_count; i++) {
            if (world->grid.view == VIEW_TOP) {
                guess_turns(world, &crowd->monsters[i], observation->chalk_tiles[i], guess);
            }
            if (should_have_met(world, &crowd->monsters[i])) {
                move_on(sandbox, &crowd->monsters[i]);
            }
        }
    }
}

bool sandbox_is_within(const World *world, const Monster *monster, int tiles) {
    return monster_has(monster, TRAIT_BOSS) ||
           point_distance(body_tile(&monster->body), hero_tile(own_hero(world))) <=
               tiles + int_min(monster->hits, monster->trail_length);
}

bool sandbox_has_close_call(const World *world) {
    for (int i = 0; i < world->monster_count; i++) {
        const Monster *monster = &world->monsters[i];
        const int beam_tiles = monster_has(monster, TRAIT_BEAMS) ? BEAM_TILES : 0;
        if (sandbox_is_within(world, monster, CLOSE_MONSTER_TILES + beam_tiles)) {
            return true;
        }
    }
    for (int i = 0; i < world->object_count; i++) {
        if (point_is_within(body_tile(&world->objects[i].body), hero_tile(own_hero(world)),
                            CLOSE_OBJECT_TILES)) {
            return true;
        }
    }
    return false;
}

static int margin_ticks(const World *world) {
    for (int i = 0; world->grid.view == VIEW_TOP && i < world->monster_count; i++) {
        if (monster_has(&world->monsters[i], TRAIT_BOSS)) {
            return BOSS_MARGIN_TICKS;
        }
    }
    return MARGIN_TICKS;
}

const World *sandbox_load_guess(Sandbox *sandbox, Guess guess) {
    const Crowd *crowd = &sandbox->crowds[guess];
    World *imagined = sandbox->imagined;
    world_copy(imagined, sandbox->belief->world);
    for (int i = 0; i < crowd->monster_count; i++) {
        if (sandbox_is_within(imagined, &crowd->monsters[i], RELEVANT_TILES)) {
            imagined->monsters[imagined->monster_count++] = crowd->monsters[i];
        }
    }
    for (int i = 0; i < crowd->object_count; i++) {
        imagined->objects[imagined->object_count++] = crowd->objects[i];
    }
    sandbox->head_start_ticks =
        sandbox->lead_ticks + (guess == GUESS_SURPRISE ? margin_ticks(imagined) : 0);
    return imagined;
}

void sandbox_step(Sandbox *sandbox, Command command, Events *events) {
    const Tick tick = {sandbox->imagined, events};
    world_step(tick.world, commands_for(0, command), events);
    // The head start is gained a tick at a time, so that nothing skips past the hero.
    if (sandbox->head_start_ticks > 0) {
        sandbox->head_start_ticks--;
        monsters_step(tick);
        objects_step(tick);
    }
}
