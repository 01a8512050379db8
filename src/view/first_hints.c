#include "view/first_hints.h"

#include "underheel/game/sight.h"
#include "underheel/view/monster_words.h"
#include "view/actors.h"
#include "view/inspect.h"
#include "view/object_looks.h"

enum {
    MONSTER_REACH_TILES = 9,
    TILE_REACH_TILES = 3,
};

// These explain themselves.
static const bool is_obvious_tile[TILE_KIND_COUNT] = {[TILE_FLOOR] = true,
                                                      [TILE_WALL] = true,
                                                      [TILE_GATE_OPEN] = true,
                                                      [TILE_GIVING_WAY] = true,
                                                      [TILE_CRUMBLED] = true};
static const bool is_obvious_loot[LOOT_KIND_COUNT] = {[LOOT_NONE] = true, [LOOT_COIN] = true};

static bool is_kind_new(const FirstHints *hinted, const Monster *monster, View view) {
    // A kind's hint says to strike where spines would be, so it waits for a monster with none.
    return !bit_set_has(hinted->monsters[view], monster->kind) &&
           !monster_has_twist(monster, TWIST_SPINY);
}

static Twists new_twists(const FirstHints *hinted, const Monster *monster, View view) {
    return monster->twists & ~hinted->twists[view];
}

// Its kind's comes before those of its twists. One that holds in both views is given once.
static const char *take_hint(FirstHints *hinted, Viewpoint viewpoint, const Monster *monster) {
    const View view = viewpoint.world->grid.view;
    if (is_kind_new(hinted, monster, view)) {
        bit_set_add(hinted->monsters[view], monster->kind);
        return monster_words_hint(viewpoint, monster);
    }
    const Twist twist = (Twist)__builtin_ctz(new_twists(hinted, monster, view));
    for (View each = 0; each < VIEW_COUNT; each++) {
        if (twist_hint(twist, each) == twist_hint(twist, view)) {
            hinted->twists[each] |= 1U << twist;
        }
    }
    return monster_words_twist_hint(viewpoint, monster, twist);
}

static bool hint_at_monster(FirstHints *hinted, MessageLog *messages, Viewpoint viewpoint) {
    const World *world = viewpoint.world;
    const View view = world->grid.view;
    const Point hero = hero_tile(viewpoint.hero);
    for (int i = 0; i < world->monster_count; i++) {
        const Monster *monster = &world->monsters[i];
        const bool is_boss = monster_has(monster, TRAIT_BOSS);
        const bool is_new =
            is_kind_new(hinted, monster, view) || new_twists(hinted, monster, view) != 0;
        if (is_new &&
            (is_boss || point_is_within(body_tile(&monster->body), hero, MONSTER_REACH_TILES)) &&
            !passes_for_chest(monster) && (is_boss || sight_shows(viewpoint, monster))) {
            messages_add_hint(messages, world, INK_TEXT,
                              phrase_copy(take_hint(hinted, viewpoint, monster)));
            return true;
        }
    }
    return false;
}

static bool introduce(MessageLog *messages, const World *world, BitWord met[], unsigned kind,
                      const char *name, const char *hint) {
    bit_set_add(met, kind);
    messages_add_hint(messages, world, INK_TEXT, phrase_of("%s: %s", name, hint));
    return true;
}

static bool hint_at_object(FirstHints *hinted, MessageLog *messages, Viewpoint viewpoint) {
    const World *world = viewpoint.world;
    for (int i = 0; i < world->object_count; i++) {
        const Object *object = &world->objects[i];
        const ObjectType *type = &object_types[object->kind];
        if (!bit_set_has(hinted->objects, object->kind) &&
            point_distance(body_tile(&object->body), hero_tile(viewpoint.hero)) <= SENSE_TILES) {
            return introduce(messages, world, hinted->objects, object->kind,
                             object_look_name(object_look(object)), type->hint);
        }
    }
    return false;
}

static bool is_new_tile(const FirstHints *hinted, const Cell *cell) {
    return !is_obvious_tile[cell->tile] && !bit_set_has(hinted->tiles, cell->tile);
}

static bool is_new_loot(const FirstHints *hinted, const Cell *cell) {
    return !is_obvious_loot[cell->loot] && !bit_set_has(hinted->loot, cell->loot);
}

// NULL if no known cell from `first` to `last` holds anything new.
static const Cell *find_new_cell(const FirstHints *hinted, const World *world, Point first,
                                 Point last) {
    const Grid *grid = &world->grid;
    const int right = int_min(last.x, grid->width - 1);
    const int bottom = int_min(last.y, grid->height - 1);
    for (int y = int_max(first.y, 0); y <= bottom; y++) {
        const Cell *row = &grid->cells[grid_index(grid, (Point){0, y})];
        for (int x = int_max(first.x, 0); x <= right; x++) {
            const bool is_bare =
                (row[x].tile == TILE_FLOOR || row[x].tile == TILE_WALL) && row[x].loot == LOOT_NONE;
            if (!is_bare && (is_new_tile(hinted, &row[x]) || is_new_loot(hinted, &row[x])) &&
                sight_knows(world, (Point){x, y})) {
                return &row[x];
            }
        }
    }
    return NULL;
}

