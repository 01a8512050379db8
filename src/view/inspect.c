#include "view/inspect.h"

#include <limits.h>
#include <string.h>

#include "underheel/game/modes/echoes.h"
#include "underheel/game/sight.h"
#include "underheel/game/surroundings/fixtures.h"
#include "underheel/view/gear_words.h"
#include "underheel/view/monster_words.h"
#include "view/actors.h"
#include "view/companions.h"
#include "view/exit_labels.h"
#include "view/goal_words.h"
#include "view/hazard_marks.h"
#include "view/object_looks.h"
#include "view/party_messages.h"

enum { SIGN_REACH_TILES = 2 };

// Always true, so that a search can end with it.
static bool write_line(Message *line, Ink ink, Phrase words) {
    *line = (Message){words, ink};
    return true;
}

static bool covers(const Body *body, Point tile) {
    const Point centre = tile_centre(tile);
    return point_equals(body_tile(body), tile) ||
           (abs(body->at.x - centre.x) < body->half.x && abs(body->at.y - centre.y) < body->half.y);
}

static bool monster_covers(const Monster *monster, Point tile) {
    Body parts[TRAIN_MAX_LENGTH];
    for (int i = monster_parts(monster, parts) - 1; i >= 0; i--) {
        if (covers(&parts[i], tile)) {
            return true;
        }
    }
    return false;
}

// The hint of its first twist that is a danger, and a line break. Empty if `hint` is that one.
static Phrase explain_twist(Viewpoint viewpoint, const Monster *monster, const char *hint) {
    for (Twist twist = 0; twist < TWIST_COUNT; twist++) {
        if (monster_has_twist(monster, twist) && twist_types[twist].traits != 0) {
            const char *words = monster_words_twist_hint(viewpoint, monster, twist);
            return strcmp(words, hint) != 0 ? phrase_of("%s\n", words) : (Phrase){""};
        }
    }
    return (Phrase){""};
}

static bool name_monster(Viewpoint viewpoint, const Monster *monster, Message *line) {
    const Direction gaze = monster_gaze(monster);
    const Phrase ways = gaze != monster->body.facing
                            ? phrase_of(", going %s and looking %s",
                                        direction_name(monster->body.facing), direction_name(gaze))
                            : (Phrase){""};
    const Phrase strikes =
        monster->hits > 1 ? phrase_of(" %d strikes left.", monster->hits) : (Phrase){""};
    const char *hint = monster_words_hint(viewpoint, monster);
    return write_line(line, INK_TEXT,
                      phrase_of("%s, %s%s%s. Weak side: %s.%s\n%s%s",
                                monster_words_name(monster).text, mood_types[monster->mood].name,
                                ways.text, monster->carries_key ? ", with the key" : "",
                                monster_words_weakness(viewpoint, monster).text, strikes.text,
                                explain_twist(viewpoint, monster, hint).text, hint));
}

// The pause opens on the hero, so this is where a run's own rules are listed.
static Phrase describe_hero(Viewpoint viewpoint) {
    const Run *run = &viewpoint.world->run;
    const HeroType *type = &hero_types[viewpoint.hero->kind];
    Phrase words = phrase_of("You, the %s.", type->name);
    if (run->echoes > 0) {
        words = phrase_of("%s Echoes met: %d of %d.", words.text, run->echoes, ECHO_COUNT);
    }
    const int difficulty = run->options.difficulty;
    for (int i = 1; i <= difficulty; i++) {
        words = phrase_of("%s%s%s%s", words.text,
                          i == 1 ? phrase_of("\nRank %d: ", difficulty).text : "",
                          handicap_types[i].name, i < difficulty ? ", " : ".");
    }
    return words;
}

static bool name_companion(const World *world, const char *member_names, Point tile,
                           Message *line) {
    for (int i = 0; i < world->hero_count; i++) {
        const Hero *hero = &world->heroes[i];
        if (companions_shows(hero) && covers(hero_body(hero), tile)) {
            return write_line(line, INK_TEXT,
                              phrase_of("%s, the %s, %s. Item: %s. Relics: %d.",
                                        companions_name(world, hero, member_names).text,
                                        hero_types[hero->kind].name, presence_name(hero->presence),
                                        gear_types[hero->item].name, hero_relics(hero).count));
        }
    }
    return false;
}

static bool name_mover(Viewpoint viewpoint, const char *member_names, Point tile, Message *line) {
    const World *world = viewpoint.world;
    const bool in_sight = sight_reaches(viewpoint, tile);
    if (covers(hero_body(viewpoint.hero), tile)) {
        return write_line(line, INK_TEXT, describe_hero(viewpoint));
    }
    if (name_companion(world, member_names, tile, line)) {
        return true;
    }
    for (int i = world->monster_count - 1; i >= 0; i--) {
        const Monster *monster = &world->monsters[i];
        if (!monster_covers(monster, tile)) {
            continue;
        }
        if (passes_for_chest(monster)) {
            return sight_knows(world, tile) &&
                   write_line(line, INK_TEXT, phrase_of("Chest: Did it just breathe?"));
        }
        if (in_sight || sight_shows(viewpoint, monster)) {
            return name_monster(viewpoint, monster, line);
        }
    }
    for (int i = 0; in_sight && i < world->object_count; i++) {
        const ObjectType *type = &object_types[world->objects[i].kind];
        if (covers(&world->objects[i].body, tile)) {
            return write_line(
                line, INK_TEXT,
                phrase_of("%s: %s", object_look_name(object_look(&world->objects[i])), type->hint));
        }
    }
    return false;
}

