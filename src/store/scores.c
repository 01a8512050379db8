#include "underheel/store/scores.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/score_database.h"
#include "store/score_log.h"
#include "store/score_rows.h"
#include "store/score_update.h"
#include "underheel/store/calendar.h"
#include "underheel/store/name_changes.h"
#include "underheel/store/runs.h"

// Every query is given the same parameters, and takes those that it needs.
enum {
    CLASS_PARAMETER = 1,
    DATE_PARAMETER,
    PLAYER_PARAMETER,
    NUMBER_PARAMETER,
    RULES_PARAMETER,
    MODE_PARAMETER,
    DIFFICULTY_PARAMETER,
    PARTY_SIZE_PARAMETER,
};

#define BEST_FIRST " AND rules = ?5 ORDER BY score DESC, rowid LIMIT ?4"
// Each member of a party files a copy of its run. A table shows the one that went furthest, of
// those that it has in common with the row.
#define IS_FURTHEST_COPY(common)                                                                   \
    " AND (party = 0 OR NOT EXISTS (SELECT 1 FROM scores AS copy WHERE copy.party != 0"            \
    "  AND copy.party = scores.party AND copy." common " = scores." common                         \
    "  AND (copy.ticks, -copy.rowid) > (scores.ticks, -scores.rowid)))"
#define WINS "FROM scores WHERE rules = ?5 AND class = ?1 AND winning_ticks IS NOT NULL"
// A level from a file may be one player's secret, so it shows only to those who have won it.
#define IS_KNOWN_LEVEL                                                                             \
    " AND (json_extract(record, '$.is_from_file') IS NOT 1 OR level_fingerprint IN"                \
    "  (SELECT level_fingerprint " WINS " AND player_id = ?3))"

static const char *const table_queries[TABLE_COUNT] = {
    [TABLE_ALL_TIME] =
        SELECT_SCORES "WHERE level = '' AND class = ?1 AND mode = ?6 AND difficulty = ?7"
                      " AND party_size = ?8" IS_FURTHEST_COPY("class") BEST_FIRST,
    [TABLE_DAILY] = SELECT_SCORES "WHERE daily = ?2 AND class = ?1" BEST_FIRST,
    [TABLE_WEEKLY] = SELECT_SCORES "WHERE daily = ?2 AND class = ?1" BEST_FIRST,
    [TABLE_PERSONAL] = SELECT_SCORES
    "WHERE player_id = ?3 AND level = '' AND mode = ?6" IS_FURTHEST_COPY("player_id") BEST_FIRST,
    [TABLE_BEST_TIMES] = SELECT_SCORES "WHERE rowid IN (SELECT"
                                       "  (SELECT rowid " WINS " AND level = won.level"
                                       "   AND level_fingerprint = won.level_fingerprint"
                                       "   ORDER BY winning_ticks, rowid LIMIT 1)"
                                       " FROM (SELECT DISTINCT level, level_fingerprint " WINS
                                       ") AS won)" IS_KNOWN_LEVEL " ORDER BY level LIMIT ?4",
};

// No row if the run is unranked or not yet filed. A tie goes to whoever was first.
static const char rank_query[] =
    "SELECT 1 + CASE WHEN level != '' THEN"
    "  (SELECT count(*) " WINS " AND level_fingerprint = own.level_fingerprint"
    "   AND (level_fingerprint != 0 OR level = own.level)"
    "   AND (winning_ticks, rowid) < (own.winning_ticks, own.rowid))"
    " WHEN daily != '' THEN"
    "  (SELECT count(*) FROM scores WHERE rules = ?5 AND daily = own.daily AND class = ?1"
    "   AND score >= own.score AND (score > own.score OR rowid < own.rowid))"
    " WHEN party != 0 THEN"
    "  (SELECT count(*) FROM scores WHERE rules = ?5 AND level = '' AND class = ?1"
    "   AND mode = own.mode AND difficulty = own.difficulty AND party_size = own.party_size"
    "   AND party != own.party" IS_FURTHEST_COPY(
        "class") "   AND score >= own.score AND (score > own.score OR rowid < own.rowid))"
                 " ELSE"
                 "  (SELECT count(*) FROM scores WHERE rules = ?5 AND level = '' AND class = ?1"
                 "   AND mode = own.mode AND difficulty = own.difficulty AND party_size = 0"
                 "   AND score >= own.score AND (score > own.score OR rowid < own.rowid))"
                 " END FROM scores AS own WHERE player_id = ?3 AND run = ?4 AND class = ?1"
                 " AND (level = '' OR winning_ticks IS NOT NULL) ORDER BY started_at DESC LIMIT 1";

