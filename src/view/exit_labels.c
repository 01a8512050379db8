#include "view/exit_labels.h"

#include <string.h>

#include "underheel/content/floor_hints.h"
#include "underheel/game/exits.h"
#include "underheel/game/sight.h"

enum {
    PROMPT_TILES = 4,
    LOCKED_PROMPT_TILES = 1,
    FURTHEST_LABEL_ROWS = 3,
    FORK_LINE_COLUMNS = SCREEN_COLUMNS - 2,
    // What covering a tile costs. A tile of distance from the exit costs 1.
    COST_OF_SHAPE = 3,
    COST_OF_DOUBT = 6,
    COST_OF_CORRIDOR = 20, // Hidden, it passes for a wall.
    COST_OF_FEATURE = 1000,
};

// With the tile above it, where a price goes.
static bool has_thing(const World *world, Point tile) {
    for (int i = 0; i < world->things.count; i++) {
        const Point gap = point_subtract(world->things.all[i].tile, tile);
        if (gap.x == 0 && (gap.y == 0 || gap.y == 1)) {
            return true;
        }
    }
    return false;
}

// Corridors give a maze its shape, and the two sides of each ledge give a shaft its own.
static int cost_of_covering(const World *world, Point tile) {
    const Cell cell = grid_cell(&world->grid, tile);
    if ((cell.tile != TILE_FLOOR && cell.tile != TILE_WALL) || cell.loot != LOOT_NONE ||
        has_thing(world, tile)) {
        return COST_OF_FEATURE;
    }
    if (world->grid.view == VIEW_TOP) {
        return cell.tile == TILE_FLOOR ? COST_OF_CORRIDOR : 0;
    }
    const Point beside =
        point_step(tile, cell.tile == TILE_WALL ? DIRECTION_UP : DIRECTION_DOWN, 1);
    return grid_tile(&world->grid, beside) == cell.tile ? 0 : COST_OF_SHAPE;
}

// Whether a label there could be taken for that of another exit.
static bool is_in_doubt(const LevelInfo *info, Point tile, Point exit_tile) {
    const Point other =
        point_equals(exit_tile, info->exit_tile) ? info->fork_tile : info->exit_tile;
    return info->has_fork &&
           point_walking_distance(tile, other) < 2 * point_walking_distance(tile, exit_tile);
}

static int cost_of_place(const World *world, Area place, Point exit_tile, Area taken) {
    int cost = COST_OF_SHAPE * abs(place.top - exit_tile.y) +
               abs(place.left + place.columns / 2 - exit_tile.x) / 2;
    for (Point tile = {place.left, place.top}; tile.x < place.left + place.columns; tile.x++) {
        const bool is_free = grid_contains(&world->grid, tile) && !area_contains(taken, tile);
        cost += is_free ? cost_of_covering(world, tile) : COST_OF_FEATURE;
        cost += is_in_doubt(&world->floor.info, tile, exit_tile) ? COST_OF_DOUBT : 0;
    }
    return cost;
}

// In tiles. It has no rows if every place would hide something that matters.
static Area place_label(const World *world, Point exit_tile, int tiles, Area taken) {
    Area best = {0};
    int best_cost = COST_OF_FEATURE;
    for (int y = exit_tile.y - FURTHEST_LABEL_ROWS; y <= exit_tile.y + FURTHEST_LABEL_ROWS; y++) {
        for (int x = exit_tile.x - tiles; x <= exit_tile.x + 1; x++) {
            const Area place = {.left = x, .top = y, .columns = tiles, .rows = 1};
            const int cost = cost_of_place(world, place, exit_tile, taken);
            if (cost < best_cost) {
                best = place;
                best_cost = cost;
            }
        }
    }
    return best;
}

static void draw_label(const Viewport *viewport, Area tiles, const char *text) {
    const Ink ink = exit_is_locked(viewport->world) ? INK_FAINT : INK_GOOD;
    const Pen pen = pen_styled(palette_ink(viewport->appearance, ink), STYLE_REVERSE);
    Point place = viewport_tile_place(viewport, (Point){tiles.left, tiles.top});
    place.y += viewport->tile_size.y / 2;
    for (; *text != '\0'; text++, place.x++) {
        if (area_contains(viewport->map, place)) {
            canvas_put(viewport->canvas, place, (Glyph){(uint32_t)*text, pen});
        }
    }
}

