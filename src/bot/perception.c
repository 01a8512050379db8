#include "underheel/bot/perception.h"

#include <string.h>

#include "bot/forks.h"
#include "underheel/base/array.h"
#include "underheel/base/memory.h"
#include "underheel/bot/teamwork.h"
#include "underheel/game/exits.h"
#include "underheel/game/foresight.h"
#include "underheel/game/goal_pointer.h"
#include "underheel/game/sight.h"

enum {
    // What an 80x24 terminal shows.
    SCREEN_TILES_ACROSS = 39,
    SCREEN_TILES_DOWN = 19,
    // In side view the camera leads the way: down a shaft, or up a tower.
    SHAFT_TILES_ABOVE = 6,
    TOWER_TILES_ABOVE = 11,
    // In top-down view the map grows no further from the hero than this between two studies.
    STUDY_TILES = 19,
    BLOCK_TILES = 4,
    // Above that of any real monster, for those that the bot only imagines.
    FIRST_IMAGINED_ID = 1 << 30,
};

static TileBlock window_around(const Grid *grid, Point tile, Point size, int tiles_above) {
    const Point first = {int_clamp(tile.x - size.x / 2, 0, int_max(grid->width - size.x, 0)),
                         int_clamp(tile.y - tiles_above, 0, int_max(grid->height - size.y, 0))};
    return (TileBlock){
        first,
        {int_min(first.x + size.x, grid->width) - 1, int_min(first.y + size.y, grid->height) - 1}};
}

static TileBlock screen_from(const Belief *belief, Point tile) {
    return window_around(&belief->world->grid, tile,
                         (Point){SCREEN_TILES_ACROSS, SCREEN_TILES_DOWN},
                         belief->screen_tiles_above);
}

static TileBlock screen_window(const Belief *belief) {
    return screen_from(belief, hero_tile(own_hero(belief->world)));
}

static TileBlock study_window(const Belief *belief) {
    const World *known = belief->world;
    const Point size = {2 * STUDY_TILES + 1, 2 * STUDY_TILES + 1};
    return known->grid.view == VIEW_SIDE || belief->keeps_to_screen
               ? screen_window(belief)
               : window_around(&known->grid, hero_tile(own_hero(known)), size, STUDY_TILES);
}

static int screen_tiles_above(const World *world) {
    const LevelInfo *info = &world->floor.info;
    if (world->grid.view == VIEW_TOP) {
        return SCREEN_TILES_DOWN / 2;
    }
    return level_is_a_climb(info) ? TOWER_TILES_ABOVE : SHAFT_TILES_ABOVE;
}

static int block_index(const Grid *grid, Point tile) {
    return tile.y / BLOCK_TILES * (grid->width / BLOCK_TILES + 1) + tile.x / BLOCK_TILES;
}

static void note_change(Belief *belief, Point tile) {
    ARRAY_APPEND(belief->changed_tiles, belief->change_count, tile);
}

static void learn_cell(Belief *belief, Point tile, Cell cell) {
    Grid *map = &belief->world->grid;
    const Cell believed = grid_cell(map, tile);
    if (cell.tile != believed.tile) {
        belief->block_revisions[block_index(map, tile)] = ++belief->revision;
    }
    if (cell.tile != believed.tile || cell.loot != believed.loot) {
        note_change(belief, tile);
    }
    belief->loot_counts[believed.loot]--;
    belief->loot_counts[cell.loot]++;
    belief->world->loose_keys = belief->loot_counts[LOOT_KEY];
    belief->world->floor.info.has_exit |= cell.tile == TILE_EXIT;
    grid_put(map, tile, cell);
}

static void study_row(Belief *belief, const World *world, Point tile, int last_column) {
    const Cell *real = &world->grid.cells[grid_index(&world->grid, tile)];
    const Cell *believed = &belief->world->grid.cells[grid_index(&world->grid, tile)];
    const bool is_all_known = !sight_is_dark(world);
    for (; tile.x <= last_column; tile.x++, real++, believed++) {
        const uint8_t flags = (real->flags & CELL_SLIME) | CELL_SEEN;
        if ((is_all_known || (real->flags & CELL_SEEN) != 0) &&
            (real->tile != believed->tile || real->loot != believed->loot ||
             flags != believed->flags)) {
            learn_cell(belief, tile,
                       (Cell){.tile = real->tile, .loot = real->loot, .flags = flags});
        }
    }
}

static void study_tiles(Belief *belief, const World *world, TileBlock window) {
    const Study last = belief->last_study;
    const bool is_current = last.real_digest == world->grid.digest &&
                            last.believed_digest == belief->world->grid.digest;
    for (Point tile = window.first; tile.y <= window.last.y; tile.y++) {
        if (!is_current || !tile_block_has(last.window, tile) ||
            !tile_block_has(last.window, (Point){window.last.x, tile.y})) {
            study_row(belief, world, tile, window.last.x);
        }
    }
    belief->last_study = (Study){.window = window,
                                 .real_digest = world->grid.digest,
                                 .believed_digest = belief->world->grid.digest};
}

