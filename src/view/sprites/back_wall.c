#include "view/sprites/back_wall.h"

#include "underheel/view/rgb.h"
#include "view/noise.h"

enum {
    FAR_COLOUR = COLOUR_BLACK,
    FAR_STONE_COLOUR = 233,
    FAR_LIGHT_COLOUR = 23,
    // The distant galleries, in pixels.
    FAR_BAY_WIDTH = 7,
    FAR_BAY_HEIGHT = 12,
    FAR_STONE_PIXELS = 2,
    SHADOW_PIXELS = 2,
    BAY_WIDTH_TILES = 8,
    BAY_HEIGHT_TILES = 9,
    ARCH_LEFT_TILES = 3,
    ARCH_TOP_TILES = 2,
    ARCH_WIDTH_TILES = 3,
    ARCH_HEIGHT_TILES = 5,
    BAYS_PER_BLIND = 3,
    FAR_LIGHT_ODDS = 4,
};

// Distant galleries, some with a lamp. They move at half of the camera's speed, by whole cells.
static Colour far_colour(const Viewport *viewport, Point pixel) {
    const Point corner = picture_of(viewport)->corner;
    const Point far = {pixel.x - corner.x / 2,
                       pixel.y - corner.y / (2 * PIXELS_PER_ROW) * PIXELS_PER_ROW};
    const Point inside = {far.x % FAR_BAY_WIDTH, far.y % FAR_BAY_HEIGHT};
    if (inside.x < FAR_STONE_PIXELS || inside.y < FAR_STONE_PIXELS) {
        return FAR_STONE_COLOUR;
    }
    const Point lamp = {(FAR_BAY_WIDTH + FAR_STONE_PIXELS) / 2, FAR_BAY_HEIGHT / 2};
    const Point bay = {far.x / FAR_BAY_WIDTH, far.y / FAR_BAY_HEIGHT};
    return point_equals(inside, lamp) && tile_noise(bay) % FAR_LIGHT_ODDS == 0 ? FAR_LIGHT_COLOUR
                                                                               : FAR_COLOUR;
}

// `inside` counts from the arch's top left.
static bool is_in_arch(Point inside, int width) {
    const Point from_centre = {2 * inside.x + 1 - width, 2 * inside.y + 1 - width};
    return from_centre.y >= 0 ||
           from_centre.x * from_centre.x + from_centre.y * from_centre.y <= width * width;
}

static void cut_arch(const Viewport *viewport, Point tile, Colour *colours) {
    const int size = tile_pixels_of(viewport);
    const Point bay = {tile.x / BAY_WIDTH_TILES, tile.y / BAY_HEIGHT_TILES};
    const Point part = {tile.x % BAY_WIDTH_TILES - ARCH_LEFT_TILES,
                        tile.y % BAY_HEIGHT_TILES - ARCH_TOP_TILES};
    if (!area_contains((Area){0, 0, ARCH_WIDTH_TILES, ARCH_HEIGHT_TILES}, part) ||
        tile_noise(bay) % BAYS_PER_BLIND == 0) {
        return;
    }
    for (Point at = {0, 0}; at.y < size; at.y++) {
        for (at.x = 0; at.x < size; at.x++) {
            if (is_in_arch(point_add(tile_pixel(viewport, part), at), ARCH_WIDTH_TILES * size)) {
                colours[at.y * size + at.x] =
                    far_colour(viewport, point_add(tile_pixel(viewport, tile), at));
            }
        }
    }
}

static bool casts_shadow(const Grid *grid, int x, int y) {
    return grid_tile(grid, (Point){x, y}) == TILE_WALL;
}

// They fall down and to the right.
static void cast_shadows(const Grid *grid, Point tile, int size, Colour *colours) {
    const bool shadows[2][2] = {
        {false, casts_shadow(grid, tile.x - 1, tile.y)},
        {casts_shadow(grid, tile.x, tile.y - 1), casts_shadow(grid, tile.x - 1, tile.y - 1)}};
    for (int y = 0; (shadows[0][1] || shadows[1][0] || shadows[1][1]) && y < size; y++) {
        for (int x = 0; x < size; x++) {
            if (shadows[y < SHADOW_PIXELS][x < SHADOW_PIXELS]) {
                colours[y * size + x] = colour_next_shade(colours[y * size + x], -1);
            }
        }
    }
}

void back_wall_add_depth(const Viewport *viewport, Point tile, Colour *colours) {
    const int size = tile_pixels_of(viewport);
    cast_shadows(&viewport->world->grid, tile, size, colours);
    cut_arch(viewport, tile, colours);
}
