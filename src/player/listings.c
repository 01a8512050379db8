#include "underheel/player/listings.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "underheel/base/duration.h"
#include "underheel/cli/run_request.h"
#include "underheel/party/terms.h"
#include "underheel/player/run_reference.h"
#include "underheel/store/calendar.h"
#include "underheel/view/canvas_text.h"

enum { PLACE_COLUMNS = 20, OUTCOME_COLUMNS = 14 };

// printf pads by bytes, and a name may have wider or longer characters than that.
void listing_add_column(Buffer *row, const char *text, int columns) {
    const size_t start = row->length;
    buffer_add_string(row, "");
    for (Text rest = text_of(text); rest.length > 0;) {
        const size_t before = row->length;
        buffer_add_character(row, text_take_character(&rest));
        if (text_columns_of(row->bytes + start) >= columns) {
            row->length = before;
            buffer_commit(row, 0);
            break;
        }
    }
    buffer_format(row, "%*s", columns - text_columns_of(row->bytes + start), "");
}

static Phrase place_of(const RunRecord *record) {
    if (record->party.id != 0 && record->level[0] == '\0') {
        const Phrase floor = phrase_of("floor %d", record->depth);
        return phrase_of("%d players, %s", record->party.size,
                         record->mode == MODE_DUNGEON ? floor.text : mode_types[record->mode].name);
    }
    if (record->level[0] != '\0') {
        return phrase_of("%s", record->level);
    }
    if (record->mode != MODE_DUNGEON) {
        return phrase_of("%s", mode_types[record->mode].name);
    }
    if (record->difficulty > 0) {
        return phrase_of("rank %d, floor %d", record->difficulty, record->depth);
    }
    return record->daily[0] != '\0'
               ? phrase_of("%s, floor %d", period_adjective(record->daily), record->depth)
               : phrase_of("floor %d", record->depth);
}

// "4200", or in a plunge "310m".
static Phrase score_of(const RunRecord *record) {
    return phrase_of("%" PRId64 "%s", record->score, mode_types[record->mode].score_unit);
}

static void add_place(Buffer *row, const RunRecord *record) {
    listing_add_column(row, place_of(record).text, PLACE_COLUMNS);
}

static const char *outcome_of(const RunRecord *record) {
    if (record->status == STATUS_PLAYING) {
        return "suspended";
    }
    if (record->status == STATUS_DEAD) {
        return record->cause;
    }
    return record->mode == MODE_HUNT ? "lasted" : "won";
}

static const char *state_name(const StoredRun *run) {
    if (run->state == SAVE_GOOD) {
        return status_name(run->record.status);
    }
    return run->state == SAVE_TOO_NEW ? "newer" : "damaged";
}

const char run_heading[] = "  Run  Started      Where               Outcome         Score    Time";

void run_add_row(const StoredRun *run, Buffer *row) {
    const RunRecord *record = &run->record;
    buffer_format(row, "%5d  ", record->id);
    if (run->state != SAVE_GOOD) {
        buffer_add_string(row, run->state == SAVE_TOO_NEW ? "saved by a newer release" : "damaged");
        return;
    }
    const time_t started = (time_t)record->started_at;
    struct tm local = {0};
    char date[sizeof "01-02 07:03"] = "";
    localtime_r(&started, &local);
    (void)strftime(date, sizeof date, "%m-%d %R", &local);
    buffer_format(row, "%s  ", date);
    add_place(row, record);
    listing_add_column(row, outcome_of(record), OUTCOME_COLUMNS);
    buffer_format(row, "%7s%8s", score_of(record).text, duration_of(record->tick).text);
}

const char game_heading[] = "Name          Where               Hero        Score    Time";

void game_add_row(const RunRecord *record, Buffer *row) {
    listing_add_column(row, record->player, NAME_COLUMNS);
    add_place(row, record);
    buffer_format(row, "%-10s%7s%8s", hero_types[record->hero].name, score_of(record).text,
                  duration_of(record->tick).text);
}

static Phrase seed_of(const RunRecord *record, bool hides_seed) {
    return hides_seed ? phrase_of("secret") : phrase_of("%" PRIu64, record->seed);
}

