// A top-down floor's monsters, all loose in the corridors that the hero starts in.
#include "dungeon/maze.h"
#include "dungeon/roster.h"
#include "underheel/physics/collision.h"

enum {
    APART_TILES = 2,
    CARRIER_FAR_PERCENT = 50,
    FIRST_MEETING_STEPS = 14,
};

typedef struct {
    const Maze *maze;
    const Flood *walks;
    int fewest_steps;
    int most_steps;
} Range;

static bool is_in_range(const void *context, Point tile) {
    const Range *range = context;
    const int steps = flood_steps(range->walks, tile);
    return steps >= range->fewest_steps && steps <= range->most_steps &&
           !maze_is_in_plot(range->maze, tile) &&
           draft_is_lonely(range->maze->draft, tile, APART_TILES);
}

static bool add_monster(const Range *range, Spawn spawn) {
    Draft *draft = range->maze->draft;
    Placement placement = draft_placement(draft);
    placement.accepts = is_in_range;
    placement.context = range;
    return placement_pick(&placement, range->maze->grid, &draft->random, &spawn.tile) &&
           level_add_spawn(draft->level, spawn);
}

// The hero can always run it down from behind, in one strike.
static bool can_carry_key(const MonsterType *type) {
    return (type->traits & TRAIT_TRAIN) == 0 && (type->weak_top_down & SIDE_BACK) != 0;
}

// The first that can, or `roster->count`.
static int choose_carrier(const Roster *roster) {
    int i = 0;
    while (i < roster->count && !can_carry_key(&monster_types[roster->kinds[i]])) {
        i++;
    }
    return i;
}

static bool add_roster(const Maze *maze, const Flood *walks) {
    const Roster roster = roster_choose(maze->draft);
    const int carrier = choose_carrier(&roster);
    const Range anywhere = {.maze = maze, .walks = walks, .most_steps = walks->most_steps};
    Range far = anywhere;
    far.fewest_steps = walks->most_steps * CARRIER_FAR_PERCENT / 100;
    if (carrier == roster.count ||
        !add_monster(&far, (Spawn){.kind = roster.kinds[carrier], .carries_key = true})) {
        return false;
    }
    // One starts close by, so that the floor opens with a hunt rather than a walk.
    Range near = anywhere;
    near.most_steps = FIRST_MEETING_STEPS;
    bool one_is_near = false;
    for (int i = 0; i < roster.count; i++) {
        const Spawn spawn = {.kind = roster.kinds[i]};
        if (i == carrier) {
            continue;
        }
        if (!one_is_near && add_monster(&near, spawn)) {
            one_is_near = true;
        } else {
            add_monster(&anywhere, spawn);
        }
    }
    return true;
}

bool maze_add_monsters(Maze *maze) {
    Flood walks = maze_walks(maze, tile_is_safe);
    const bool has_carrier = add_roster(maze, &walks);
    flood_free(&walks);
    return has_carrier;
}
