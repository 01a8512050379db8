// A shaft's monsters: where its rooms suggest, as far as that is fair.
#include "underheel/dungeon/cast.h"
#include "underheel/dungeon/shaft.h"
#include "underheel/physics/collision.h"

enum {
    SHORTEST_PATROL_TILES = 3,
    HEADROOM_TILES = 2,
    APART_TILES = 2,
    SPREAD_TILES = 6,
};

typedef struct {
    const Draft *draft;
    MonsterKind kind;
    int apart_tiles;
} Post;

static bool flies(MonsterKind kind) {
    return (monster_types[kind].traits & TRAIT_FLIES) != 0;
}

// Whether the hero could fall straight onto this tile from the storey above.
static bool is_under_drop(const Grid *grid, Point tile) {
    for (; !shaft_is_bedrock(tile.y); tile.y--) {
        if (grid_is(grid, tile, BLOCKS_HERO)) {
            return false;
        }
    }
    return grid_tile(grid, tile) != TILE_WALL;
}

static bool can_patrol(const Grid *grid, Point tile, MonsterKind kind) {
    return !grid_is(grid, tile, TILE_IS_SOLID | TILE_IS_DOOR) &&
           (flies(kind) || tile_holds(grid, point_step(tile, DIRECTION_DOWN, 1), BLOCKS_MONSTER));
}

static bool has_headroom(const Grid *grid, Point tile) {
    for (int up = 1; up <= HEADROOM_TILES; up++) {
        if (grid_is(grid, point_step(tile, DIRECTION_UP, up), TILE_IS_SOLID)) {
            return false;
        }
    }
    return true;
}

// Its beat is long enough to walk, and it never stands where the hero drops in.
static bool is_fair_post(const void *context, Point tile) {
    const Post *post = context;
    const Grid *grid = &post->draft->level->grid;
    if (!has_headroom(grid, tile) || !draft_is_lonely(post->draft, tile, post->apart_tiles)) {
        return false;
    }
    while (can_patrol(grid, point_step(tile, DIRECTION_LEFT, 1), post->kind)) {
        tile.x--;
    }
    int length = 0;
    for (; can_patrol(grid, tile, post->kind); tile.x++, length++) {
        if (is_under_drop(grid, tile)) {
            return false;
        }
    }
    return length >= SHORTEST_PATROL_TILES + monster_types[post->kind].hits - 1;
}

static Placement placement_for(const Post *post) {
    Placement placement = draft_placement(post->draft);
    placement.in_air = flies(post->kind);
    placement.accepts = is_fair_post;
    placement.context = post;
    return placement;
}

// Picks evenly among the spots made for its kind, or for any that moves like it.
static bool pick_spot(Draft *draft, const Spots *spots, const Post *post, bool exact, Point *tile) {
    const Placement placement = placement_for(post);
    int candidates = 0;
    for (int i = 0; i < spots->count; i++) {
        const Spawn *spot = &spots->all[i];
        const bool matches =
            exact ? spot->kind == post->kind : flies(spot->kind) == flies(post->kind);
        if (matches && placement_allows(&placement, &draft->level->grid, spot->tile) &&
            random_below(&draft->random, ++candidates) == 0) {
            *tile = spot->tile;
        }
    }
    return candidates > 0;
}

static bool find_post(Draft *draft, const Spots *spots, MonsterKind kind, Point *tile) {
    const Post spread = {.draft = draft, .kind = kind, .apart_tiles = SPREAD_TILES};
    const Post close = {.draft = draft, .kind = kind, .apart_tiles = APART_TILES};
    const Placement anywhere = placement_for(&spread);
    return pick_spot(draft, spots, &close, true, tile) ||
           pick_spot(draft, spots, &spread, false, tile) ||
           pick_spot(draft, spots, &close, false, tile) ||
           placement_pick(&anywhere, &draft->level->grid, &draft->random, tile);
}

void shaft_add_monsters(Draft *draft, const Spots *spots) {
    const Cast cast = cast_choose(draft);
    for (int i = 0; i < cast.count; i++) {
        Spawn spawn = {.kind = cast.kinds[i]};
        if (find_post(draft, spots, spawn.kind, &spawn.tile)) {
            level_add_spawn(draft->level, spawn);
        }
    }
}
