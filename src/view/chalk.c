#include "view/chalk.h"

#include "underheel/game/foresight.h"

enum {
    PATH_TILES = 4,
    ARC_TICKS = 30,
    TICKS_PER_DOT = 3,
};

static void draw_path(const Viewport *viewport, const Monster *monster) {
    const SpriteDef step = {
        .unicode = U" ∘", .ascii = " ,", .fg = tone_of_hue(monster_type(monster)->hue)};
    Point tiles[PATH_TILES];
    const int count = foresee_path(viewport->world, monster, tiles, PATH_TILES);
    for (int i = 0; i < count; i++) {
        viewport_overlay(viewport, tiles[i], &step, 0);
    }
}

static void draw_patrol(const Viewport *viewport, const Monster *monster) {
    const SpriteDef end = {
        .unicode = U"⌊  ⌋", .ascii = "(  )", .fg = tone_of_hue(monster_type(monster)->hue)};
    Point ends[2];
    foresee_patrol(viewport->world, monster, ends);
    viewport_overlay(viewport, ends[0], &end, 0);
    viewport_overlay(viewport, ends[1], &end, 1);
}

static void draw_arc(const Viewport *viewport) {
    static const SpriteDef dot = {.unicode = U" ∙", .ascii = " .", .fg = TONE_WHITE};
    const World *world = viewport->world;
    Runner runner = viewport->hero->runner;
    if (!runner.body.on_ground) {
        return;
    }
    const Command run = command_towards(runner.body.facing);
    runner_step(&runner, &world->grid, run | BUTTON_JUMP, hero_perks(viewport->hero));
    for (int tick = 1; tick <= ARC_TICKS && !runner.body.on_ground; tick++) {
        runner_step(&runner, &world->grid, run, hero_perks(viewport->hero));
        if (tick % TICKS_PER_DOT == 0 || runner.body.on_ground) {
            viewport_overlay(viewport, body_tile(&runner.body), &dot, 0);
        }
    }
}

void chalk_draw(const Viewport *viewport, const VisibleMonsters *visible) {
    const bool is_side_view = viewport->world->grid.view == VIEW_SIDE;
    for (int i = 0; i < visible->count; i++) {
        (is_side_view ? draw_patrol : draw_path)(viewport, visible_monster(viewport, visible, i));
    }
    if (is_side_view) {
        draw_arc(viewport);
    }
}