// "Door relic. Dead ends stun monsters."
static Phrase describe_gear(const World *world, GearKind gear) {
    Phrase words =
        phrase_of("%s. %s", gear_words_sort(gear).text, gear_hint(gear, world->grid.view));
    phrase_capitalise(&words);
    return words;
}

static bool name_thing(const World *world, const Thing *thing, Message *line) {
    const ThingType *type = &thing_types[thing->kind];
    const GearType *gear = &gear_types[thing->gear];
    if (type->has_gear) {
        return write_line(line, INK_TEXT,
                          phrase_of("%s: %s\n%s", gear->name,
                                    describe_gear(world, thing->gear).text, type->hint));
    }
    return write_line(
        line, INK_TEXT,
        phrase_of("%s: %s", type->name, thing->kind == THING_SIGN ? thing->text : type->hint));
}

static bool name_cell(const World *world, Point tile, Message *line) {
    const Cell cell = grid_cell(&world->grid, tile);
    if (cell.loot == LOOT_COIN && world->goal_coins > 0) {
        return write_line(line, INK_TEXT, phrase_of("Coin: This level needs every one."));
    }
    if (cell.loot != LOOT_NONE) {
        return write_line(
            line, INK_TEXT,
            phrase_of("%s: %s", loot_types[cell.loot].name, loot_types[cell.loot].hint));
    }
    if ((cell.flags & CELL_SLIME) != 0) {
        return write_line(
            line, INK_TEXT,
            phrase_of("Slime: %s", monster_types[MONSTER_SLUG].hints[world->grid.view]));
    }
    const bool is_locked = cell.tile == TILE_EXIT && exit_is_locked(world);
    if (is_locked && world->floor.key != KEY_CARRIED) {
        return write_line(line, INK_TEXT, phrase_of("Locked exit: %s", goal_words_task(world)));
    }
    const bool is_air = cell.tile == TILE_FLOOR && world->grid.view == VIEW_SIDE;
    return write_line(line, INK_TEXT,
                      phrase_of("%s%s: %s", is_locked ? "locked " : "",
                                is_air ? "air" : tile_types[cell.tile].name,
                                tile_types[cell.tile].hint));
}

static bool is_in_tile(const World *world, const Thing *thing, Point tile) {
    const Platform platform = thing_platform(thing);
    return thing_types[thing->kind].moves
               ? platform_covers(&platform, tile, (uint32_t)world->floor.tick)
               : point_equals(thing->tile, tile);
}

static bool name_track(const World *world, Point tile, Message *line) {
    const Platform *platform = platforms_with_track_in(&world->grid.platforms, tile);
    const Cell cell = grid_cell(&world->grid, tile);
    return platform != NULL && cell.tile == TILE_FLOOR && cell.loot == LOOT_NONE &&
           write_line(
               line, INK_TEXT,
               phrase_of(
                   "Track: A %s comes this way. Until then it is only air.",
                   thing_types[platform_is_lift(platform) ? THING_LIFT : THING_PLATFORM].name));
}

static bool name_place(Viewpoint viewpoint, Point tile, Message *line) {
    const World *world = viewpoint.world;
    if (key_lies_on(world, tile)) {
        return write_line(line, INK_TEXT, phrase_of("Key: %s", loot_types[LOOT_KEY].hint));
    }
    if (!sight_knows(world, tile)) {
        return write_line(line, INK_FAINT, phrase_of("You have not seen this place."));
    }
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.all[i];
        if (!thing->spent && is_in_tile(world, thing, tile) &&
            world_thing_is_for(world, thing, viewpoint.hero)) {
            return name_thing(world, thing, line);
        }
    }
    const char *lava = hazard_marks_lava_words(world, tile);
    if (lava != NULL) {
        return write_line(line, INK_TEXT, phrase_copy(lava));
    }
    return exit_labels_describe(world, tile, line) || name_track(world, tile, line) ||
           name_cell(world, tile, line);
}

void inspect_tile(Viewpoint viewpoint, const char *member_names, Point tile, Message *line) {
    if (!name_mover(viewpoint, member_names, tile, line)) {
        name_place(viewpoint, tile, line);
    }
    phrase_capitalise(&line->words);
}

// What follows an offer: the item that the hero would put down, if any, and a line about the gear.
static Phrase describe_offered_gear(Viewpoint viewpoint, GearKind gear) {
    const GearKind held = viewpoint.hero->item;
    const GearType *type = &gear_types[gear];
    const Phrase about = describe_gear(viewpoint.world, gear);
    return type->slot == SLOT_ITEM && held != GEAR_NONE && type->upgrades != held
               ? phrase_of(" It replaces your %s.\n%s", gear_types[held].name, about.text)
               : phrase_of("\n%s", about.text);
}

