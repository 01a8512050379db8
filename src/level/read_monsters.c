// The lines of [things] that place monsters, give them twists and facings, and put them in
// processions.
#include "level/procession.h"
#include "level/thing_entry.h"
#include "underheel/content/twist_words.h"

// Gives a problem that has no line the place of this part.
static bool refuse_at(const ThingEntry *entry, Text part, const Problem *problem) {
    return ENTRY_FAIL(entry, part, "%s", problem->message);
}

static bool read_kind(const ThingEntry *entry, MonsterKind *kind) {
    const int found = ROW_NAMED(monster_types, entry->name);
    *kind = found >= 0 ? (MonsterKind)found : MONSTER_RAT;
    return found >= 0 ||
           ENTRY_FAIL(entry, entry->name,
                      "unknown monster '%.*s'; use its whole name, such as rat, bomb beetle, "
                      "Rat King, Ram, Gaoler or One Who Turns",
                      EXCERPT_PRINTF(entry->name));
}

static bool take_procession_number(ThingEntry *entry, int *procession) {
    const Text word = text_take_word(&entry->rest);
    return text_to_int(word, 1, LEVEL_MAX_MONSTERS, procession) ||
           ENTRY_FAIL(entry, word, "expected a procession's number, from 1 to %d",
                      LEVEL_MAX_MONSTERS);
}

static bool read_facing(const ThingEntry *entry, Text word, Direction *facing) {
    const bool is_side_view = entry->reader->level->grid.view == VIEW_SIDE;
    for (*facing = 0; *facing < DIRECTION_COUNT; (*facing)++) {
        if (text_is(word, direction_name(*facing)) &&
            (!is_side_view || direction_is_horizontal(*facing))) {
            return true;
        }
    }
    return ENTRY_FAIL(entry, word, "expected a facing%s",
                      is_side_view ? ", which in side view is left or right"
                                   : ": left, right, up or down");
}

static bool take_detail(ThingEntry *entry, Spawn *spawn) {
    const Text word = text_take_word(&entry->rest);
    if (text_is(word, "procession")) {
        return take_procession_number(entry, &spawn->procession);
    }
    if (text_is(word, "facing")) {
        spawn->has_facing = true;
        return read_facing(entry, text_take_word(&entry->rest), &spawn->facing);
    }
    if (text_is(word, "key")) {
        spawn->carries_key = true;
    } else if (text_is(word, section_names[LAYER_BACK])) {
        spawn->layer = LAYER_BACK;
    } else if (text_is(word, section_names[LAYER_FRONT])) {
        spawn->layer = LAYER_FRONT;
    } else if (!twists_add_named(&spawn->twists, word)) {
        return ENTRY_FAIL(
            entry, word,
            "unexpected '%.*s'; a monster takes key, back, front, facing WAY, procession N, "
            "or a twist: %s",
            EXCERPT_PRINTF(word), twists_choices().text);
    }
    return true;
}

bool entry_read_monster(ThingEntry *entry) {
    Spawn spawn = {.tile = entry->tile};
    bool is_read = read_kind(entry, &spawn.kind);
    while (is_read && entry->rest.length > 0) {
        is_read = take_detail(entry, &spawn);
    }
    return is_read && reader_add_spawn(entry->reader, entry->tile_position, spawn);
}

static bool refuse_empty_tile(const ThingEntry *entry) {
    return READER_FAIL(entry->reader, entry->tile_position,
                       "there is no monster at %d,%d; draw one, or list it first", entry->tile.x,
                       entry->tile.y);
}

bool entry_read_twist(ThingEntry *entry) {
    Twists twists = 0;
    do {
        const Text word = text_take_word(&entry->name);
        if (!twists_add_named(&twists, word)) {
            return ENTRY_FAIL(entry, word, "unknown twist '%.*s'; use %s", EXCERPT_PRINTF(word),
                              twists_choices().text);
        }
    } while (entry->name.length > 0);

    Level *level = entry->reader->level;
    bool has_monster = false;
    for (int i = 0; i < level->spawn_count; i++) {
        if (point_equals(level->spawns[i].tile, entry->tile)) {
            level->spawns[i].twists |= twists;
            has_monster = true;
        }
    }
    return has_monster || refuse_empty_tile(entry);
}