void run_add_summary(const RunRecord *record, bool hides_seed, Buffer *text) {
    if (record->daily[0] != '\0') {
        buffer_format(text, "%s of %s. ", period_title(record->daily), record->daily);
    }
    if (record->level[0] != '\0') {
        buffer_format(text, "%s, %s", record->level, duration_exactly(record->tick).text);
    } else if (record->mode != MODE_DUNGEON) {
        buffer_format(text, "%s of %s as the %s, seed %s", mode_types[record->mode].title,
                      score_of(record).text, hero_types[record->hero].name,
                      seed_of(record, hides_seed).text);
    } else {
        if (record->difficulty > 0) {
            buffer_format(text, "Rank %d. ", record->difficulty);
        }
        buffer_format(text, "Floor %d as the %s, score %" PRId64 ", seed %s", record->depth,
                      hero_types[record->hero].name, record->score,
                      seed_of(record, hides_seed).text);
    }
    if (record->run_class != CLASS_LIVE) {
        buffer_format(text, " (%s)", run_class_name(record->run_class));
    }
    if (record->party.id != 0) {
        buffer_format(text, ". Party: %s", record->party.names);
    }
}

static const char *text_or_null(const char *text) {
    return text[0] != '\0' && text_is_utf8(text_of(text)) ? text : NULL;
}

static void write_party(JsonWriter *json, const Membership *membership) {
    if (membership->id == 0) {
        json_write_string(json, "party", NULL);
        return;
    }
    json_begin_object(json, "party");
    json_write_string(json, "id", phrase_of("%016" PRIx64, membership->id).text);
    json_write_integer(json, "size", membership->size);
    json_write_integer(json, "seat", membership->seat);
    json_write_string(json, "names", membership->names);
    json_end_object(json);
}

static void write_record(JsonWriter *json, const RunRecord *record, bool hides_seed) {
    const Phrase seed = seed_of(record, false);
    json_write_string(json, "seed", hides_seed ? NULL : seed.text);
    json_write_integer(json, "floor", record->depth);
    json_write_integer(json, "tick", record->tick);
    const Phrase hash = phrase_of("%016" PRIx64, record->hash);
    json_write_string(json, "hash", hides_seed ? NULL : hash.text);
    json_write_integer(json, "score", record->score);
    json_write_string(json, "hero", hero_types[record->hero].name);
    json_write_string(json, "mode", mode_types[record->mode].name);
    json_write_integer(json, "difficulty", record->difficulty);
    json_write_string(json, "cause", text_or_null(record->cause));
    json_write_string(json, "name", record->player);
    json_write_string(json, "class", run_class_name(record->run_class));
    json_write_string(json, "daily", text_or_null(record->daily));
    json_write_string(json, "level", text_or_null(record->level));
    json_write_integer(json, "started", record->started_at);
    write_party(json, &record->party);
}

void run_write_members(JsonWriter *json, const Store *store, const StoredRun *run,
                       RunOmissions omits) {
    const RunRecord *record = &run->record;
    const Path recording = runs_recording_path(store, record->id, int_max(record->segment, 1));
    json_write_string(json, "id", phrase_of("%d", record->id).text);
    json_write_string(json, "status", state_name(run));
    if (run->state == SAVE_GOOD) {
        write_record(json, record, omits.seed);
    }
    json_write_string(json, "recording", omits.recording ? NULL : text_or_null(recording.text));
}

typedef struct {
    ScoreQuery *all;
    int count;
} Queries;

// A table for each short mode, and for each rank that someone has played.
static void add_variations(Queries *queries, RunClass run_class) {
    for (Mode mode = MODE_DUNGEON + 1; mode < MODE_COUNT; mode++) {
        const ScoreQuery query = {
            .run_class = run_class, .mode = mode, .is_optional = run_class != CLASS_LIVE};
        ARRAY_APPEND(queries->all, queries->count, query);
        if (run_class == CLASS_LIVE) {
            const ScoreQuery own = {.table = TABLE_PERSONAL, .mode = mode, .is_optional = true};
            ARRAY_APPEND(queries->all, queries->count, own);
        }
    }
    for (int difficulty = 1; difficulty <= MAX_DIFFICULTY; difficulty++) {
        const ScoreQuery query = {
            .run_class = run_class, .difficulty = difficulty, .is_optional = true};
        ARRAY_APPEND(queries->all, queries->count, query);
    }
}

