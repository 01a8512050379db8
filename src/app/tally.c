#include "app/tally.h"

#include <inttypes.h>
#include <string.h>

enum { BAR_COLUMNS = 32 };

static void add_death(Tally *tally, const char *name) {
    int place = 0;
    while (place < tally->cause_count && strcmp(tally->causes[place].name, name) != 0) {
        place++;
    }
    tally->cause_count = int_max(tally->cause_count, place + 1);
    const CauseTally cause = {name, tally->causes[place].deaths + 1};
    for (; place > 0 && tally->causes[place - 1].deaths < cause.deaths; place--) {
        tally->causes[place] = tally->causes[place - 1];
    }
    tally->causes[place] = cause;
    tally->deaths++;
}

static void add_stall(Tally *tally, const Playthrough *playthrough) {
    if (tally->stalls < TALLY_MAX_STALLS) {
        tally->first_stalls[tally->stalls] =
            (Stall){playthrough->run.options.seed, playthrough->depth};
    }
    tally->stalls++;
}

void tally_add(Tally *tally, const Playthrough *playthrough) {
    const Status status = playthrough->run.status;
    tally->runs++;
    for (int depth = playthrough->run.options.depth; depth <= playthrough->depth; depth++) {
        FloorTally *floor = &tally->floors[depth];
        floor->reached++;
        floor->hits += (uint64_t)playthrough->floor_hits[depth];
        if (depth == playthrough->depth && status != STATUS_WON) {
            floor->ended++;
        } else {
            floor->ticks += (uint64_t)playthrough->floor_ticks[depth];
        }
    }
    if (status == STATUS_WON) {
        tally->wins++;
    } else if (status == STATUS_DEAD) {
        add_death(tally, cause_name(playthrough->run.cause));
    } else {
        add_stall(tally, playthrough);
    }
}

static double mean(uint64_t sum, uint64_t count) {
    return (double)sum / (double)count;
}

static double percent(uint64_t part, uint64_t whole) {
    return 100 * mean(part, whole);
}

// Ends the line. Any count but 0 shows.
static void add_bar(Buffer *text, uint64_t count, uint64_t largest) {
    buffer_add_string(text, count > 0 ? "  " : "");
    for (uint64_t column = 0; column * largest < count * BAR_COLUMNS; column++) {
        buffer_add_character(text, '#');
    }
    buffer_add_character(text, '\n');
}

static void describe_share(Buffer *text, const char *label, uint64_t count, uint64_t whole) {
    buffer_format(text, "%-16s %7" PRIu64 " %6.1f%%", label, count, percent(count, whole));
}

static void describe_floors(const Tally *tally, Buffer *text) {
    uint64_t largest = 0;
    for (int depth = 1; depth <= FLOOR_COUNT; depth++) {
        largest = tally->floors[depth].ended > largest ? tally->floors[depth].ended : largest;
    }
    buffer_add_string(text, "\nFloor  Reached  Seconds   Hits    Ended\n");
    for (int depth = 1; depth <= FLOOR_COUNT && tally->floors[depth].reached > 0; depth++) {
        const FloorTally *floor = &tally->floors[depth];
        const uint64_t cleared = floor->reached - floor->ended;
        buffer_format(text, "%5d %8" PRIu64, depth, floor->reached);
        if (cleared > 0) {
            buffer_format(text, " %8.0f", mean(floor->ticks, cleared) / TICKS_PER_SECOND);
        } else {
            buffer_format(text, " %8s", "-");
        }
        buffer_format(text, " %6.2f %8" PRIu64, mean(floor->hits, floor->reached), floor->ended);
        add_bar(text, floor->ended, largest);
    }
}

static void describe_causes(const Tally *tally, Buffer *text) {
    buffer_add_string(text, tally->deaths > 0 ? "\nCause of death\n" : "");
    for (int i = 0; i < tally->cause_count; i++) {
        describe_share(text, tally->causes[i].name, tally->causes[i].deaths, tally->deaths);
        add_bar(text, tally->causes[i].deaths, tally->causes[0].deaths);
    }
}

static void describe_stalls(const Tally *tally, Buffer *text) {
    buffer_add_string(text, tally->stalls > 0 ? "\n" : "");
    for (uint64_t i = 0; i < tally->stalls && i < TALLY_MAX_STALLS; i++) {
        buffer_format(text, "Seed %" PRIu64 " stalled on floor %d\n", tally->first_stalls[i].seed,
                      tally->first_stalls[i].depth);
    }
    if (tally->stalls > TALLY_MAX_STALLS) {
        buffer_format(text, "and %" PRIu64 " more, which --json lists\n",
                      tally->stalls - TALLY_MAX_STALLS);
    }
}

void tally_describe(const Tally *tally, Buffer *text) {
    describe_share(text, "Won", tally->wins, tally->runs);
    buffer_add_character(text, '\n');
    describe_share(text, "Cleared floor 1", tally->runs - tally->floors[1].ended, tally->runs);
    buffer_add_character(text, '\n');
    describe_share(text, "Stalled", tally->stalls, tally->runs);
    buffer_add_character(text, '\n');
    describe_floors(tally, text);
    describe_causes(tally, text);
    describe_stalls(tally, text);
}
