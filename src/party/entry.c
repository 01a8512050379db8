#include "underheel/party/entry.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <zlib.h>

#include "underheel/game/state/field_macros.h"
#include "underheel/game/state/vocabularies.h"
#include "underheel/store/world_json.h"

#define MOST_LONG (INT64_MAX / 2)

enum { MOST_COMMAND = (1 << BUTTON_COUNT) - 1 };

static const char *const kind_names[ENTRY_KIND_COUNT] = {
    [ENTRY_TERMS] = "terms",     [ENTRY_SEAT] = "seat", [ENTRY_START] = "start",
    [ENTRY_DISBAND] = "disband", [ENTRY_TICK] = "tick", [ENTRY_WORLD] = "world",
    [ENTRY_LEAVE] = "leave",     [ENTRY_MOVE] = "move", [ENTRY_OFFER] = "offer",
};

static const Field word_fields[] = {TEXT(PartyWord, text), {0}};

static const Field terms_fields[] = {
    RECORD(PartyTerms, word, word_fields),
    BOOL(PartyTerms, is_private),
    RECORD(PartyTerms, options, run_options_fields),
    BOOL(PartyTerms, seed_chosen),
    TEXT(PartyTerms, level),
    INT(PartyTerms, rules, 1, INT_MAX),
    {0},
};

static const Field member_fields[] = {
    TEXT(Member, name),
    TEXT(Member, player_folder),
    KIND(Member, hero, hero_names),
    BOOL(Member, may_rank),
    {0},
};

static int64_t checksum_of(Text text) {
    return (int64_t)crc32_z(0, (const Bytef *)text.start, text.length);
}

static void add_tick(const TickEntry *tick, Buffer *line) {
    buffer_format(line, "%" PRId64 " %" PRIu32 " %" PRId64, tick->tick, tick->hash, tick->next_ms);
    for (int i = 0; i < HEROES_MAX; i++) {
        buffer_format(line, " %" PRIu32, commands_get(tick->commands, i));
    }
}

static void add_world(const WorldEntry *world, Buffer *line) {
    buffer_format(line, "%d %d %d %" PRId64 " %d ", world->epoch, world->rules, world->size,
                  world->tick, world->is_unranked);
    buffer_add(line, world->json);
}

static void add_contents(const Entry *entry, Buffer *line) {
    switch (entry->kind) {
    case ENTRY_TERMS:
        fields_add_json(line, terms_fields, &entry->terms);
        break;
    case ENTRY_SEAT:
    case ENTRY_MOVE:
        buffer_format(line, "%d ", entry->seat);
        fields_add_json(line, member_fields, &entry->member);
        break;
    case ENTRY_TICK:
        add_tick(&entry->tick, line);
        break;
    case ENTRY_WORLD:
        add_world(&entry->world, line);
        break;
    case ENTRY_OFFER:
        buffer_format(line, "%" PRId64 " %d %" PRIu32, entry->offer.tick,
                      (int)entry->offer.attendance, entry->offer.command);
        break;
    default:
        buffer_format(line, "%d", entry->kind == ENTRY_LEAVE ? entry->seat : entry->seatings);
    }
}

void entry_encode(const Entry *entry, Buffer *line) {
    const size_t start = line->length;
    buffer_format(line, "%s ", kind_names[entry->kind]);
    add_contents(entry, line);
    buffer_format(line, " %" PRId64 "\n", checksum_of(text_skip(buffer_text(line), start)));
}

// After a bad part it stays bad, so that a line is judged once.
typedef struct {
    Text rest;
    bool is_good;
} EntryReader;

static int64_t take_number(EntryReader *reader, int64_t highest) {
    int64_t number = 0;
    reader->is_good &=
        text_to_integer(text_take_word(&reader->rest), &number) && number >= 0 && number <= highest;
    return reader->is_good ? number : 0;
}