// A party plays only live.
static void add_party_tables(Queries *queries, int size) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        for (int difficulty = 0; difficulty <= (mode == MODE_DUNGEON ? MAX_DIFFICULTY : 0);
             difficulty++) {
            const ScoreQuery query = {
                .mode = mode, .difficulty = difficulty, .party_size = size, .is_optional = true};
            ARRAY_APPEND(queries->all, queries->count, query);
        }
    }
}

static Queries list_tables(void) {
    Queries queries = {0};
    static const RunClass classes[] = {CLASS_LIVE, CLASS_STEP, CLASS_SLOWED};
    for (int i = 0; i < COUNT_OF(classes); i++) {
        for (ScoreTable table = 0; table < TABLE_COUNT; table++) {
            const ScoreQuery query = {
                .table = table, .run_class = classes[i], .is_optional = table == TABLE_WEEKLY};
            if (table != TABLE_PERSONAL || classes[i] == CLASS_LIVE) {
                ARRAY_APPEND(queries.all, queries.count, query);
            }
        }
        add_variations(&queries, classes[i]);
        for (int size = PARTY_FEWEST_MEMBERS; size <= HEROES_MAX && classes[i] == CLASS_LIVE;
             size++) {
            add_party_tables(&queries, size);
        }
    }
    return queries;
}

// `only` is TABLE_COUNT for every table.
static bool read_tables(const Store *store, ScoreTable only, ScoreQuery common, ScorePages *pages,
                        Problem *problem) {
    const Queries queries = list_tables();
    int count = 0;
    for (int i = 0; i < queries.count; i++) {
        ScoreQuery query = queries.all[i];
        query.date = common.date;
        query.most_rows = common.most_rows;
        query.owner_name = common.owner_name;
        query.is_optional |= only != TABLE_COUNT;
        if ((only == TABLE_COUNT || query.table == only) &&
            !(query.table == TABLE_DAILY && period_is_week(query.date))) {
            queries.all[count++] = query;
        }
    }
    const bool was_read = scores_read_pages(store, queries.all, count, pages, problem);
    free(queries.all);
    return was_read;
}

bool score_listings_read(const Store *store, const char *date, int most_rows, ScorePages *pages,
                         Problem *problem) {
    return read_tables(store, TABLE_COUNT, (ScoreQuery){.date = date, .most_rows = most_rows},
                       pages, problem);
}

bool score_listings_read_period(const Store *store, const char *period, int most_rows,
                                ScorePages *pages, Problem *problem) {
    return read_tables(store, period_is_week(period) ? TABLE_WEEKLY : TABLE_DAILY,
                       (ScoreQuery){.date = period, .most_rows = most_rows}, pages, problem);
}

bool score_listings_read_player(const Store *owner, const char *name, int most_rows,
                                ScorePages *pages, Problem *problem) {
    const ScoreQuery common = {.date = "", .most_rows = most_rows, .owner_name = name};
    return read_tables(owner, TABLE_PERSONAL, common, pages, problem);
}

const char *score_table_name(ScoreTable table) {
    static const char *const names[TABLE_COUNT] = {[TABLE_ALL_TIME] = "all-time",
                                                   [TABLE_DAILY] = "daily",
                                                   [TABLE_WEEKLY] = "weekly",
                                                   [TABLE_PERSONAL] = "personal",
                                                   [TABLE_BEST_TIMES] = "levels"};
    return names[table];
}

void score_add_title(const ScoreQuery *query, Buffer *text) {
    static const char *const titles[TABLE_COUNT] = {[TABLE_ALL_TIME] = "All time",
                                                    [TABLE_DAILY] = "Daily dungeon, ",
                                                    [TABLE_WEEKLY] = "Weekly dungeon, ",
                                                    [TABLE_PERSONAL] = "Your best runs",
                                                    [TABLE_BEST_TIMES] = "Best times"};
    if (query->owner_name != NULL) {
        buffer_format(text, "Best runs of %s", query->owner_name);
    } else if (query->table == TABLE_WEEKLY) {
        buffer_format(text, "%s%s", titles[query->table], calendar_week(query->date).name.text);
    } else {
        buffer_format(text, "%s%s", titles[query->table],
                      query->table == TABLE_DAILY ? query->date : "");
    }
    if (query->party_size > 0) {
        buffer_format(text, ", parties of %d", query->party_size);
    }
    if (query->mode != MODE_DUNGEON) {
        buffer_format(text, ": %s", mode_types[query->mode].name);
    } else if (query->difficulty > 0) {
        buffer_format(text, ": rank %d", query->difficulty);
    }
    if (query->table != TABLE_PERSONAL && query->run_class != CLASS_LIVE) {
        buffer_format(text, " (%s pace)", run_class_name(query->run_class));
    }
    if (query->rules != 0 && query->rules != RULES_NUMBER) {
        buffer_format(text, ", under rules %d", query->rules);
    }
}

