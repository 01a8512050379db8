#include "underheel/view/chalk.h"

#include "underheel/game/foresight.h"

enum {
    PATH_TILES = 4,
    ARC_TICKS = 30,
    TICKS_PER_DOT = 3,
};

static void draw_path(const Stage *stage, const Monster *monster) {
    const Motif step = {
        .fancy = U" ∘", .plain = " ,", .ink = tone_of_hue(monster_type(monster)->hue)};
    Point tiles[PATH_TILES];
    const int count = foresee_path(stage->world, monster, tiles, PATH_TILES);
    for (int i = 0; i < count; i++) {
        stage_mark(stage, tiles[i], &step, 0);
    }
}

static void draw_patrol(const Stage *stage, const Monster *monster) {
    const Motif end = {
        .fancy = U"⌊  ⌋", .plain = "(  )", .ink = tone_of_hue(monster_type(monster)->hue)};
    Point ends[2];
    foresee_patrol(stage->world, monster, ends);
    stage_mark(stage, ends[0], &end, 0);
    stage_mark(stage, ends[1], &end, 1);
}

static void draw_arc(const Stage *stage) {
    static const Motif dot = {.fancy = U" ∙", .plain = " .", .ink = TONE_WHITE};
    const World *world = stage->world;
    Runner runner = stage->hero->runner;
    if (!runner.body.on_ground) {
        return;
    }
    const Command run = command_towards(runner.body.facing);
    runner_step(&runner, &world->grid, run | BUTTON_JUMP, hero_perks(stage->hero));
    for (int tick = 1; tick <= ARC_TICKS && !runner.body.on_ground; tick++) {
        runner_step(&runner, &world->grid, run, hero_perks(stage->hero));
        if (tick % TICKS_PER_DOT == 0 || runner.body.on_ground) {
            stage_mark(stage, body_tile(&runner.body), &dot, 0);
        }
    }
}

void chalk_draw(const Stage *stage, const Cast *cast) {
    const bool is_side_view = stage->world->grid.view == VIEW_SIDE;
    for (int i = 0; i < cast->count; i++) {
        (is_side_view ? draw_patrol : draw_path)(stage, cast_member(stage, cast, i));
    }
    if (is_side_view) {
        draw_arc(stage);
    }
}
