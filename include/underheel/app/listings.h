// Runs and scores as rows of text and as JSON, for the menus and the command line alike.
#pragma once

#include <jansson.h>

#include "underheel/store/runs.h"
#include "underheel/store/scores.h"

extern const char run_heading[];
void run_add_row(const StoredRun *run, Buffer *row);
// "Floor 6, score 4200, seed 7".
void run_add_gist(const RunRecord *record, Buffer *text);
json_t *run_to_json(const Store *store, const StoredRun *run);

// Someone's game in progress.
extern const char game_heading[];
void game_add_row(const RunRecord *record, Buffer *row);

// Reads the tables that there are, in the order of showing. `date` is that of the daily ones.
bool score_listings_read(const Store *store, const char *date, int most_rows, ScorePages *pages,
                         Problem *problem);

const char *score_table_name(ScoreTable table);
void score_add_title(const ScoreQuery *query, Buffer *text);
const char *score_heading(ScoreTable table);
void score_add_row(ScoreTable table, int rank, const Score *score, Buffer *row);

// Prints an object on a line, and releases it.
void print_json_line(json_t *json);
// Such as "2027-01-02".
void date_of_daily_seed(uint64_t seed, char date[DATE_SIZE]);
