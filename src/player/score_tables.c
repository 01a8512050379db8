#include "player/score_tables.h"

#include "underheel/party/terms.h"
#include "underheel/store/calendar.h"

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

bool score_tables_read(const Store *store, const char *date, int most_rows, ScorePages *pages,
                       Problem *problem) {
    return read_tables(store, TABLE_COUNT, (ScoreQuery){.date = date, .most_rows = most_rows},
                       pages, problem);
}

bool score_tables_read_period(const Store *store, const char *period, int most_rows,
                              ScorePages *pages, Problem *problem) {
    return read_tables(store, period_is_week(period) ? TABLE_WEEKLY : TABLE_DAILY,
                       (ScoreQuery){.date = period, .most_rows = most_rows}, pages, problem);
}

bool score_tables_read_player(const Store *owner, const char *name, int most_rows,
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

void score_table_add_title(const ScoreQuery *query, Buffer *text) {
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