// Where the whole label has no place, its first word may. Returns the tiles that it took.
static Area label_exit(const Viewport *viewport, Point tile, const char *label, Area taken) {
    const Phrase texts[] = {phrase_of("[%s]", label),
                            phrase_of("[%.*s]", (int)strcspn(label, " ,"), label)};
    const int tile_columns = viewport->tile_size.x;
    for (int i = 0; i < COUNT_OF(texts); i++) {
        const int tiles = ((int)strlen(texts[i].text) + tile_columns - 1) / tile_columns;
        const Area place = place_label(viewport->world, tile, tiles, taken);
        if (place.rows > 0) {
            draw_label(viewport, place, texts[i].text);
            return place;
        }
    }
    return taken;
}

void exit_labels_draw(const Viewport *viewport) {
    const World *world = viewport->world;
    const Area in_view = viewport_tiles(viewport);
    Area taken = {0};
    for (int i = 0; !world->run.single_level && i < exits_count(&world->floor.info); i++) {
        const Point tile = exits_tile(&world->floor.info, i);
        if (!sight_knows(world, tile) || !area_contains(in_view, tile)) {
            continue;
        }
        const Phrase label = exits_label(world, i);
        if (label.text[0] != '\0') {
            taken = label_exit(viewport, tile, label.text, taken);
        }
    }
}

static bool describe(const World *world, int exit_index, Message *line) {
    const Phrase label = exits_label(world, exit_index);
    FloorId next = world->floor.id;
    if (label.text[0] == '\0' || !floor_advance(&next, exit_index)) {
        return false;
    }
    if (exit_is_locked(world)) {
        *line = (Message){phrase_of("Locked. This exit leads to: %s.", label.text), INK_TEXT};
    } else {
        const FloorPlan plan = floor_plan(world->run.options.seed, next);
        *line = (Message){
            phrase_of("This exit leads to: %s.\n%s", label.text, floor_hints_of_plan(&plan)),
            INK_WARNING};
    }
    return true;
}

bool exit_labels_describe(const World *world, Point tile, Message *line) {
    const LevelInfo *info = &world->floor.info;
    const bool is_fork = info->has_fork && point_equals(tile, info->fork_tile);
    return grid_tile(&world->grid, tile) == TILE_EXIT && describe(world, is_fork ? 1 : 0, line);
}

bool exit_labels_describe_near(Viewpoint viewpoint, Message *line) {
    const World *world = viewpoint.world;
    int nearest = -1;
    int nearest_tiles = 1 + (exit_is_locked(world) ? LOCKED_PROMPT_TILES : PROMPT_TILES);
    for (int i = 0; i < exits_count(&world->floor.info); i++) {
        const Point tile = exits_tile(&world->floor.info, i);
        const int tiles = point_walking_distance(tile, hero_tile(viewpoint.hero));
        if (tiles < nearest_tiles && sight_knows(world, tile)) {
            nearest = i;
            nearest_tiles = tiles;
        }
    }
    return nearest >= 0 && describe(world, nearest, line);
}

static bool lie_side_by_side(const LevelInfo *info) {
    const Point gap = point_subtract(info->fork_tile, info->exit_tile);
    return abs(gap.x) >= abs(gap.y);
}

int exit_labels_in_order(const LevelInfo *info, int place) {
    const Point gap = point_subtract(info->fork_tile, info->exit_tile);
    const bool is_fork_first = info->has_fork && (lie_side_by_side(info) ? gap.x : gap.y) < 0;
    return is_fork_first ? 1 - place : place;
}

// Each is placed by the other, since from afar both have the same bearing.
static Phrase describe_both(const World *world, const char *noun) {
    const LevelInfo *info = &world->floor.info;
    const bool is_across = lie_side_by_side(info);
    return phrase_of("%s%s: %s   %s%s: %s", is_across ? "Left" : "Upper", noun,
                     exits_label(world, exit_labels_in_order(info, 0)).text,
                     is_across ? "Right" : "Lower", noun,
                     exits_label(world, exit_labels_in_order(info, 1)).text);
}

bool exit_labels_describe_fork(Viewpoint viewpoint, Message *line) {
    const World *world = viewpoint.world;
    if (!world->floor.info.has_fork || world->run.single_level || exit_is_locked(world)) {
        return false;
    }
    *line = (Message){describe_both(world, " exit"), INK_GOOD};
    if (strlen(line->words.text) > FORK_LINE_COLUMNS) {
        line->words = describe_both(world, "");
    }
    return true;
}