static void study_things(Belief *belief, const World *world) {
    World *known = belief->world;
    known->things.count = 0;
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.all[i];
        if (thing->kind == THING_SIGN || belief_is_dark(belief, thing->tile) ||
            !world_thing_is_for(world, thing, &world->heroes[belief->hero_index])) {
            continue;
        }
        Thing *copy = &known->things.all[known->things.count++];
        *copy = *thing;
        copy->hero_number = 0;
        copy->target = belief_is_dark(belief, thing->target) ? thing->tile : thing->target;
    }
    known->timer_count = 0;
    const TileBlock screen = screen_window(belief);
    for (int i = 0; i < world->timer_count; i++) {
        const Point tile = world->timers[i].tile;
        if (tile_block_has(screen, tile) && !belief_is_dark(belief, tile)) {
            known->timers[known->timer_count++] = world->timers[i];
        }
    }
}

static bool is_fooled_by(const Belief *belief, const Monster *monster) {
    if (monster->mood != MOOD_DISGUISED || monster->carries_key) {
        return false;
    }
    Random glance =
        random_stream(belief->taste, STREAM_BOT, belief->world->floor.id.depth, monster->id);
    return random_percent(&glance, belief->habits.fooled_percent);
}

// The next study of the tiles takes them off the map again.
static void study_disguises(Belief *belief, const World *world) {
    Grid *map = &belief->world->grid;
    for (int i = 0; i < world->monster_count; i++) {
        const Point tile = body_tile(&world->monsters[i].body);
        if (is_fooled_by(belief, &world->monsters[i]) && grid_has_flag(map, tile, CELL_SEEN) &&
            grid_cell(map, tile).loot == LOOT_NONE) {
            grid_put_loot(map, tile, LOOT_CHEST);
            belief->loot_counts[LOOT_CHEST]++;
            note_change(belief, tile);
        }
    }
}

// The labels show once the exits are open.
static void study_exits(Belief *belief, Viewpoint viewpoint) {
    const LevelInfo *info = &viewpoint.world->floor.info;
    if (!belief->has_chosen_exit && !exit_is_locked(viewpoint.world)) {
        belief->exit_index = forks_choose(viewpoint, &belief->habits);
        belief->has_chosen_exit = true;
    }
    if (belief->company.is_leaving) {
        belief->exit_index = viewpoint.world->floor.first_exit_index;
    }
    const Point tile = exits_tile(info, belief->exit_index);
    belief->sees_exit = info->has_exit && grid_tile(&belief->world->grid, tile) == TILE_EXIT;
    belief->exit_tile = belief->sees_exit ? tile : (Point){0};
}

static void study_key(Belief *belief, const World *world) {
    Floor *floor = &belief->world->floor;
    const bool sees_key = world->floor.key == KEY_LYING &&
                          (world->loose_keys > 0 || !belief_is_dark(belief, world->floor.key_tile));
    const Point tile = sees_key ? world->floor.key_tile : (Point){0};
    if (!point_equals(tile, floor->key_tile) || sees_key != (floor->key == KEY_LYING)) {
        note_change(belief, floor->key_tile);
        note_change(belief, tile);
    }
    floor->key = key_is_missing(world) && !sees_key ? KEY_CARRIED : world->floor.key;
    floor->key_tile = tile;
}

static Point read_bearing(const Belief *belief, const World *world) {
    const Floor *floor = &world->floor;
    Point goal_tile;
    if (!key_is_missing(world) &&
        goal_pointer_tile(viewpoint_of(world, belief->hero_index), &goal_tile)) {
        return point_bearing(hero_tile(own_hero(belief->world)), goal_tile);
    }
    if (floor->key == KEY_CARRIED || (floor->key != KEY_LYING && !floor->info.has_exit)) {
        return (Point){0};
    }
    return point_bearing(hero_tile(own_hero(belief->world)),
                         floor->key == KEY_LYING ? floor->key_tile
                                                 : exits_tile(&floor->info, belief->exit_index));
}

void perception_study_map(Belief *belief, const World *world) {
    const Viewpoint viewpoint = viewpoint_of(world, belief->hero_index);
    Floor *floor = &belief->world->floor;
    study_tiles(belief, world, study_window(belief));
    study_things(belief, world);
    study_disguises(belief, world);
    if (world->hero_count > 1) {
        belief->company = teamwork_study(viewpoint);
    }
    study_exits(belief, viewpoint);
    floor->is_goal_pending = world->floor.is_goal_pending;
    belief->pending_goal = floor->is_goal_pending ? world->floor.info.goal : LEVEL_GOAL_EXIT;
    study_key(belief, world);
    belief->bearing = read_bearing(belief, world);
    floor->tick = world->floor.tick;
    floor->torch_ticks = world->floor.torch_ticks;
    belief->world->run.coins = world_coins(world, viewpoint.hero);
    belief->world->run.strikes = world->run.strikes;
}