// Narrows the lines from `first` to `last` to those that a move of this many has brought in.
static void keep_entered(int *first, int *last, int moved) {
    if (moved > 0) {
        *first = int_max(*first, *last - moved + 1);
    } else {
        *last = int_min(*last, *first - moved - 1);
    }
}

// After a straight move on an unchanged grid, only the cells that have come into reach are new.
static const Cell *find_new_cell_near(const FirstHints *hinted, const World *world, Point tile) {
    const Point reach = {TILE_REACH_TILES, TILE_REACH_TILES};
    const Point moved = point_subtract(tile, hinted->searched_tile);
    const bool is_unchanged = world->grid.digest == hinted->searched_digest;
    Point first = point_subtract(tile, reach);
    Point last = point_add(tile, reach);
    if (is_unchanged && moved.x == 0) {
        keep_entered(&first.y, &last.y, moved.y);
    } else if (is_unchanged && moved.y == 0) {
        keep_entered(&first.x, &last.x, moved.x);
    }
    return find_new_cell(hinted, world, first, last);
}

static void hint_at_cell(FirstHints *hinted, MessageLog *messages, Viewpoint viewpoint) {
    const World *world = viewpoint.world;
    const Point hero = hero_tile(viewpoint.hero);
    const Cell *cell = find_new_cell_near(hinted, world, hero);
    if (cell == NULL) {
        hinted->searched_tile = hero;
        hinted->searched_digest = world->grid.digest;
    } else if (is_new_tile(hinted, cell)) {
        const TileType *type = &tile_types[cell->tile];
        introduce(messages, world, hinted->tiles, cell->tile, type->name, type->hint);
    } else {
        const LootType *type = &loot_types[cell->loot];
        introduce(messages, world, hinted->loot, cell->loot, type->name, type->hint);
    }
}

static bool explain(MessageLog *messages, const World *world, bool *is_hinted, const char *hint) {
    if (*is_hinted) {
        return false;
    }
    *is_hinted = true;
    messages_add_hint(messages, world, INK_TEXT, phrase_copy(hint));
    return true;
}

static bool elite_is_near(Viewpoint viewpoint) {
    const Monster *carrier = inspect_nearest_carrier(viewpoint);
    return carrier != NULL && monster_is_elite(carrier) &&
           point_distance(body_tile(&carrier->body), hero_tile(viewpoint.hero)) <=
               MONSTER_REACH_TILES;
}

static bool hint_at_rule(FirstHints *hinted, MessageLog *messages, Viewpoint viewpoint) {
    const World *world = viewpoint.world;
    return (!hinted->elite && elite_is_near(viewpoint) &&
            explain(
                messages, world, &hinted->elite,
                "A key's carrier is an elite: it outlives hitting you, and gear only stuns it.")) ||
           (sight_light_tiles(world) < SENSE_TILES &&
            explain(messages, world, &hinted->small_light,
                    "The light closes in, and hides what is beyond it. Strike for more.")) ||
           (zone_types[world->floor.info.zone].has_clockwork_doors &&
            explain(messages, world, &hinted->clockwork_doors,
                    "Doors here swing every 4 seconds. One that is about to is marked."));
}

void first_hints_give(FirstHints *hinted, MessageLog *messages, Viewpoint viewpoint) {
    if (!hint_at_monster(hinted, messages, viewpoint) &&
        !hint_at_rule(hinted, messages, viewpoint) &&
        !hint_at_object(hinted, messages, viewpoint)) {
        hint_at_cell(hinted, messages, viewpoint);
    }
}

bool first_hints_tell_run(MessageLog *messages, Viewpoint viewpoint) {
    const World *world = viewpoint.world;
    const RunOptions *options = &world->run.options;
    const HeroType *hero = &hero_types[viewpoint.hero->kind];
    Phrase words = phrase_copy(hero->rule != NULL ? hero->summary : "");
    if (options->mode != MODE_DUNGEON) {
        words = phrase_copy(mode_types[options->mode].summary);
    } else if (options->difficulty > 0) {
        const Handicap newest = (Handicap)options->difficulty;
        words = phrase_of("Rank %d, %s: %s", options->difficulty, handicap_types[newest].name,
                          handicap_hint(newest).text);
    }
    const bool tells = world->run.tick == 0 && !world->run.single_level && words.text[0] != '\0';
    if (tells) {
        messages_add_hint(messages, world, INK_WARNING, words);
    }
    return tells;
}
