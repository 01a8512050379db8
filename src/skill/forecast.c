#include "skill/forecast.h"

#include "underheel/game/monsters/movement.h"
#include "underheel/game/step.h"

enum {
    RELEVANT_TILES = 7,
    // About as long as a monster takes to cross the error in where it was seen.
    HEAD_START_TICKS = 2,
};

const Case forecast_cases[CASE_COUNT] = {
    {0},
    {.crowd = 1, .head_start = 1, .key_errors = {1, 1}},
    {.crowd = 0, .head_start = -1, .key_errors = {-1, -1}},
    {.crowd = 1, .head_start = 0, .key_errors = {1, 0}},
    {.crowd = 0, .head_start = 1, .key_errors = {0, 1}},
};

void forecast_open(Forecast *forecast, const Belief *belief) {
    forecast->sandbox = sandbox_create(belief);
    for (int i = 0; i < CASE_COUNT; i++) {
        forecast->cases[i].world = world_create();
    }
}

void forecast_close(Forecast *forecast) {
    sandbox_free(&forecast->sandbox);
    for (int i = 0; i < CASE_COUNT; i++) {
        free(forecast->cases[i].world);
    }
}

int forecast_error_ticks(const Forecast *forecast, int number, int key_index) {
    return forecast_cases[number].key_errors[key_index % 2] * forecast->margin_ticks;
}

void imagined_copy(Imagined *copy, const Imagined *imagined) {
    world_copy(copy->world, imagined->world);
    copy->keyboard = imagined->keyboard;
    copy->hands.meant.count = 0;
    for (int i = 0; i < imagined->hands.meant.count; i++) {
        hands_add(&copy->hands, imagined->hands.meant.all[i], imagined->hands.error_ticks[i]);
    }
}

void imagined_step(Imagined *imagined, Events *events) {
    const Viewpoint viewpoint = viewpoint_of(imagined->world, 0);
    if (imagined->hands.meant.count > 0) {
        hands_press(&imagined->hands, &imagined->keyboard, viewpoint);
    }
    world_step(imagined->world, commands_for(0, keyboard_command(&imagined->keyboard, viewpoint)),
               events);
}

static void load_crowd(World *world, const Crowd *crowd, int head_start) {
    Events ignored;
    ignored.count = 0;
    for (int i = 0; i < crowd->monster_count; i++) {
        world->monsters[i] = crowd->monsters[i];
        world->monsters[i].still_ticks += head_start < 0 ? HEAD_START_TICKS : 0;
    }
    for (int i = 0; i < crowd->object_count; i++) {
        world->objects[i] = crowd->objects[i];
    }
    world->monster_count = crowd->monster_count;
    world->object_count = crowd->object_count;
    for (int i = 0; i < head_start * HEAD_START_TICKS; i++) {
        monsters_step((Tick){world, &ignored});
    }
}

static void keep_relevant(World *world) {
    int kept = 0;
    for (int i = 0; i < world->monster_count; i++) {
        if (sandbox_is_within(world, &world->monsters[i], RELEVANT_TILES)) {
            world->monsters[kept++] = world->monsters[i];
        }
    }
    world->monster_count = kept;
}

// A hit that is only feared must not end the run, nor be counted on for the safety that follows.
static void play_reaction(Imagined *imagined, int ticks) {
    Hero *hero = &imagined->world->heroes[0];
    const int hearts = hero->hearts;
    const int invulnerable_ticks = int_max(hero->invulnerable_ticks - ticks, 0);
    Events ignored;
    for (int i = 0; i < ticks; i++) {
        imagined_step(imagined, &ignored);
        if (imagined->world->run.status == STATUS_DEAD) {
            imagined->world->run.status = STATUS_PLAYING;
            hero->hearts = hearts;
        }
    }
    hero->invulnerable_ticks = invulnerable_ticks;
}

static void work_out(Forecast *forecast, int number) {
    const Case *each = &forecast_cases[number];
    Imagined *imagined = &forecast->cases[number];
    world_copy(imagined->world, forecast->sandbox.belief->world);
    load_crowd(imagined->world, &forecast->sandbox.crowds[each->crowd], each->head_start);
    imagined->keyboard = *forecast->keyboard;
    imagined->hands.meant.count = 0;
    for (int i = 0; i < forecast->hands->meant.count; i++) {
        hands_add(&imagined->hands, forecast->hands->meant.all[i],
                  forecast_error_ticks(forecast, number, 0));
    }
    play_reaction(imagined, forecast->reaction_ticks);
    forecast->is_ready[number] = true;
}

const Imagined *forecast_case(Forecast *forecast, int number) {
    if (!forecast->is_ready[number]) {
        work_out(forecast, number);
        keep_relevant(forecast->cases[number].world);
    }
    return &forecast->cases[number];
}

void forecast_refresh(Forecast *forecast) {
    World *world = forecast->cases[0].world;
    sandbox_refresh(&forecast->sandbox, 0);
    for (int i = 0; i < CASE_COUNT; i++) {
        forecast->is_ready[i] = false;
    }
    work_out(forecast, 0);
    forecast->crowd.monster_count = int_min(world->monster_count, CROWD_MAX_MONSTERS);
    for (int i = 0; i < forecast->crowd.monster_count; i++) {
        forecast->crowd.monsters[i] = world->monsters[i];
    }
    keep_relevant(world);
}