static bool offer_ware(Viewpoint viewpoint, const Thing *ware, const char *key, Message *line) {
    const World *world = viewpoint.world;
    const int coins = world_coins(world, viewpoint.hero);
    const char *name = gear_types[ware->gear].name;
    const Phrase about = describe_offered_gear(viewpoint, ware->gear);
    if (coins >= ware->price) {
        return write_line(
            line, INK_WARNING,
            phrase_of("%s buys the %s for $%d.%s", key, name, ware->price, about.text));
    }
    if (ware->busy_ticks > 0) {
        return write_line(
            line, INK_DANGER,
            phrase_of(
                "You cannot pay. %s again steals the %s, at a price:\n"
                "a heart container, all shops, half of each torch, and a keeper on your trail.",
                key, name));
    }
    return write_line(
        line, INK_TEXT,
        phrase_of("The %s costs $%d, and you have $%d.%s", name, ware->price, coins, about.text));
}

static bool offer(Viewpoint viewpoint, const Thing *thing, const char *key, Message *line) {
    const World *world = viewpoint.world;
    const char *name = gear_types[thing->gear].name;
    const Phrase about = describe_offered_gear(viewpoint, thing->gear);
    if (thing->kind == THING_TROPHY && key_is_missing(world)) {
        return write_line(line, INK_TEXT,
                          phrase_of("With the key you may take the %s, or one of the others.%s",
                                    name, about.text));
    }
    switch (thing->kind) {
    case THING_LEVER:
        return write_line(line, INK_WARNING, phrase_of("%s pulls the lever.", key));
    case THING_ALTAR:
        return write_line(
            line, INK_WARNING,
            phrase_of("%s trades a heart container for the %s.%s", key, name, about.text));
    case THING_VAULT:
        return write_line(line, INK_TEXT,
                          phrase_of("With a hero on each twin plate, the vault gives you the %s.%s",
                                    name, about.text));
    case THING_WARE:
        return offer_ware(viewpoint, thing, key, line);
    case THING_CHOICE:
    case THING_TROPHY:
        return write_line(
            line, INK_WARNING,
            phrase_of("%s takes the %s, and the others are gone.%s", key, name, about.text));
    default:
        return write_line(line, INK_WARNING,
                          phrase_of("%s takes the %s.%s", key, name, about.text));
    }
}

bool inspect_surroundings(Viewpoint viewpoint, const char *member_names, const char *act_key,
                          Message *line) {
    const World *world = viewpoint.world;
    const char *key = act_key != NULL ? act_key : "Act";
    const int in_reach = fixtures_in_reach(world, viewpoint.hero);
    if (in_reach >= 0 && hero_is_in_play(viewpoint.hero)) {
        return offer(viewpoint, &world->things.all[in_reach], key, line);
    }
    if (world->hero_count > 1 && party_messages_prompt(viewpoint, member_names, key, line)) {
        return true;
    }
    const Thing *nearest = NULL;
    int nearest_tiles = SIGN_REACH_TILES + 1;
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.all[i];
        const int tiles = point_distance(thing->tile, hero_tile(viewpoint.hero));
        if (thing->kind == THING_SIGN && tiles < nearest_tiles) {
            nearest = thing;
            nearest_tiles = tiles;
        }
    }
    return nearest != NULL && write_line(line, INK_WARNING, phrase_copy(nearest->text));
}

const Monster *inspect_nearest_carrier(Viewpoint viewpoint) {
    const Monster *nearest = NULL;
    int nearest_tiles = INT_MAX;
    for (int i = 0; i < viewpoint.world->monster_count; i++) {
        const Monster *monster = &viewpoint.world->monsters[i];
        if (!monster->carries_key) {
            continue;
        }
        const int tiles = point_distance(body_tile(&monster->body), hero_tile(viewpoint.hero));
        if (tiles < nearest_tiles) {
            nearest = monster;
            nearest_tiles = tiles;
        }
    }
    return nearest;
}

const Monster *inspect_boss(const World *world) {
    for (int i = 0; i < world->monster_count; i++) {
        if (monster_has(&world->monsters[i], TRAIT_BOSS)) {
            return &world->monsters[i];
        }
    }
    return NULL;
}

const char *inspect_level_hint(Viewpoint viewpoint) {
    const World *world = viewpoint.world;
    const char *own = world->floor.info.hint;
    const Monster *boss = inspect_boss(world);
    if ((boss == NULL && own[0] == '\0') || world->run.single_level ||
        world_floor_plan(world).role != ROLE_LAIR) {
        return own;
    }
    if (boss == NULL) {
        return "";
    }
    if (monster_phase(boss) != NULL) {
        return monster_phase(boss)->hint;
    }
    const char *hint = monster_words_hint(viewpoint, boss);
    return hint == monster_type(boss)->hints[world->grid.view] ? own : hint;
}