static void read_label(Belief *belief, const World *world) {
    const FloorPlan plan = world_floor_plan(world);
    belief->feature =
        world->run.single_level || plan.role == ROLE_LAIR ? FEATURE_COUNT : plan.feature;
    belief->exit_index = 0;
    belief->has_chosen_exit = false;
    Random taste = random_stream(world->run.options.seed, STREAM_BOT, 0, belief->hero_index);
    belief->taste = random_next(&taste);
}

static void start_afresh(Belief *belief, Viewpoint viewpoint) {
    const World *world = viewpoint.world;
    World *known = belief->world;
    const Grid *grid = &world->grid;
    const TileBlock whole = {.last = {grid->width - 1, grid->height - 1}};
    // An imagined exit ends the run, and an imagined torch calls no reaper.
    known->run =
        (Run){.single_level = true,
              .options = {.no_monsters = true, .difficulty = world->run.options.difficulty}};
    known->floor = (Floor){.id = world->floor.id,
                           .info = {.lit = true,
                                    .zone = world->floor.info.zone,
                                    .event = world->floor.info.event,
                                    .has_fork = world->floor.info.has_fork,
                                    .start_tile = hero_tile(viewpoint.hero),
                                    .torch_seconds = world->floor.info.torch_seconds},
                           .next_monster_id = FIRST_IMAGINED_ID,
                           .companions = world->floor.companions};
    belief->hero_index = world_hero_index(world, viewpoint.hero);
    belief->company = (Company){0};
    read_label(belief, world);
    known->loose_keys = 0;
    known->goal_coins = 0;
    known->hero_count = 1;
    known->monster_count = 0;
    known->object_count = 0;
    grid_init(&known->grid, grid->view, grid->width, grid->height);
    // A track is of no use to it until it has seen the tiles that are there.
    known->grid.platforms = grid->platforms;
    grid_fill_with_wall(&known->grid);
    free(belief->block_revisions);
    belief->block_revisions = memory_zeroed((size_t)block_index(grid, whole.last) + 1, sizeof(int));
    belief->revision = 0;
    belief->change_count = 0;
    belief->last_study = (Study){0};
    memset(belief->loot_counts, 0, sizeof belief->loot_counts);
    belief->screen_tiles_above = screen_tiles_above(world);
    belief->observation_count = 0;
    if (grid->view == VIEW_TOP && !belief->keeps_to_screen) {
        study_tiles(belief, world, whole);
    }
}

static void note_monster(Observation *observation, Viewpoint viewpoint, const Monster *monster) {
    const int index = observation->crowd.monster_count++;
    Monster *seen = &observation->crowd.monsters[index];
    *seen = *monster;
    seen->random = (Random){0};
    seen->coins = 0;
    // Only a boss is watched for long enough to tell when it can next attack.
    seen->attack_ticks = monster_has(monster, TRAIT_BOSS) ? monster->attack_ticks : 0;
    if (viewpoint.world->grid.view == VIEW_TOP && hero_has(viewpoint.hero, STAT_FORESEES)) {
        Point line[CHALK_TILES];
        const int length = foresee_path(viewpoint.world, monster, line, CHALK_TILES);
        observation->chalk_tiles[index] = length > 0 ? line[length - 1] : body_tile(&monster->body);
    }
}

// In a crowd it attends to the key's carrier and to those nearby before the rest.
static void note_monsters(const Belief *belief, Observation *observation, Viewpoint viewpoint,
                          bool urgent_ones) {
    const TileBlock screen = screen_window(belief);
    const World *world = viewpoint.world;
    for (int i = 0;
         i < world->monster_count && observation->crowd.monster_count < CROWD_MAX_MONSTERS; i++) {
        const Monster *monster = &world->monsters[i];
        const Point tile = body_tile(&monster->body);
        const bool is_urgent =
            monster->carries_key || point_distance(tile, hero_tile(viewpoint.hero)) <= SENSE_TILES;
        const bool is_pointed_at = (monster->carries_key && world->grid.view == VIEW_TOP) ||
                                   goal_needs_monster(world, monster);
        if (is_urgent == urgent_ones && (is_pointed_at || tile_block_has(screen, tile)) &&
            sight_shows(viewpoint, monster) && !is_fooled_by(belief, monster)) {
            note_monster(observation, viewpoint, monster);
        }
    }
}

