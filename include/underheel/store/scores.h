// The score tables. Never call these during a tick: they may wait.
#pragma once

#include "underheel/store/player_folders.h"
#include "underheel/store/run_record.h"

typedef enum {
    TABLE_ALL_TIME,
    TABLE_DAILY,
    TABLE_WEEKLY,
    TABLE_PERSONAL,   // Every finished run of this player's in a mode, ranked or not.
    TABLE_BEST_TIMES, // The quickest win of each challenge level.
    TABLE_COUNT,
} ScoreTable;

typedef struct {
    ScoreTable table;
    int rules;          // Each rules number has its own tables. 0 is today's.
    RunClass run_class; // Not for TABLE_PERSONAL.
    int most_rows;
    const char *date;       // For TABLE_DAILY. TABLE_WEEKLY takes its week.
    Mode mode;              // For TABLE_ALL_TIME and TABLE_PERSONAL.
    int difficulty;         // For TABLE_ALL_TIME.
    int party_size;         // Likewise. 0 is the table of those who play alone.
    const char *owner_name; // For the title of TABLE_PERSONAL, unless it is the reader's own.
    bool is_optional;       // It gets no page while it is empty.
} ScoreQuery;

typedef struct {
    PlayerFolder player_folder; // With the record's id, it locates the run.
    RunRecord record;
    bool is_named;    // Set by scores_find_players, if its player is a guest who is still here.
    bool is_run_gone; // Set by scores_find_runs.
} Score;

// It points into the score.
static inline Store score_owner(const char *root, const Score *score) {
    return (Store){.root = root, .player_folder = score->player_folder.path};
}

typedef struct {
    Score *all; // Best first. Release it with free().
    int count;
} Scores;

typedef struct {
    ScoreQuery query;
    Scores scores;
} ScorePage;

typedef struct {
    ScorePage *all; // Release it with score_pages_free().
    int count;
} ScorePages;

// Call it before a run's last save. From then on its score cannot be lost: the tables show it, and
// if this process never files it, the next one to file a score does.
bool scores_add_pending(const Store *store, int run_id, Problem *problem);
// Files every pending score. After a failure they are still pending.
bool scores_file_pending(const Store *store, Problem *problem);
// Writes the tables afresh if they are of format 1, or have lost their database or their log. Until
// then, each read does that work again.
void scores_restore(const Store *store);
// Files every pending score too, and gives this run's rank in its table: 0 if it has none.
bool scores_file(const Store *store, const RunRecord *record, int *rank, Problem *problem);

// The rest change no file.
// While a score is pending, the run's folder has the only copy of it.
bool scores_is_pending(const Store *store, int run_id);
// A page for each query under today's rules, then those that have a score under any other rules,
// the newest rules first.
bool scores_read_pages(const Store *store, const ScoreQuery *queries, int query_count,
                       ScorePages *pages, Problem *problem);
void score_pages_free(ScorePages *pages);
// Follows each score to its player's folder and name, which may have changed. One whose folder is
// gone gets its name in brackets, so that it is not taken for that name's next owner's.
void scores_find_players(const Store *store, Scores *scores);
// The same, and looks for its run.
void scores_find_runs(const Store *store, Scores *scores);
// The highest number of this player's runs that has a score, or 0.
int scores_highest_run(const Store *store);
