// The stages of reading a level, and the checks that need the whole of it.
#include <stdlib.h>
#include <string.h>

#include "level/reader.h"
#include "underheel/level/encoding.h"

static const Point nowhere = {-1, -1};

// How many tiles it covers to each side of its own, and above it.
static Point spawn_reach(const Spawn *spawn, View view) {
    const Point extra = monster_types[spawn->kind].extra_tiles;
    return view == VIEW_SIDE ? (Point){(extra.x + 1) / 2, extra.y} : (Point){0};
}

bool spawn_covers(const Spawn *spawn, View view, Point tile) {
    const Point reach = spawn_reach(spawn, view);
    const Point gap = point_subtract(spawn->tile, tile);
    return abs(gap.x) <= reach.x && gap.y >= 0 && gap.y <= reach.y;
}

static bool check_spawn(Reader *reader, const Spawn *spawn, Position position) {
    const Grid *grid = &reader->level->grid;
    const Point start = reader->level->info.start_tile;
    const char *name = monster_types[spawn->kind].name;
    const Point reach = spawn_reach(spawn, grid->view);
    for (int y = spawn->tile.y - reach.y; y <= spawn->tile.y; y++) {
        for (int x = spawn->tile.x - reach.x; x <= spawn->tile.x + reach.x; x++) {
            if (grid_is(grid, (Point){x, y}, NOT_FLOOR)) {
                return READER_FAIL(reader, position,
                                   "the %s needs %d by %d open tiles, but the %s at %d,%d is in "
                                   "the way; move one of them",
                                   name, 2 * reach.x + 1, reach.y + 1,
                                   tile_types[grid_tile(grid, (Point){x, y})].name, x, y);
            }
        }
    }
    return !grid_contains(grid, start) || !spawn_covers(spawn, grid->view, start) ||
           READER_FAIL(reader, position, "the %s stands on the hero's start; move it", name);
}

static bool check_start(Reader *reader) {
    const Level *level = reader->level;
    if (reader->start_position.line == 0) {
        return reader->dialect->start_optional ||
               problem_set(reader->problem, reader->sections[SECTION_MAP].line + 1, 1,
                           "the map has no @; put one where the hero starts");
    }
    const Point start = level->info.start_tile;
    return !grid_is(&level->grid, start, NOT_FLOOR) ||
           READER_FAIL(reader, reader->start_position,
                       "[things] puts a %s on the hero's start; move one of them",
                       tile_types[grid_tile(&level->grid, start)].name);
}

// The exit that the game points at is the one that [things] names, or else the first that is not
// the fork.
static void find_exit(Level *level) {
    const Grid *grid = &level->grid;
    LevelInfo *info = &level->info;
    info->has_exit = grid_tile(grid, info->exit_tile) == TILE_EXIT;
    for (int i = 0; !info->has_exit && i < grid->width * grid->height; i++) {
        info->exit_tile = (Point){i % grid->width, i / grid->width};
        info->has_exit = grid->cells[i].tile == TILE_EXIT && !level_is_fork(info, info->exit_tile);
    }
    info->exit_tile = info->has_exit ? info->exit_tile : (Point){0};
}

static bool check_fork(Reader *reader) {
    const LevelInfo *info = &reader->level->info;
    const Point tile = info->fork_tile;
    if (!info->has_fork) {
        return true;
    }
    if (grid_tile(&reader->level->grid, tile) != TILE_EXIT) {
        return READER_FAIL(reader, reader->fork_position,
                           "the fork at %d,%d is not an exit; put a > there", tile.x, tile.y);
    }
    return (info->has_exit && !point_equals(info->exit_tile, tile)) ||
           READER_FAIL(reader, reader->fork_position,
                       "the fork is a second exit, but %d,%d is the first; add another", tile.x,
                       tile.y);
}

static bool check_loose_keys(Reader *reader) {
    const Level *level = reader->level;
    if (reader->key_position.line == 0) {
        return true;
    }
    const int keys = grid_count_loot(&level->grid, LOOT_KEY) + level_carrier_count(level);
    const FloorEventType *event = &floor_event_types[level->info.event];
    return keys <= 1 + event->extra_keys ||
           READER_FAIL(reader, reader->key_position,
                       "the level has %d keys, loose or carried; it may have one, or three with "
                       "'event: three keys'",
                       keys);
}

static bool has_mortal_monster(const Level *level) {
    for (int i = 0; i < level->spawn_count; i++) {
        if (!spawn_has(&level->spawns[i], TRAIT_UNKILLABLE)) {
            return true;
        }
    }
    return false;
}

static bool check_goal(Reader *reader) {
    const Level *level = reader->level;
    if (level->info.goal == LEVEL_GOAL_COINS && grid_count_loot(&level->grid, LOOT_COIN) == 0) {
        return READER_FAIL(reader, reader->goal_position,
                           "the goal is every coin, but the map has none; put a $ in it");
    }
    return level->info.goal != LEVEL_GOAL_MONSTERS || has_mortal_monster(level) ||
           READER_FAIL(reader, reader->goal_position,
                       "the goal is every monster, but the level has none that can die; add one");
}

static bool keep_solution(Reader *reader) {
    const Lines *section = &reader->sections[SECTION_SOLUTION];
    Solution *solution = &reader->level->solution;
    if (section->line == 0) {
        return true;
    }
    const Text script = text_trim_end(section->rest);
    if (script.length > sizeof solution->text) {
        return problem_set(reader->problem, section->line, 1,
                           "the solution is larger than the limit of %d bytes; shorten it",
                           SOLUTION_MAX_BYTES);
    }
    solution->heading_line = section->line;
    solution->length = script.length;
    memcpy(solution->text, script.start, script.length);
    return true;
}

bool level_parse_dialect(Level *level, Text text, const Dialect *dialect, Problem *problem) {
    if (text.length > LEVEL_MAX_FILE_BYTES) {
        return problem_set(problem, 0, 0, "the level is larger than the limit of %d bytes",
                           LEVEL_MAX_FILE_BYTES);
    }
    Reader reader = {.level = level, .dialect = dialect, .problem = problem};
    View view = VIEW_TOP;
    level_init(level, view, 1, 1);
    level->info.start_tile = nowhere;
    level->info.exit_tile = nowhere;
    text = text_without_byte_order_mark(text);
    if (!reader_goes_on(&reader, encoding_check(text, problem)) || !reader_split(&reader, text) ||
        !reader_read_header(&reader, &level->info, &view) ||
        !reader_read_layers(&reader, dialect->view != NULL ? *dialect->view : view) ||
        !reader_read_things(&reader) || !reader_check_platforms(&reader)) {
        return false;
    }
    find_exit(level);
    if (dialect->skips_faults) {
        return true;
    }
    if (!check_start(&reader)) {
        return false;
    }
    for (int i = 0; i < level->spawn_count; i++) {
        if (!check_spawn(&reader, &level->spawns[i], reader.spawn_positions[i])) {
            return false;
        }
    }
    return check_fork(&reader) && check_loose_keys(&reader) && check_goal(&reader) &&
           keep_solution(&reader);
}

bool level_parse(Level *level, Text text, Problem *problem) {
    return level_parse_dialect(level, text, &(Dialect){0}, problem);
}
