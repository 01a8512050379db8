#include "view/sprites/back_wall.h"

#include "underheel/view/rgb.h"
#include "view/noise.h"

enum {
    SHADOW_PIXELS = 2,
    BAY_WIDTH_TILES = 10,
    BAY_HEIGHT_TILES = 9,
    WINDOW_LEFT_TILES = 3,
    WINDOW_TOP_TILES = 2,
    WINDOW_WIDTH_TILES = 4,
    WINDOW_HEIGHT_TILES = 5,
    BAYS_PER_BLIND = 3,
    PIXELS_PER_SLIDE = 16, // Of the camera, for each cell that the distance slides.
};

// What the distance shows at a window's top left. Sideways it moves at half of the camera's speed,
// and up and down it slides a little, by whole cells.
static Point distance_origin(const Picture *picture, Point window_corner, int window_height) {
    const int below_middle =
        window_corner.y + window_height / 2 - picture->corner.y - picture->height / 2;
    return (Point){window_corner.x - picture->corner.x / 2,
                   below_middle / PIXELS_PER_SLIDE * PIXELS_PER_ROW};
}

// It repeats to each side, and its top and bottom rows go on for ever.
static Colour distant_colour(const Pose *distance, Point at) {
    const Colour *row = pose_row(distance, 0, int_clamp(at.y, 0, distance->height - 1));
    return row[abs(at.x) % distance->width];
}

static const Pose *backdrop_pose(const Viewport *viewport, BackdropSprite sprite) {
    return sprite_map_pose(viewport, (SpriteId){FOLDER_BACKDROPS, (int)sprite}, "", ANGLE_SIDE);
}

// `part` is which of the window's tiles this one is.
static void put_window(const Viewport *viewport, Point tile, Point part, Colour *colours) {
    const Pose *window = backdrop_pose(viewport, BACKDROP_SPRITE_WINDOW);
    const Pose *distance = backdrop_pose(viewport, BACKDROP_SPRITE_DISTANCE);
    if (window == NULL || distance == NULL) {
        return;
    }
    const int size = tile_pixels_of(viewport);
    const Point first = tile_pixel(viewport, part);
    const Point corner = point_subtract(tile_pixel(viewport, tile), first);
    const Point origin =
        point_add(distance_origin(picture_of(viewport), corner, window->height), first);
    for (Point at = {0, 0}; at.y < int_min(size, window->height - first.y); at.y++) {
        const Colour *row = pose_row(window, 0, first.y + at.y);
        for (at.x = 0; at.x < int_min(size, window->width - first.x); at.x++) {
            const Colour own = row[first.x + at.x];
            if (own == COLOUR_BLACK) {
                colours[at.y * size + at.x] = distant_colour(distance, point_add(origin, at));
            } else if (own != COLOUR_CLEAR) {
                colours[at.y * size + at.x] = own;
            }
        }
    }
}

static void cut_window(const Viewport *viewport, Point tile, Colour *colours) {
    const Point bay = {tile.x / BAY_WIDTH_TILES, tile.y / BAY_HEIGHT_TILES};
    const Point part = {tile.x % BAY_WIDTH_TILES - WINDOW_LEFT_TILES,
                        tile.y % BAY_HEIGHT_TILES - WINDOW_TOP_TILES};
    if (area_contains((Area){0, 0, WINDOW_WIDTH_TILES, WINDOW_HEIGHT_TILES}, part) &&
        tile_noise(bay) % BAYS_PER_BLIND != 0) {
        put_window(viewport, tile, part, colours);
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
    cut_window(viewport, tile, colours);
}
