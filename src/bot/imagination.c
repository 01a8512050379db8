#include "underheel/bot/imagination.h"

#include "underheel/game/foresight.h"

enum {
    RELEVANT_TILES = 8,
    CHALK_TRIES = 24,
};

Imagination imagination_create(const Belief *belief) {
    return (Imagination){.belief = belief, .stage = world_create()};
}

void imagination_free(Imagination *imagination) {
    free(imagination->stage);
}

void imagination_clear(Imagination *imagination) {
    imagination->guesses_made = 0;
}

static bool is_relevant(const World *world, const Monster *monster) {
    return monster_has(monster, TRAIT_BOSS) ||
           point_distance(body_tile(&monster->body), hero_tile(world)) <=
               RELEVANT_TILES + int_min(monster->hits, monster->trail_length);
}

static World *set_stage(const Imagination *imagination, const Cast *cast, bool everyone) {
    World *stage = imagination->stage;
    world_copy(stage, imagination->belief->world);
    for (int i = 0; i < cast->monster_count; i++) {
        if (everyone || is_relevant(stage, &cast->monsters[i])) {
            stage->monsters[stage->monster_count++] = cast->monsters[i];
        }
    }
    for (int i = 0; i < cast->object_count; i++) {
        stage->objects[stage->object_count++] = cast->objects[i];
    }
    return stage;
}

// A stream whose next choice, between two ways or three, is the one numbered `guess`.
static Random stream_choosing(Random *source, int guess) {
    enum { WAYS_IN_COMMON = 2 * 3 };
    for (;;) {
        const Random stream = {random_next(source)};
        Random preview = stream;
        if (random_below(&preview, WAYS_IN_COMMON) == guess % WAYS_IN_COMMON) {
            return stream;
        }
    }
}

static bool follows_chalk(const World *world, const Monster *monster, Point chalk_tile) {
    Point line[CHALK_TILES];
    const int length = foresee_path(world, monster, line, CHALK_TILES);
    return length == 0 || point_equals(line[length - 1], chalk_tile);
}

static void guess_turns(World *stage, const Glimpse *glimpse, int guess) {
    const bool has_chalk = (glimpse->hero.relics >> GEAR_CHALK & 1U) != 0;
    for (int i = 0; stage->grid.view == VIEW_TOP && i < stage->monster_count; i++) {
        Monster *monster = &stage->monsters[i];
        Random source = random_stream(0, STREAM_BOT, guess, monster->id);
        monster->random = stream_choosing(&source, guess + monster->id);
        for (int tries = 0; has_chalk && tries < CHALK_TRIES &&
                            !follows_chalk(stage, monster, glimpse->chalk_tiles[i]);
             tries++) {
            monster->random = (Random){random_next(&source)};
        }
    }
}

// Doors are already as the bot left them, so it does not act on them again.
static void catch_up(World *stage, const Belief *belief) {
    Events unheard;
    for (int ticks_ago = belief_lag_ticks(belief); ticks_ago > 0; ticks_ago--) {
        const Glimpse *glimpse = belief_glimpse(belief, ticks_ago);
        stage->hero = glimpse->hero;
        stage->run.status = STATUS_PLAYING;
        world_step(stage, glimpse->command & ~(Command)BUTTON_ACT, &unheard);
    }
}

static void make_guess(Imagination *imagination, int guess) {
    const Belief *belief = imagination->belief;
    const Glimpse *glimpse = belief_glimpse(belief, belief_lag_ticks(belief));
    World *stage = set_stage(imagination, &glimpse->cast, true);
    guess_turns(stage, glimpse, guess);
    catch_up(stage, belief);

    Cast *cast = &imagination->guesses[guess];
    cast->monster_count = int_min(stage->monster_count, CAST_MAX_MONSTERS);
    cast->object_count = int_min(stage->object_count, CAST_MAX_OBJECTS);
    for (int i = 0; i < cast->monster_count; i++) {
        cast->monsters[i] = stage->monsters[i];
    }
    for (int i = 0; i < cast->object_count; i++) {
        cast->objects[i] = stage->objects[i];
    }
}

const Cast *imagination_guess(Imagination *imagination, int guess) {
    while (imagination->guesses_made <= guess) {
        make_guess(imagination, imagination->guesses_made++);
    }
    return &imagination->guesses[guess];
}

World *imagination_stage(Imagination *imagination, int guess) {
    return set_stage(imagination, imagination_guess(imagination, guess), false);
}