static Text take_rest(EntryReader *reader) {
    const Text rest = reader->rest;
    reader->rest = text_skip(rest, rest.length);
    return text_trim(rest);
}

static void take_record(EntryReader *reader, const Field *fields, void *record) {
    Problem ignored;
    json_t *json = json_parse(take_rest(reader), fields_most_values(fields), &ignored);
    reader->is_good &= json != NULL && fields_from_json(fields, record, json, &ignored);
    json_decref(json);
}

// The word becomes a file's name.
static void take_terms(EntryReader *reader, PartyTerms *terms) {
    take_record(reader, terms_fields, terms);
    const PartyWord word = terms->word;
    Problem ignored;
    reader->is_good = reader->is_good && party_terms_size(terms) >= PARTY_FEWEST_MEMBERS &&
                      party_word_parse(text_of(word.text), &terms->word, &ignored);
}

static void take_tick(EntryReader *reader, TickEntry *tick) {
    tick->tick = take_number(reader, MOST_LONG);
    tick->hash = (uint32_t)take_number(reader, UINT32_MAX);
    tick->next_ms = take_number(reader, MOST_LONG);
    for (int i = 0; i < HEROES_MAX; i++) {
        commands_set(&tick->commands, i, (Command)take_number(reader, MOST_COMMAND));
    }
}

static void take_world(EntryReader *reader, WorldEntry *world) {
    world->epoch = (int)take_number(reader, MOST_COUNT);
    world->rules = (int)take_number(reader, INT_MAX);
    world->size = (int)take_number(reader, HEROES_MAX);
    world->tick = take_number(reader, MOST_LONG);
    world->is_unranked = take_number(reader, 1) == 1;
    world->json = take_rest(reader);
    reader->is_good &= world->size >= PARTY_FEWEST_MEMBERS;
}

static void take_contents(EntryReader *reader, Entry *entry) {
    if (entry->kind == ENTRY_SEAT || entry->kind == ENTRY_LEAVE || entry->kind == ENTRY_MOVE) {
        entry->seat = (int)take_number(reader, HEROES_MAX - 1);
    }
    switch (entry->kind) {
    case ENTRY_TERMS:
        take_terms(reader, &entry->terms);
        break;
    case ENTRY_SEAT:
    case ENTRY_MOVE:
        take_record(reader, member_fields, &entry->member);
        break;
    case ENTRY_START:
    case ENTRY_DISBAND:
        entry->seatings = (int)take_number(reader, MOST_COUNT);
        break;
    case ENTRY_TICK:
        take_tick(reader, &entry->tick);
        break;
    case ENTRY_WORLD:
        take_world(reader, &entry->world);
        break;
    case ENTRY_OFFER:
        entry->offer.tick = take_number(reader, MOST_LONG);
        entry->offer.attendance = (Attendance)take_number(reader, ATTENDANCE_COUNT - 1);
        entry->offer.command = (Command)take_number(reader, MOST_COMMAND);
        break;
    default:
        break;
    }
}

// Off the end. False unless it is that of the rest.
static bool take_checksum(Text *line) {
    size_t length = line->length;
    while (length > 0 && line->start[length - 1] != ' ') {
        length--;
    }
    int64_t checksum = 0;
    if (length == 0 || !text_to_integer(text_skip(*line, length), &checksum)) {
        return false;
    }
    line->length = length - 1;
    return checksum == checksum_of(*line);
}

bool entry_decode(Text line, Entry *entry) {
    if (!take_checksum(&line)) {
        return false;
    }
    const int kind =
        text_find_name(text_take_word(&line), kind_names, sizeof *kind_names, COUNT_OF(kind_names));
    if (kind < 0) {
        return false;
    }
    EntryReader reader = {.rest = line, .is_good = true};
    memset(entry, 0, sizeof *entry);
    entry->kind = (EntryKind)kind;
    take_contents(&reader, entry);
    return reader.is_good && reader.rest.length == 0;
}
