#include "prover/strip.h"

#include "underheel/physics/collision.h"

// Within a tile's byte.
enum {
    OVERLAPS_LEFT = 0x07, // The body is partly in the tile to the left.
    OVERLAPS_RIGHT = 0xc0,
    ENTERS_LEFT = 0x18, // It would be, after a tick's run.
    ENTERS_RIGHT = 0x30,
};

// Nothing, if the column is outside the strip.
static Positions in_column(int column, unsigned bits) {
    return column >= 0 && column < STRIP_TILES ? (Positions)bits << (column * TILE_POSITIONS) : 0;
}

Positions positions_overlapping(int column) {
    return in_column(column - 1, OVERLAPS_RIGHT) | in_column(column, TILE_BITS) |
           in_column(column + 1, OVERLAPS_LEFT);
}

static void add_obstacle(Obstacle *obstacle, Positions positions, bool must, bool may) {
    obstacle->must |= must ? positions : 0;
    obstacle->may |= may ? positions : 0;
}

static void read_obstacles(Strip *strip, const ReachMap *map, Point tile, int column) {
    const bool must = reach_map_must_be_solid(map, tile);
    const bool may = reach_map_may_be_solid(map, tile);
    add_obstacle(&strip->wall_to_left, in_column(column + 1, ENTERS_LEFT), must, may);
    add_obstacle(&strip->wall_to_right, in_column(column - 1, ENTERS_RIGHT), must, may);
    add_obstacle(&strip->solid, positions_overlapping(column), must, may);

    const bool holds =
        !check_fall(map->simulation->grid, point_step(tile, DIRECTION_UP, 1), BLOCKS_HERO);
    add_obstacle(&strip->ground, positions_overlapping(column), must || (holds && !may),
                 holds || may);
    strip->throws |=
        reach_map_has_bonus(map, tile, CELL_THROWS) ? positions_overlapping(column) : 0;
}

static void read_contents(Strip *strip, const ReachMap *map, Point tile, int column) {
    const Positions inside = in_column(column, TILE_BITS);
    const TileKind kind = grid_tile(map->simulation->grid, tile);
    const bool may_change = reach_map_has_bonus(map, tile, CELL_MAY_CHANGE);
    add_obstacle(&strip->spring, inside, kind == TILE_SPRING && !may_change, kind == TILE_SPRING);
    strip->ladder |= grid_is(map->simulation->grid, tile, TILE_IS_CLIMBABLE) ? inside : 0;
    strip->barred_trap |= reach_map_is_barred_trap(map, tile) ? inside : 0;
    strip->spikes |= kind == TILE_SPIKES ? inside : 0;
    strip->ends_level |= reach_map_ends_level(map, tile) ? inside : 0;
    const KeySet keys = reach_map_keys_at(map, tile);
    for (int key = 0; key < MOST_KEYS; key++) {
        strip->keys[key] |= (keys & 1U << key) != 0 ? inside : 0;
    }
}

// A platform may be anywhere on its track, at any time.
static void read_tracks(Strip *strip, const Platforms *platforms, Point first_tile) {
    for (int i = 0; i < platforms->count; i++) {
        const TileBlock track = platform_track(&platforms->all[i]);
        Positions positions = 0;
        for (int column = -1; column <= STRIP_TILES; column++) {
            const Point tile = {first_tile.x + column, first_tile.y};
            positions |= tile_block_has(track, tile) ? positions_overlapping(column) : 0;
        }
        strip->ground.may |= positions;
        if (platform_is_lift(&platforms->all[i])) {
            strip->lift |= positions;
            strip->lift_below |= first_tile.y < track.last.y ? positions : 0;
        } else {
            strip->track |= positions;
        }
    }
}

Strip strip_read(const ReachMap *map, Point tile) {
    Strip strip = {0};
    for (int column = -1; column <= STRIP_TILES; column++) {
        read_obstacles(&strip, map, (Point){tile.x + column, tile.y}, column);
        read_contents(&strip, map, (Point){tile.x + column, tile.y}, column);
    }
    read_tracks(&strip, &map->simulation->grid->platforms, tile);
    return strip;
}

Positions positions_centred(Positions positions) {
    Positions centres = 0;
    for (int column = 0; column < STRIP_TILES; column++) {
        const bool has_any = (positions & in_column(column, TILE_BITS)) != 0;
        centres |= has_any ? in_column(column, 1U << CENTRE_POSITION) : 0;
    }
    return centres;
}
