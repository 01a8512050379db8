#include "view/sprites/terrain.h"

#include "underheel/game/sight.h"
#include "underheel/view/palette.h"
#include "underheel/view/scenery_kinds.h"
#include "view/hazard_marks.h"
#include "view/noise.h"
#include "view/platforms.h"
#include "view/rock.h"
#include "view/sprites/back_wall.h"

enum {
    TILE_MAX_PIXELS = LARGE_TILE_PIXELS * LARGE_TILE_PIXELS,
    SWING_COLOUR = 226,
    WALL_TORCHES_MAX = 32,
};

// What is looked up once a frame.
typedef struct {
    const Viewport *viewport;
    Torchlight light;
    const Pose *floor;
    const Pose *wall;
    const Pose *exposed_wall; // Its face in top-down view, and its surface in side view.
    const Pose *buried_wall;
    int wall_torch_count;
    Point wall_torch_tiles[WALL_TORCHES_MAX];
} TerrainBrush;

static const Pose *wall_pose(const TerrainBrush *brush, Point tile) {
    const Grid *grid = &brush->viewport->world->grid;
    if (grid->view == VIEW_TOP) {
        const bool has_face =
            tile.y == grid->height - 1 || !rock_is_at(grid, point_step(tile, DIRECTION_DOWN, 1));
        return has_face ? brush->exposed_wall : brush->wall;
    }
    if (!rock_is_at(grid, point_step(tile, DIRECTION_UP, 1))) {
        return brush->exposed_wall;
    }
    return rock_is_buried(grid, tile) ? brush->buried_wall : brush->wall;
}

// `colours` are a tile's, row by row.
static void overlay_frame(const Pose *pose, unsigned frame, Colour *colours) {
    if (pose == NULL) {
        return;
    }
    const int size = pose->tile_pixels;
    const int shown = (int)(frame % (unsigned)pose->frame_count);
    for (int y = pose->first_opaque.y; y <= int_min(pose->last_opaque.y, size - 1); y++) {
        const Colour *row = pose_row(pose, shown, y);
        for (int x = 0; x < size; x++) {
            colours[y * size + x] = row[x] != COLOUR_CLEAR ? row[x] : colours[y * size + x];
        }
    }
}

static void find_wall_torches(TerrainBrush *brush, Area tiles) {
    const Grid *grid = &brush->viewport->world->grid;
    const uint32_t torch = scenery_character(SCENERY_TORCH);
    const Point end = {int_min(tiles.left + tiles.columns + WALL_TORCH_TILES, grid->width),
                       int_min(tiles.top + tiles.rows + WALL_TORCH_TILES, grid->height)};
    for (Point tile = {.y = int_max(tiles.top - WALL_TORCH_TILES, 0)}; tile.y < end.y; tile.y++) {
        for (tile.x = int_max(tiles.left - WALL_TORCH_TILES, 0); tile.x < end.x; tile.x++) {
            const Cell *cell = &grid->cells[grid_index(grid, tile)];
            if (cell->back == torch && cell->tile == TILE_FLOOR &&
                brush->wall_torch_count < WALL_TORCHES_MAX) {
                brush->wall_torch_tiles[brush->wall_torch_count++] = tile;
            }
        }
    }
}

// False if none is near.
static bool light_of_wall_torch(const TerrainBrush *brush, Point tile, Torchlight *light) {
    for (int i = 0; i < brush->wall_torch_count; i++) {
        if (point_distance(brush->wall_torch_tiles[i], tile) <= WALL_TORCH_TILES) {
            *light = lighting_wall_torch(brush->viewport, brush->wall_torch_tiles[i]);
            return true;
        }
    }
    return false;
}