static const char next_rules_query[] = "SELECT max(rules) FROM scores WHERE rules <= ?4";
static const char highest_run_query[] = "SELECT max(run) FROM scores WHERE player_id = ?3";

// The statement is prepared only if it is NULL, since a listing asks a hundred tables in four ways.
static int prepare(sqlite3 *database, const char *sql, const Store *store, const ScoreQuery *query,
                   int number, sqlite3_stmt **statement) {
    if (*statement == NULL) {
        const int code = sqlite3_prepare_v2(database, sql, -1, statement, NULL);
        if (code != SQLITE_OK) {
            return code;
        }
        const PlayerFolder player_folder = player_folder_read(store->root, store->player_folder);
        sqlite3_bind_text(*statement, PLAYER_PARAMETER, strdup(player_folder.player_id), -1, free);
    }
    sqlite3_bind_text(*statement, CLASS_PARAMETER, run_class_name(query->run_class), -1,
                      SQLITE_STATIC);
    if (query->table == TABLE_WEEKLY) {
        sqlite3_bind_text(*statement, DATE_PARAMETER, strdup(calendar_week(query->date).name.text),
                          -1, free);
    } else {
        sqlite3_bind_text(*statement, DATE_PARAMETER, query->date, -1, SQLITE_STATIC);
    }
    sqlite3_bind_int(*statement, NUMBER_PARAMETER, number);
    sqlite3_bind_int(*statement, RULES_PARAMETER, query->rules != 0 ? query->rules : RULES_NUMBER);
    sqlite3_bind_text(*statement, MODE_PARAMETER, mode_types[query->mode].name, -1, SQLITE_STATIC);
    sqlite3_bind_int(*statement, DIFFICULTY_PARAMETER, query->difficulty);
    sqlite3_bind_int(*statement, PARTY_SIZE_PARAMETER, query->party_size);
    return SQLITE_OK;
}

typedef struct {
    const char *sql;
    const Store *store;
    ScoreQuery query;
    int number;
    int answer; // 0 if there is no row.
} NumberRequest;

static int select_number(sqlite3 *database, void *context) {
    NumberRequest *request = context;
    sqlite3_stmt *row = NULL;
    const int code =
        prepare(database, request->sql, request->store, &request->query, request->number, &row);
    if (code != SQLITE_OK) {
        return code;
    }
    request->answer = sqlite3_step(row) == SQLITE_ROW ? sqlite3_column_int(row, 0) : 0;
    return sqlite3_finalize(row);
}

bool scores_file(const Store *store, const RunRecord *record, int *rank, Problem *problem) {
    NumberRequest request = {.sql = rank_query,
                             .store = store,
                             .query = {.rules = record->rules, .run_class = record->run_class},
                             .number = record->run_class != CLASS_UNRANKED ? record->id : 0};
    const bool filed = score_database_write(store, select_number, &request, problem);
    *rank = request.answer;
    return filed;
}

bool scores_file_pending(const Store *store, Problem *problem) {
    int rank = 0;
    return scores_file(store, &(RunRecord){.run_class = CLASS_UNRANKED}, &rank, problem);
}

int scores_highest_run(const Store *store) {
    // Building an empty database would slow a new player's first start.
    if (score_log_bytes(store->root) == 0 && access(score_database_path(store).text, F_OK) != 0) {
        return 0;
    }
    NumberRequest request = {.sql = highest_run_query, .store = store};
    Problem ignored;
    score_database_read(store, select_number, &request, &ignored);
    return request.answer;
}

typedef struct {
    const Store *store;
    const ScoreQuery *queries;
    int query_count;
    ScorePages pages;
    sqlite3_stmt *statements[TABLE_COUNT]; // Only during select_pages.
} PagesRequest;

static int select_table(sqlite3 *database, PagesRequest *request, ScorePage *page) {
    const ScoreQuery *query = &page->query;
    sqlite3_stmt **rows = &request->statements[query->table];
    const int code = prepare(database, table_queries[query->table], request->store, query,
                             query->most_rows, rows);
    return code != SQLITE_OK ? code : score_rows_read_all(*rows, &page->scores);
}