static void note_objects(Crowd *crowd, Viewpoint viewpoint, TileBlock screen) {
    const World *world = viewpoint.world;
    for (int i = 0; i < world->object_count && crowd->object_count < CROWD_MAX_OBJECTS; i++) {
        const Point tile = body_tile(&world->objects[i].body);
        if (world->objects[i].kind != OBJECT_ECHO && tile_block_has(screen, tile) &&
            sight_reaches(viewpoint, tile)) {
            Object *seen = &crowd->objects[crowd->object_count++];
            *seen = world->objects[i];
            seen->owner_index = 0;
        }
    }
}

static Observation *observation_numbered(const Belief *belief, int64_t number) {
    return &belief->observations[number % (belief->reaction_ticks + 1)];
}

static bool follows_on(const Belief *belief, const World *world) {
    const World *known = belief->world;
    return belief->block_revisions != NULL && world->floor.tick == belief->seen_tick + 1 &&
           world->floor.id.depth == known->floor.id.depth && world->grid.view == known->grid.view &&
           world->grid.width == known->grid.width && world->grid.height == known->grid.height;
}

bool perception_follow_hero(Belief *belief, Viewpoint viewpoint) {
    const bool is_new = !follows_on(belief, viewpoint.world);
    if (is_new) {
        start_afresh(belief, viewpoint);
    }
    belief->seen_tick = viewpoint.world->floor.tick;
    belief->world->heroes[0] = *viewpoint.hero;
    return is_new;
}

// Of a carrier beyond the screen, the status line gives only one of eight bearings.
static void move_to_edge(Crowd *crowd, const Grid *grid, TileBlock screen, Point eye_tile) {
    for (int i = 0; i < crowd->monster_count; i++) {
        Monster *monster = &crowd->monsters[i];
        const Point tile = body_tile(&monster->body);
        if (!tile_block_has(screen, tile)) {
            const Point bearing = point_bearing(eye_tile, tile);
            const Point edge = {int_clamp(eye_tile.x + bearing.x * SCREEN_TILES_ACROSS,
                                          screen.first.x, screen.last.x),
                                int_clamp(eye_tile.y + bearing.y * SCREEN_TILES_DOWN,
                                          screen.first.y, screen.last.y)};
            monster->body = monster_body(grid, monster->kind, edge);
            monster->still_ticks = ENTRY_STILL_TICKS;
            monster->trail_length = 0;
        }
    }
}

Observation *perception_observe(Belief *belief, Viewpoint viewpoint) {
    Observation *observation = observation_numbered(belief, belief->observation_count++);
    const TileBlock screen = screen_window(belief);
    observation->crowd.monster_count = 0;
    observation->crowd.object_count = 0;
    note_monsters(belief, observation, viewpoint, true);
    note_monsters(belief, observation, viewpoint, false);
    note_objects(&observation->crowd, viewpoint, screen);
    if (belief->keeps_to_screen) {
        move_to_edge(&observation->crowd, &belief->world->grid, screen, hero_tile(viewpoint.hero));
    }
    return observation;
}

Belief perception_create(Habits habits, int reaction_ticks) {
    return (Belief){.habits = habits,
                    .world = world_create(),
                    .reaction_ticks = reaction_ticks,
                    .observations = memory_zeroed((size_t)reaction_ticks + 1, sizeof(Observation))};
}

void perception_free(Belief *belief) {
    free(belief->world);
    free(belief->observations);
    free(belief->block_revisions);
    free(belief->changed_tiles);
}

const Observation *belief_observation(const Belief *belief) {
    const int64_t number = belief->observation_count - 1 - belief->reaction_ticks;
    return observation_numbered(belief, number > 0 ? number : 0);
}

bool belief_changed_since(const Belief *belief, int revision, TileBlock block) {
    const Grid *grid = &belief->world->grid;
    const int left = int_max(block.first.x, 0);
    const int right = int_min(block.last.x, grid->width - 1);
    for (int y = int_max(block.first.y, 0) / BLOCK_TILES * BLOCK_TILES;
         y <= int_min(block.last.y, grid->height - 1); y += BLOCK_TILES) {
        for (int index = block_index(grid, (Point){left, y});
             index <= block_index(grid, (Point){right, y}); index++) {
            if (belief->block_revisions[index] > revision) {
                return true;
            }
        }
    }
    return false;
}

bool belief_would_see_more(const Belief *belief, Point tile) {
    if (belief->world->grid.view == VIEW_TOP) {
        return false;
    }
    const TileBlock screen = screen_from(belief, tile);
    return belief_is_dark(belief, screen.first) || belief_is_dark(belief, screen.last) ||
           belief_is_dark(belief, (Point){screen.first.x, screen.last.y}) ||
           belief_is_dark(belief, (Point){screen.last.x, screen.first.y});
}
