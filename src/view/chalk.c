#include "view/chalk.h"

#include "underheel/game/foresight.h"
#include "view/marks.h"

enum {
    PATH_TILES = 4,
    ARC_TICKS = 30,
    TICKS_PER_DOT = 3,
};

static void draw_path(const Viewport *viewport, const Monster *monster) {
    const Hue hue = monster_type(monster)->hue;
    Point tiles[PATH_TILES];
    const int count = foresee_path(viewport->world, monster, tiles, PATH_TILES);
    for (int i = 0; i < count; i++) {
        marks_draw(viewport, (Mark){.kind = MARK_PATH, .tile = tiles[i], .hue = hue});
    }
}

static void draw_patrol(const Viewport *viewport, const Monster *monster) {
    const Hue hue = monster_type(monster)->hue;
    Point ends[2];
    foresee_patrol(viewport->world, monster, ends);
    marks_draw(viewport, (Mark){MARK_PATROL_END, ends[0], DIRECTION_LEFT, hue});
    marks_draw(viewport, (Mark){MARK_PATROL_END, ends[1], DIRECTION_RIGHT, hue});
}

static void draw_arc(const Viewport *viewport) {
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
            marks_draw(viewport, (Mark){.kind = MARK_JUMP_ARC, .tile = body_tile(&runner.body)});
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