// With `rules` of 0, each query keeps its own and an empty page is kept, unless it is optional.
static int add_pages(sqlite3 *database, PagesRequest *request, int rules) {
    ScorePages *pages = &request->pages;
    int code = SQLITE_OK;
    for (int i = 0; i < request->query_count && code == SQLITE_OK; i++) {
        ScorePage page = {.query = request->queries[i]};
        page.query.rules = rules != 0 ? rules : page.query.rules;
        code = select_table(database, request, &page);
        if ((rules == 0 && !page.query.is_optional) || page.scores.count > 0) {
            ARRAY_APPEND(pages->all, pages->count, page);
        }
    }
    return code;
}

static int select_pages(sqlite3 *database, void *context) {
    PagesRequest *request = context;
    // A damaged database may have given some rows before this second try.
    score_pages_free(&request->pages);
    int code = add_pages(database, request, 0);
    NumberRequest rules = {.sql = next_rules_query, .store = request->store, .number = INT_MAX};
    for (; code == SQLITE_OK && rules.number > 0; rules.number = rules.answer - 1) {
        code = select_number(database, &rules);
        if (code == SQLITE_OK && rules.answer > 0 && rules.answer != RULES_NUMBER) {
            code = add_pages(database, request, rules.answer);
        }
    }
    for (ScoreTable table = 0; table < TABLE_COUNT; table++) {
        sqlite3_finalize(request->statements[table]);
        request->statements[table] = NULL;
    }
    return code;
}

bool scores_read_pages(const Store *store, const ScoreQuery *queries, int query_count,
                       ScorePages *pages, Problem *problem) {
    PagesRequest request = {.store = store, .queries = queries, .query_count = query_count};
    const bool was_read = score_database_read(store, select_pages, &request, problem);
    if (!was_read) {
        score_pages_free(&request.pages);
    }
    *pages = request.pages;
    return was_read;
}

void score_pages_free(ScorePages *pages) {
    for (int i = 0; i < pages->count; i++) {
        free(pages->all[i].scores.all);
    }
    free(pages->all);
    *pages = (ScorePages){0};
}

// The first release gave a deleted run's number to the next run, so only its scores need a look at
// the save. A run whose save is damaged still has its recording.
static bool is_run_gone(const char *root, const Score *score) {
    enum { FIRST_RELEASE_RULES = 1 };
    const Store owner = score_owner(root, score);
    const Path folder = store_run_folder(&owner, score->record.id);
    if (access(folder.text, F_OK) != 0) {
        return true;
    }
    if (score->record.rules > FIRST_RELEASE_RULES) {
        return false;
    }
    Problem ignored;
    const StoredRun run = runs_peek(&owner, score->record.id, &ignored);
    return run.state == SAVE_GOOD && (run.record.started_at != score->record.started_at ||
                                      run.record.seed != score->record.seed);
}

static void find_player(const char *root, const PlayerFolders *player_folders, Score *score) {
    const PlayerFolder *found = player_folders_find(player_folders, &score->player_folder);
    if (found == NULL) {
        const Phrase name = phrase_of("(%s)", score->record.player);
        text_copy_printable(score->record.player, PLAYER_NAME_SIZE, text_of(name.text));
        return;
    }
    score->player_folder = *found;
    score->is_named = names_bring_up_to_date(&(Store){.root = root, .player_folder = found->path},
                                             &score->record);
}

void scores_find_players(const Store *store, Scores *scores) {
    const PlayerFolders player_folders =
        scores->count > 0 ? player_folders_list(store->root) : (PlayerFolders){0};
    for (int i = 0; i < scores->count; i++) {
        find_player(store->root, &player_folders, &scores->all[i]);
    }
    free(player_folders.all);
}

void scores_find_runs(const Store *store, Scores *scores) {
    scores_find_players(store, scores);
    for (int i = 0; i < scores->count; i++) {
        scores->all[i].is_run_gone = is_run_gone(store->root, &scores->all[i]);
    }
}

// Format 1 had no log.
void scores_restore(const Store *store) {
    const bool has_database = access(score_database_path(store).text, F_OK) == 0;
    if (has_database != (score_log_bytes(store->root) > 0)) {
        Problem ignored; // They can be read all the same.
        scores_file_pending(store, &ignored);
    }
}
