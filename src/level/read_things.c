// The [things] section. A line is what it is, where it is, and then any details.
#include "level/thing_entry.h"
#include "underheel/base/ascii.h"

enum { MAX_PRICE = 1000000 };

bool thing_name_take_words(Text *name, const char *words) {
    const size_t length = text_of(words).length;
    if (name->length < length || !text_is_name((Text){name->start, length}, words) ||
        (name->length > length && (unsigned char)name->start[length] > ' ')) {
        return false;
    }
    *name = text_trim(text_skip(*name, length));
    return true;
}

static bool check_off_start(const ThingEntry *entry, Position position, Point tile) {
    return !point_equals(tile, entry->reader->level->info.start_tile) ||
           READER_FAIL(entry->reader, position, "%d,%d is the hero's start; choose another tile",
                       tile.x, tile.y);
}

static bool add_thing(const ThingEntry *entry, const Thing *thing) {
    Level *level = entry->reader->level;
    return things_add(&level->things, &level->grid, thing) ||
           ENTRY_FAIL(entry, entry->line, "more than the limit of %d things; remove some",
                      THINGS_MAX);
}

static bool check_target(const ThingEntry *entry, Position position, const Thing *thing) {
    if (point_equals(thing->target, thing->tile)) {
        return READER_FAIL(entry->reader, position, "a %s cannot aim at its own tile; move one",
                           thing_types[thing->kind].name);
    }
    if (thing->kind != THING_DART_PLATE) {
        return check_off_start(entry, position, thing->target);
    }
    return thing->target.x == thing->tile.x || thing->target.y == thing->tile.y ||
           READER_FAIL(entry->reader, position,
                       "a dart flies straight; fire it from the plate's column %d or row %d",
                       thing->tile.x, thing->tile.y);
}

static bool read_targets(ThingEntry *entry, Thing *thing) {
    const char *verb = thing_types[thing->kind].verb;
    const Text word = text_take_word(&entry->rest);
    if (!text_is(word, verb)) {
        return ENTRY_FAIL(entry, word, "expected '%s X,Y' after the %s's tile", verb,
                          thing_types[thing->kind].name);
    }
    do {
        const Position position = entry_position(entry, entry->rest);
        if (!entry_take_tile(entry, &thing->target) || !check_target(entry, position, thing) ||
            !add_thing(entry, thing)) {
            return false;
        }
    } while (entry->rest.length > 0);
    return true;
}

static bool read_price(ThingEntry *entry, Thing *ware) {
    const Text word = text_take_word(&entry->rest);
    ware->price = gear_types[ware->gear].price;
    if (word.length > 0 && !text_to_int(word, 0, MAX_PRICE, &ware->price)) {
        return ENTRY_FAIL(entry, word, "'%.*s' is not a price; use whole coins, up to %d",
                          EXCERPT_PRINTF(word), MAX_PRICE);
    }
    return true;
}

static bool read_sign(ThingEntry *entry, Thing *sign) {
    const Text words = text_trim(entry->rest);
    entry->rest = text_skip(words, words.length);
    if (words.length == 0) {
        return ENTRY_FAIL(entry, words, "a sign needs words after its tile");
    }
    return reader_copy_text(entry->reader, entry_position(entry, words), words, sign->text,
                            sizeof sign->text);
}

static bool read_thing(ThingEntry *entry, ThingKind kind) {
    const ThingType *type = &thing_types[kind];
    const int gear = type->has_gear ? ROW_NAMED(gear_types, entry->name) : GEAR_NONE;
    if (type->has_gear && gear <= GEAR_NONE) {
        return ENTRY_FAIL(entry, entry->name,
                          "unknown gear '%.*s'; name an item, a relic or a heart: '%s bomb X,Y'",
                          EXCERPT_PRINTF(entry->name), type->name);
    }
    if (!type->has_gear && entry->name.length > 0) {
        return ENTRY_FAIL(entry, entry->name, "expected the %s's tile here, as X,Y", type->name);
    }
    Thing thing = {.kind = kind, .tile = entry->tile, .gear = (GearKind)gear};
    if (type->moves) {
        return entry_read_platform(entry, &thing) && add_thing(entry, &thing);
    }
    if (!check_off_start(entry, entry->tile_position, thing.tile)) {
        return false;
    }
    if (type->has_target) {
        return read_targets(entry, &thing);
    }
    return (kind != THING_WARE || read_price(entry, &thing)) &&
           (kind != THING_SIGN || read_sign(entry, &thing)) && add_thing(entry, &thing);
}