// Only a player's own table mixes them.
static bool shows_difficulty(ScoreLayout layout) {
    return layout.table == TABLE_PERSONAL && layout.mode == MODE_DUNGEON;
}

void score_add_heading(ScoreLayout layout, Buffer *text) {
    if (layout.table == TABLE_BEST_TIMES) {
        buffer_add_string(text, "Level               Name               Time    Run");
    } else if (layout.party_columns > 0) {
        buffer_format(text, "  #  %-*s  %s Floor Outcome       %-*s  Run", layout.party_columns,
                      "Party", mode_types[layout.mode].score_title, layout.seed_columns, "Seed");
    } else {
        buffer_format(text, "  #  Name            %s Hero     %sFloor Outcome       %-*s  Run",
                      mode_types[layout.mode].score_title, shows_difficulty(layout) ? "Rank " : "",
                      layout.seed_columns, "Seed");
    }
}

static void add_seed_column(Buffer *row, const char *seed, int columns) {
    static const char more[] = "... ";
    if ((int)strlen(seed) < columns) {
        buffer_format(row, "%-*s", columns, seed);
    } else {
        buffer_format(row, "%.*s%s", columns - (int)strlen(more), seed, more);
    }
}

// A host can still strike the score of a run that is gone.
static Phrase name_run(const Store *viewer, const Score *score) {
    const Phrase number = phrase_of("%d", score->record.id);
    const Phrase name = viewer != NULL ? run_reference_of(viewer, score) : number;
    if (name.text[0] == '\0' || (score->is_run_gone && strcmp(name.text, number.text) == 0)) {
        return phrase_of("-");
    }
    return score->is_run_gone ? phrase_of("%s (deleted)", name.text) : name;
}

void score_add_row(ScoreLayout layout, int rank, const Score *score, bool hides_seed, Buffer *row) {
    const RunRecord *record = &score->record;
    const Phrase run = name_run(layout.viewer, score);
    if (layout.table == TABLE_BEST_TIMES) {
        listing_add_column(row, record->level, PLACE_COLUMNS);
        listing_add_column(row, record->player, NAME_COLUMNS);
        buffer_format(row, "%9s %6s", duration_exactly(record->tick).text, run.text);
        return;
    }
    buffer_format(row, "%3d%c ", rank, record->run_class == CLASS_UNRANKED ? '*' : ' ');
    listing_add_column(row, record->party.id != 0 ? record->party.names : record->player,
                       layout.party_columns > 0 ? layout.party_columns : NAME_COLUMNS);
    buffer_format(row, "%7s ", score_of(record).text);
    if (layout.party_columns == 0) {
        buffer_format(row, "%-9s", hero_types[record->hero].name);
    }
    if (shows_difficulty(layout)) {
        buffer_format(row, "%4d ", record->difficulty);
    }
    buffer_format(row, "%5d ", record->depth);
    listing_add_column(row, outcome_of(record), OUTCOME_COLUMNS);
    add_seed_column(row, seed_of(record, hides_seed).text, layout.seed_columns);
    buffer_format(row, " %4s", run.text);
}

void open_days_renew(OpenDays *days) {
    open_days_free(days);
    date_of_today(days->today);
}

void date_of_today(char date[DATE_SIZE]) {
    date_of_daily_seed(daily_seed(), date);
}

void date_of_daily_seed(uint64_t seed, char date[DATE_SIZE]) {
    (void)snprintf(date, DATE_SIZE, "%04u-%02u-%02u", (unsigned)(seed / 10000 % 10000),
                   (unsigned)(seed / 100 % 100), (unsigned)(seed % 100));
}
