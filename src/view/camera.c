#include "view/camera.h"

// How far the hero may stray from the focus. Each scroll redraws the map, so these are generous.
enum {
    RUN_SLACK_COLUMNS = 6,
    JUMP_SLACK_ROWS = 5,
    GROUND_SLACK_ROWS = 3,
    MAZE_SLACK_COLUMNS = 22,
    MAZE_SLACK_ROWS = 3,
    // A maze has too much detail to slide sideways, so it moves by this much at once.
    MAZE_PAN_COLUMNS = 12,
    // In a shaft the focus is this far above the middle, to show what is below.
    SHAFT_LEAD_ROWS = 1,
    // Whatever the focus, the subject keeps this share of the map between it and the edge.
    MARGIN_DIVISOR = 8,
    SMOOTH_MAZE_SLACK_TILES = 8,
    SMOOTH_SETTLE_UNITS = TILE_UNITS / 4, // A tick.
};

Camera camera_on_tile(Point tile) {
    return (Camera){.focus = {tile.x * TILE_COLUMNS, tile.y}, .smooth_focus = tile_centre(tile)};
}

static int within(int focus, int subject, int slack) {
    return int_clamp(focus, subject - slack, subject + slack);
}

static void follow_smoothly(Point *focus, const Body *body, View view) {
    if (view == VIEW_TOP) {
        focus->x = within(focus->x, body->at.x, SMOOTH_MAZE_SLACK_TILES * TILE_UNITS);
        focus->y = within(focus->y, body->at.y, MAZE_SLACK_ROWS * TILE_UNITS);
        return;
    }
    focus->x = within(focus->x, body->at.x, RUN_SLACK_COLUMNS * TILE_UNITS / TILE_COLUMNS);
    focus->y = int_clamp(focus->y, body->at.y, body->at.y + JUMP_SLACK_ROWS * TILE_UNITS);
    if (body->on_ground && focus->y > body->at.y + GROUND_SLACK_ROWS * TILE_UNITS) {
        focus->y -= SMOOTH_SETTLE_UNITS;
    }
}

void camera_follow(Camera *camera, Viewpoint viewpoint) {
    const Body *body = hero_body(viewpoint.hero);
    follow_smoothly(&camera->smooth_focus, body, viewpoint.world->grid.view);
    const Point hero = {column_of(body->at.x), tile_line(body->at.y)};
    Point *focus = &camera->focus;
    if (viewpoint.world->grid.view == VIEW_TOP) {
        while (abs(hero.x - focus->x) > MAZE_SLACK_COLUMNS) {
            focus->x += int_sign(hero.x - focus->x) * MAZE_PAN_COLUMNS;
        }
        focus->y = int_clamp(focus->y, hero.y - MAZE_SLACK_ROWS, hero.y + MAZE_SLACK_ROWS);
        return;
    }
    focus->x = int_clamp(focus->x, hero.x - RUN_SLACK_COLUMNS, hero.x + RUN_SLACK_COLUMNS);
    focus->y = int_clamp(focus->y, hero.y, hero.y + JUMP_SLACK_ROWS);
    if (body->on_ground && focus->y > hero.y + GROUND_SLACK_ROWS) {
        focus->y--;
    }
}

// The first column or row to show, of a floor that is `whole` long.
static int first_shown(int focus, int subject, int tile_length, int step, int shown, int whole) {
    const int margin = shown / MARGIN_DIVISOR;
    // Sprites rest on whole tiles, so that the edge of the map cuts none in two.
    const int half = shown / 2 / step * step;
    const int first = int_clamp(focus - half, subject + margin + int_max(tile_length, 2) - shown,
                                subject - margin);
    return int_clamp(first, 0, whole - shown);
}

static int lead_rows(const World *world) {
    const LevelInfo *info = &world->floor.info;
    if (world->grid.view == VIEW_TOP) {
        return 0;
    }
    return level_is_a_climb(info) ? -JUMP_SLACK_ROWS + SHAFT_LEAD_ROWS : SHAFT_LEAD_ROWS;
}

void camera_aim(Camera camera, Point subject_tile, Viewport *viewport) {
    const Grid *grid = &viewport->world->grid;
    const Area map = viewport->map;
    const Point size = viewport->tile_size;
    const Point smooth = {nearest_step(camera.smooth_focus.x, size.x),
                          nearest_step(camera.smooth_focus.y, size.y)};
    const Point focus = viewport_is_zoomed(viewport) ? smooth : camera.focus;
    viewport->origin.x = map.left - first_shown(focus.x, subject_tile.x * size.x, size.x, 1,
                                                map.columns, grid->width * size.x);
    viewport->origin.y = map.top - first_shown(focus.y + lead_rows(viewport->world) * size.y,
                                               subject_tile.y * size.y, size.y, size.y, map.rows,
                                               grid->height * size.y);
}