static void put_lit(const TerrainBrush *brush, Point tile, const Colour *colours, Surface surface) {
    SpriteMap *map = sprite_map_of(brush->viewport);
    const int size = tile_pixels_of(brush->viewport);
    const Point first = tile_pixel(brush->viewport, tile);
    Torchlight wall_light;
    const bool has_wall_light = light_of_wall_torch(brush, tile, &wall_light);
    for (Point at = first; at.y < first.y + size; at.y++) {
        for (at.x = first.x; at.x < first.x + size; at.x++, colours++) {
            Pixel *pixel = picture_at(&map->picture, at);
            if (*colours == COLOUR_CLEAR || pixel == NULL ||
                pixel->priority != PRIORITY_BACKGROUND) {
                continue;
            }
            LightLevel level = lighting_level(&brush->light, at);
            if (has_wall_light && level != LIGHT_NONE) {
                level = (LightLevel)int_min((int)level, (int)lighting_level(&wall_light, at));
            }
            pixel->colour = map->lit.colours[surface][level][*colours];
        }
    }
}

static void draw_ground(const TerrainBrush *brush, Point tile, bool is_rock) {
    Colour colours[TILE_MAX_PIXELS] = {0};
    overlay_frame(is_rock ? wall_pose(brush, tile) : brush->floor, tile_noise(tile), colours);
    if (!is_rock && brush->viewport->world->grid.view == VIEW_SIDE) {
        back_wall_add_depth(brush->viewport, tile, colours);
    }
    put_lit(brush, tile, colours, is_rock ? SURFACE_WALL : SURFACE_FLOOR);
}

// A character that stands for no kind of scenery is a level's own writing.
static void write_scenery(const Viewport *viewport, Point tile, uint32_t character) {
    const Point corner = viewport_tile_place(viewport, tile);
    const Point place = {corner.x + viewport->tile_size.x / 2 - 1,
                         corner.y + viewport->tile_size.y / 2};
    if (text_character_columns(character) == 1 && area_contains(viewport->map, place)) {
        canvas_put(viewport->canvas, place,
                   (Glyph){character, palette_ink(viewport->appearance, INK_FRAME)});
    }
}

static void draw_scenery(const TerrainBrush *brush, Point tile, uint32_t character) {
    const Viewport *viewport = brush->viewport;
    SceneryKind kind;
    if (!scenery_kind_of(character, &kind)) {
        write_scenery(viewport, tile, character);
        return;
    }
    Stamp stamp = sprite_map_on_tile(viewport, (SpriteId){FOLDER_SCENERY, (int)kind}, "", tile);
    if (kind == SCENERY_TORCH) {
        sprite_map_stamp(viewport, stamp, PRIORITY_BACKGROUND);
        return;
    }
    Colour colours[TILE_MAX_PIXELS] = {0};
    overlay_frame(stamp.pose, kind == SCENERY_WATER ? (unsigned)stamp.frame : tile_noise(tile),
                  colours);
    put_lit(brush, tile, colours, SURFACE_WALL);
}

static bool stands_across(const Grid *grid, Point tile) {
    return grid->view == VIEW_TOP && rock_is_at(grid, point_step(tile, DIRECTION_LEFT, 1)) &&
           rock_is_at(grid, point_step(tile, DIRECTION_RIGHT, 1));
}

// Sprites that have no such pose show their usual one.
static const char *state_name(const World *world, Point tile, TileState state) {
    const Grid *grid = &world->grid;
    const TileKind kind = grid_tile(grid, tile);
    if (state == TILE_SMOKING || state == TILE_BURNING) {
        return state == TILE_SMOKING ? "smoking" : "burning";
    }
    if (kind == TILE_EXIT) {
        return exit_is_locked(world) ? "locked" : "";
    }
    if (grid->view == VIEW_SIDE) {
        return grid_tile(grid, point_step(tile, DIRECTION_UP, 1)) != kind ? "surface" : "";
    }
    return stands_across(grid, tile) ? "across" : "";
}

static Priority priority_of(const Grid *grid, Point tile) {
    if (hazard_marks_is_hazard(grid, tile)) {
        return PRIORITY_DANGER;
    }
    return grid_tile(grid, tile) == TILE_WATER ? PRIORITY_BACKGROUND : PRIORITY_FEATURE;
}

