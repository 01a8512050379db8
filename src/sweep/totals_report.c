#include "sweep/totals_report.h"

#include <inttypes.h>
#include <string.h>

enum {
    BAR_COLUMNS = 32,
    TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND,
};

static double mean(int64_t sum, int64_t count) {
    return (double)sum / (double)count;
}

// A column with a dash where there is nothing to divide by.
static void add_mean(Buffer *text, int columns, int decimals, int64_t sum, int64_t count) {
    if (count > 0) {
        buffer_format(text, " %*.*f", columns, decimals, mean(sum, count));
    } else {
        buffer_format(text, " %*s", columns, "-");
    }
}

static void add_percent(Buffer *text, int64_t part, int64_t whole) {
    add_mean(text, 6, 1, 100 * part, whole);
    buffer_add_character(text, whole > 0 ? '%' : ' ');
}

// Ends the line. Any count but 0 shows.
static void add_bar(Buffer *text, int64_t count, int64_t largest) {
    buffer_add_string(text, count > 0 ? "  " : "");
    for (int64_t column = 0; column * largest < count * BAR_COLUMNS; column++) {
        buffer_add_character(text, '#');
    }
    buffer_add_character(text, '\n');
}

static void add_share(Buffer *text, const char *label, int64_t count, int64_t whole) {
    buffer_format(text, "%-16s %7" PRId64, label, count);
    add_percent(text, count, whole);
}

static void describe_outcomes(const Totals *totals, Buffer *text) {
    Buffer first_floor = {0};
    buffer_format(&first_floor, "Cleared floor %d", totals->listed_runs[0].path[0].id.depth);
    const struct {
        const char *label;
        int64_t runs;
    } rows[] = {
        {"Won", totals->wins},
        {first_floor.bytes, totals->cleared_first_floor},
        {"Stalled", totals->stalls},
        {"Met first boss", totals->met_boss},
        {"Torch burnt out", totals->torch_burnt_out},
        {"Used an item", totals->used_item},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        add_share(text, rows[i].label, rows[i].runs, totals->runs);
        buffer_add_character(text, '\n');
    }
    buffer_free(&first_floor);
}

// What a short mode is played for.
static void describe_scores(const Totals *totals, Buffer *text) {
    const Mode mode = totals->listed_runs[0].run.options.mode;
    if (mode != MODE_DUNGEON) {
        buffer_format(text, "\n%-16s    Mean   Least    Most\n%-16s", mode_types[mode].title,
                      mode_types[mode].score_title);
        add_mean(text, 7, 0, totals->scores.sum, totals->runs);
        buffer_format(text, " %7" PRId64 " %7" PRId64 "\n", totals->scores.least,
                      totals->scores.most);
    }
}

static void describe_depths(const Totals *totals, Buffer *text) {
    int64_t most_ended = 0;
    for (int depth = 1; depth <= TOTALS_MAX_DEPTH; depth++) {
        const int64_t ended = totals->by_depth[depth].entered - totals->by_depth[depth].cleared;
        most_ended = ended > most_ended ? ended : most_ended;
    }
    buffer_add_string(text, "\nFloor  Reached  Seconds   Hits    Ended\n");
    for (int depth = 1; depth <= TOTALS_MAX_DEPTH; depth++) {
        const FloorTotals *floors = &totals->by_depth[depth];
        if (floors->entered > 0) {
            buffer_format(text, "%5d %8" PRId64, depth, floors->entered);
            add_mean(text, 8, 0, floors->cleared_ticks, floors->cleared * TICKS_PER_SECOND);
            add_mean(text, 6, 2, floors->hearts_lost, floors->entered);
            buffer_format(text, " %8" PRId64, floors->entered - floors->cleared);
            add_bar(text, floors->entered - floors->cleared, most_ended);
        }
    }
}