static bool read_tile(ThingEntry *entry) {
    const int kind = ROW_NAMED(tile_types, entry->name);
    if (kind < 0 || tile_types[kind].is_only_in_play) {
        return ENTRY_FAIL(entry, entry->name,
                          "unknown tile '%.*s'; use its name, such as ladder, spikes or shut gate",
                          EXCERPT_PRINTF(entry->name));
    }
    grid_put_tile(&entry->reader->level->grid, entry->tile, (TileKind)kind);
    return true;
}

static bool read_loot(ThingEntry *entry) {
    const int kind = ROW_NAMED(loot_types, entry->name);
    if (kind <= LOOT_NONE) {
        return ENTRY_FAIL(entry, entry->name,
                          "unknown loot '%.*s'; use coin, heart, chest, cask, brazier or key",
                          EXCERPT_PRINTF(entry->name));
    }
    if (kind == LOOT_KEY) {
        entry->reader->key_position = entry->tile_position;
    }
    grid_put_loot(&entry->reader->level->grid, entry->tile, (LootKind)kind);
    return check_off_start(entry, entry->tile_position, entry->tile);
}

static bool read_exit(ThingEntry *entry) {
    Level *level = entry->reader->level;
    grid_put_tile(&level->grid, entry->tile, TILE_EXIT);
    level->info.exit_tile = entry->tile;
    return true;
}

static bool read_named(ThingEntry *entry) {
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        if (thing_name_take_words(&entry->name, thing_types[kind].name)) {
            return read_thing(entry, kind);
        }
    }
    if (thing_name_take_words(&entry->name, "monster") ||
        thing_name_take_words(&entry->name, "boss")) {
        return entry_read_monster(entry);
    }
    if (thing_name_take_words(&entry->name, "twist")) {
        return entry_read_twist(entry);
    }
    if (thing_name_take_words(&entry->name, "procession")) {
        return entry_read_procession(entry);
    }
    if (thing_name_take_words(&entry->name, "tile")) {
        return read_tile(entry);
    }
    if (thing_name_take_words(&entry->name, "facing")) {
        return entry_read_facing(entry);
    }
    if (thing_name_take_words(&entry->name, "loot") ||
        text_is(entry->name, loot_types[LOOT_KEY].name)) {
        return read_loot(entry);
    }
    if (text_is(entry->name, "exit")) {
        return read_exit(entry);
    }
    return ENTRY_FAIL(entry, entry->name,
                      "unknown thing '%.*s'; use sign, prize, choice, trophy, ware, shopkeeper, "
                      "altar, vault, twin plate, lever, plate, cage plate, dart plate, portcullis "
                      "plate, monster, boss, "
                      "moving platform, lift, twist, facing, procession, tile, loot, key or exit",
                      EXCERPT_PRINTF(entry->name));
}

static bool starts_number(char byte) {
    return ascii_is_digit(byte) || byte == '-';
}

static bool read_entry(ThingEntry *entry) {
    const Text whole = text_trim(entry->line);
    if (entry->line.length > THING_MAX_LINE_BYTES) {
        return ENTRY_FAIL(entry, whole, "this line is over the limit of %d bytes; split it",
                          THING_MAX_LINE_BYTES);
    }
    Text ahead = whole;
    Text word = text_take_word(&ahead);
    while (word.length > 0 && !starts_number(word.start[0])) {
        word = text_take_word(&ahead);
    }
    entry->name = text_trim((Text){whole.start, (size_t)(word.start - whole.start)});
    entry->rest = text_skip(whole, (size_t)(word.start - whole.start));
    entry->tile_position = entry_position(entry, entry->rest);
    if (!entry_take_tile(entry, &entry->tile) || !read_named(entry)) {
        return false;
    }
    const Text extra = text_trim(entry->rest);
    return extra.length == 0 ||
           ENTRY_FAIL(entry, extra, "unexpected '%.*s'; a line holds one thing",
                      EXCERPT_PRINTF(extra));
}

bool reader_read_things(Reader *reader) {
    ThingEntry entry = {.reader = reader, .lines = reader->sections[SECTION_THINGS]};
    while (lines_take(&entry.lines, &entry.line)) {
        const Text line = text_trim(entry.line);
        const bool is_comment = line.length == 0 || line.start[0] == '#' || line.start[0] == ';';
        if (!is_comment && !reader_goes_on(reader, read_entry(&entry))) {
            return false;
        }
    }
    return true;
}