static void draw_feature(const Viewport *viewport, Point tile, TileKind kind) {
    const World *world = viewport->world;
    const TileState state = hazard_marks_tile(world, tile);
    Stamp stamp = sprite_map_on_tile(viewport, (SpriteId){FOLDER_TILES, (int)kind},
                                     state_name(world, tile, state), tile);
    if (kind == TILE_CRACKED_WALL) {
        stamp.frame = (int)tile_noise(tile);
    }
    if ((state == TILE_OPENING || state == TILE_CLOSING) && !viewport_flashes(viewport)) {
        stamp.tint = SWING_COLOUR;
    }
    sprite_map_stamp(viewport, stamp, priority_of(&world->grid, tile));
}

static void draw_cell(const TerrainBrush *brush, Point tile, const Cell *cell) {
    const Viewport *viewport = brush->viewport;
    draw_ground(brush, tile, cell->tile == TILE_WALL);
    if (cell->tile != TILE_FLOOR && cell->tile != TILE_WALL) {
        draw_feature(viewport, tile, (TileKind)cell->tile);
    } else if (cell->tile == TILE_FLOOR && cell->back != 0 && cell->loot == LOOT_NONE) {
        draw_scenery(brush, tile, cell->back);
    }
    if ((cell->flags & CELL_SLIME) != 0) {
        const SpriteId slime = {FOLDER_MARKS, MARK_SPRITE_SLIME};
        sprite_map_stamp(viewport, sprite_map_on_tile(viewport, slime, "", tile), PRIORITY_FEATURE);
    }
    if (cell->loot != LOOT_NONE && !platforms_may_carry(&viewport->world->grid, tile)) {
        const SpriteId loot = {FOLDER_LOOT, cell->loot};
        sprite_map_stamp(viewport, sprite_map_on_tile(viewport, loot, "", tile), PRIORITY_FEATURE);
    }
}

void terrain_draw(const Viewport *viewport) {
    const World *world = viewport->world;
    const Angle angle = view_angle(viewport);
    const SpriteId wall = {FOLDER_TILES, TILE_WALL};
    TerrainBrush brush = {
        .viewport = viewport,
        .light = lighting_torchlight(viewport),
        .floor = sprite_map_pose(viewport, (SpriteId){FOLDER_TILES, TILE_FLOOR}, "", angle),
        .wall = sprite_map_pose(viewport, wall, "", angle),
        .exposed_wall =
            sprite_map_pose(viewport, wall, angle == ANGLE_TOP ? "face" : "surface", angle),
        .buried_wall = sprite_map_pose(viewport, wall, "buried", angle),
    };
    const Area tiles = viewport_tiles(viewport);
    find_wall_torches(&brush, tiles);
    for (Point tile = {.y = tiles.top}; tile.y < tiles.top + tiles.rows; tile.y++) {
        for (tile.x = tiles.left; tile.x < tiles.left + tiles.columns; tile.x++) {
            if (sight_knows(world, tile) || rock_is_enclosed(world, tile)) {
                draw_cell(&brush, tile, &world->grid.cells[grid_index(&world->grid, tile)]);
            }
        }
    }
}

void terrain_draw_front(const Viewport *viewport) {
    const World *world = viewport->world;
    const TerrainBrush brush = {.viewport = viewport, .light = lighting_torchlight(viewport)};
    const Area tiles = viewport_tiles(viewport);
    for (Point tile = {.y = tiles.top}; tile.y < tiles.top + tiles.rows; tile.y++) {
        for (tile.x = tiles.left; tile.x < tiles.left + tiles.columns; tile.x++) {
            const uint32_t front = world->grid.cells[grid_index(&world->grid, tile)].front;
            if (front != 0 && sight_knows(world, tile)) {
                draw_scenery(&brush, tile, front);
            }
        }
    }
}