static void describe_causes(const Totals *totals, Buffer *text) {
    buffer_add_string(text, totals->deaths > 0 ? "\nCause of death\n" : "");
    for (int i = 0; i < totals->cause_count; i++) {
        add_share(text, totals->causes[i].name, totals->causes[i].deaths, totals->deaths);
        add_bar(text, totals->causes[i].deaths, totals->causes[0].deaths);
    }
}

static void describe_floors(const char *label, const FloorTotals *floors, Buffer *text) {
    if (floors->entered > 0) {
        buffer_format(text, "%-16s %7" PRId64, label, floors->entered);
        add_percent(text, floors->cleared, floors->entered);
        add_percent(text, floors->cleared_unhurt, floors->entered);
        add_mean(text, 8, 0, floors->cleared_ticks, floors->cleared * TICKS_PER_SECOND);
        add_mean(text, 6, 2, floors->hearts_lost, floors->entered);
        buffer_add_character(text, '\n');
    }
}

static void describe_kinds_of_floor(const Totals *totals, Buffer *text) {
    buffer_add_string(text, "\nKind of floor    Entered Cleared  Unhurt  Seconds   Hits\n");
    describe_floors("all corridors", &totals->by_view[VIEW_TOP], text);
    describe_floors("all shafts", &totals->by_view[VIEW_SIDE], text);
    for (int i = 0; i < totals->role_count; i++) {
        describe_floors(totals->roles[i].name, &totals->roles[i].floors, text);
    }
    for (int zone = 0; zone < ZONE_KIND_COUNT; zone++) {
        describe_floors(zone_types[zone].name, &totals->by_zone[zone], text);
    }
    for (FloorFeature feature = 0; feature < FEATURE_COUNT; feature++) {
        describe_floors(floor_feature_name(feature), &totals->by_feature[feature], text);
    }
    for (FloorEvent event = FLOOR_EVENT_NONE + 1; event < FLOOR_EVENT_COUNT; event++) {
        describe_floors(floor_event_types[event].name, &totals->by_event[event], text);
    }
    for (MonsterKind boss = 0; boss < MONSTER_KIND_COUNT; boss++) {
        describe_floors(monster_types[boss].name, &totals->by_boss[boss], text);
    }
}

static void describe_wins(const Totals *totals, Buffer *text) {
    const struct {
        const char *label;
        Spread spread;
        int64_t divisor;
    } rows[] = {
        {"Minutes", totals->won_ticks, TICKS_PER_MINUTE},
        {"Relics", totals->won_relics, 1},
        {"Coins left", totals->won_coins, 1},
        {"Item uses", totals->won_item_uses, 1},
    };
    buffer_add_string(text, "\nA won run           Mean   Least    Most\n");
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const int decimals = rows[i].divisor > 1 ? 1 : 0;
        buffer_format(text, "%-16s", rows[i].label);
        add_mean(text, 7, 1, rows[i].spread.sum, totals->wins * rows[i].divisor);
        add_mean(text, 7, decimals, rows[i].spread.least, rows[i].divisor);
        add_mean(text, 7, decimals, rows[i].spread.most, rows[i].divisor);
        buffer_add_character(text, '\n');
    }
}

static void describe_monsters(const Totals *totals, Buffer *text) {
    const char *heading = "\nMonster         Meetings Strikes    Hits  Hits a meeting\n";
    for (int kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        const MonsterCounts *counts = &totals->monsters[kind];
        if (counts->meetings + counts->strikes + counts->hits > 0) {
            buffer_format(text, "%s%-16s %7" PRId64 " %7" PRId64 " %7" PRId64, heading,
                          monster_types[kind].name, counts->meetings, counts->strikes,
                          counts->hits);
            add_mean(text, 15, 3, counts->hits, counts->meetings);
            buffer_add_character(text, '\n');
            heading = "";
        }
    }
}