// A procession turns as one.
bool entry_read_facing(ThingEntry *entry) {
    Direction facing = DIRECTION_LEFT;
    if (!read_facing(entry, entry->name, &facing)) {
        return false;
    }
    Level *level = entry->reader->level;
    Spawn *end = level->spawns + level->spawn_count;
    bool has_monster = false;
    for (const Spawn *named = level->spawns; named < end; named++) {
        if (!point_equals(named->tile, entry->tile)) {
            continue;
        }
        has_monster = true;
        for (Spawn *each = level->spawns; each < end; each++) {
            if (each == named || (named->procession > 0 && each->procession == named->procession)) {
                each->has_facing = true;
                each->facing = facing;
            }
        }
    }
    return has_monster || refuse_empty_tile(entry);
}

static bool take_span(ThingEntry *entry, Span *span) {
    const Text word = text_take_word(&entry->rest);
    if (!text_is(word, "to")) {
        return ENTRY_FAIL(entry, word, "expected 'to X,Y' after the procession's first tile");
    }
    const Text last = entry->rest;
    Problem problem;
    span->first_tile = entry->tile;
    return entry_take_tile(entry, &span->last_tile) &&
           (span_check_straight(*span, &problem) || refuse_at(entry, last, &problem));
}

static bool has_monster(const Level *level, Point tile) {
    for (int i = 0; i < level->spawn_count; i++) {
        if (point_equals(level->spawns[i].tile, tile)) {
            return true;
        }
    }
    return false;
}

// A monster that is there already, such as the key's carrier, keeps its place in the procession.
static bool fill_span(ThingEntry *entry, Span span) {
    Spawn spawn = {.tile = span.first_tile};
    const Direction way = direction_of(point_subtract(span.last_tile, span.first_tile));
    bool is_read = read_kind(entry, &spawn.kind);
    for (; is_read && span_contains(span, spawn.tile);
         spawn.tile = point_step(spawn.tile, way, 1)) {
        is_read = has_monster(entry->reader->level, spawn.tile) ||
                  reader_add_spawn(entry->reader, entry->tile_position, spawn);
    }
    return is_read;
}

static bool enlist(ThingEntry *entry, Span span, int procession) {
    Level *level = entry->reader->level;
    for (Spawn *each = level->spawns; each < level->spawns + level->spawn_count; each++) {
        if (!span_contains(span, each->tile)) {
            continue;
        }
        if (each->procession > 0) {
            return READER_FAIL(entry->reader, entry->tile_position,
                               "the %s at %d,%d is in another procession; keep it in one",
                               monster_types[each->kind].name, each->tile.x, each->tile.y);
        }
        each->procession = procession;
    }
    return true;
}

// The lowest that is free.
static int next_procession(const Level *level) {
    bool is_taken[LEVEL_MAX_MONSTERS + 2] = {false};
    for (int i = 0; i < level->spawn_count; i++) {
        is_taken[level->spawns[i].procession] = true;
    }
    int procession = 1;
    while (is_taken[procession]) {
        procession++;
    }
    return procession;
}

bool entry_read_procession(ThingEntry *entry) {
    const Level *level = entry->reader->level;
    Span span = {0};
    if (!take_span(entry, &span) || (entry->name.length > 0 && !fill_span(entry, span))) {
        return false;
    }
    int procession = next_procession(level);
    Text ahead = entry->rest;
    if (text_is(text_take_word(&ahead), "number")) {
        entry->rest = ahead;
        if (!take_procession_number(entry, &procession)) {
            return false;
        }
    }
    Problem problem;
    return (procession_check(level, span, &problem) || refuse_at(entry, entry->line, &problem)) &&
           enlist(entry, span, procession);
}
