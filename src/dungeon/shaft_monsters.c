// A shaft's monsters: where its rooms suggest, as far as that is fair.
#include "dungeon/roster.h"
#include "dungeon/shaft.h"
#include "underheel/physics/collision.h"

enum {
    SHORTEST_PATROL_TILES = 3,
    HEADROOM_TILES = 2,
    APART_TILES = 3,
};

typedef struct {
    const Draft *draft;
    MonsterKind kind;
    int first_row;
    int last_row;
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
           (flies(kind) || !check_fall(grid, tile, BLOCKS_MONSTER));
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
    if (tile.y < post->first_row || tile.y > post->last_row || !has_headroom(grid, tile) ||
        (flies(post->kind) && tile_is_safe(grid, tile)) ||
        !draft_is_lonely(post->draft, tile, APART_TILES)) {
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
    placement.first_tile.y = post->first_row;
    placement.last_tile.y = post->last_row;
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

static bool find_post(Draft *draft, const Spots *spots, const Post *post, Point *tile) {
    const Placement placement = placement_for(post);
    return pick_spot(draft, spots, post, true, tile) ||
           pick_spot(draft, spots, post, false, tile) ||
           placement_pick(&placement, &draft->level->grid, &draft->random, tile);
}

// They are dealt round the storeys, so that none is empty and none is a crowd. Newcomers are first
// in the roster, and wait on the second storey.
void shaft_add_monsters(Draft *draft, const Spots *spots) {
    const Roster roster = roster_choose(draft);
    const int storeys = draft->plan.amounts.storeys;
    for (int i = 0; i < roster.count; i++) {
        Spawn spawn = {.kind = roster.kinds[i]};
        const int first_row = 1 + (i + 1) % storeys * ROOM_HEIGHT;
        const Post in_turn = {draft, spawn.kind, first_row, first_row + ROOM_HEIGHT - 1};
        const Post anywhere = {draft, spawn.kind, 0, draft->level->grid.height - 1};
        if (find_post(draft, spots, &in_turn, &spawn.tile) ||
            find_post(draft, spots, &anywhere, &spawn.tile)) {
            level_add_spawn(draft->level, spawn);
        }
    }
}