static void describe_gear(const Totals *totals, Buffer *text) {
    const char *heading = "\nGear at the end     Runs     Won    Uses\n";
    for (int kind = 0; kind < GEAR_KIND_COUNT; kind++) {
        const GearTotals *gear = &totals->gear[kind];
        if (gear->runs + gear->uses > 0) {
            buffer_format(text, "%s%-16s %7" PRId64, heading, gear_types[kind].name, gear->runs);
            add_percent(text, gear->wins, gear->runs);
            if (gear_types[kind].slot == SLOT_ITEM) {
                buffer_format(text, " %7" PRId64, gear->uses);
            }
            buffer_add_character(text, '\n');
            heading = "";
        }
    }
}

static void describe_visit(const FloorVisit *visit, Buffer *text) {
    buffer_add_string(text, visit->has_boss ? monster_types[visit->boss].name : visit->role);
    if (visit->event != FLOOR_EVENT_NONE) {
        buffer_format(text, " %s", floor_event_types[visit->event].name);
    } else if (visit->has_feature) {
        buffer_format(text, " %s", floor_feature_name(visit->feature));
    }
    if (visit->hearts_lost > 0) {
        buffer_format(text, " (-%d)", visit->hearts_lost);
    }
    if (visit->has_fork && visit->cleared) {
        buffer_format(text, " >%c", 'a' + visit->exit_index);
    }
}

// A line for each zone.
static void describe_path(const Playthrough *playthrough, Buffer *text) {
    for (int i = 0; i < playthrough->visit_count; i++) {
        const FloorVisit *visit = &playthrough->path[i];
        if (i == 0 || visit->zone != visit[-1].zone) {
            buffer_format(text, "\n  %s: ", zone_types[visit->zone].name);
        } else {
            buffer_add_string(text, ", ");
        }
        describe_visit(visit, text);
    }
}

static void describe_run(const Playthrough *playthrough, Buffer *text) {
    const GearList relics = hero_relics(&playthrough->hero);
    buffer_format(text, "Seed %" PRIu64 ", %s on floor %d, with %s", playthrough->run.options.seed,
                  playthrough_outcome(playthrough), playthrough_depth(playthrough),
                  playthrough->hero.item == GEAR_NONE ? "no item"
                                                      : gear_types[playthrough->hero.item].name);
    for (int i = 0; i < relics.count; i++) {
        buffer_format(text, ", %s", gear_types[relics.all[i]].name);
    }
    describe_path(playthrough, text);
    buffer_add_character(text, '\n');
}

static void describe_rest(int64_t count, int64_t listed, Buffer *text) {
    if (count > listed) {
        buffer_format(text, "and %" PRId64 " more, which --json lists\n", count - listed);
    }
}

void totals_describe(const Totals *totals, Buffer *text) {
    describe_outcomes(totals, text);
    describe_scores(totals, text);
    describe_depths(totals, text);
    describe_causes(totals, text);
    describe_kinds_of_floor(totals, text);
    if (totals->wins > 0) {
        describe_wins(totals, text);
    }
    describe_monsters(totals, text);
    describe_gear(totals, text);
    buffer_add_character(text, '\n');
    for (int i = 0; i < totals->listed_run_count; i++) {
        describe_run(&totals->listed_runs[i], text);
    }
    describe_rest(totals->runs, totals->listed_run_count, text);
}

void totals_describe_stalls(const Totals *totals, const char *variant, Buffer *text) {
    buffer_add_string(text, totals->stalls > 0 ? "\n" : "");
    for (int64_t i = 0; i < totals->stalls && i < TOTALS_MAX_STALLS; i++) {
        buffer_format(text, "Seed %" PRIu64 " stalled on floor %d", totals->first_stalls[i].seed,
                      totals->first_stalls[i].depth);
        if (variant != NULL) {
            buffer_format(text, " (%s)", variant);
        }
        buffer_add_character(text, '\n');
    }
    describe_rest(totals->stalls, TOTALS_MAX_STALLS, text);
}
