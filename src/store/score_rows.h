// The rows of the score database. After a failure, sqlite3_errmsg has the cause.
#pragma once

#include <sqlite3.h>

#include "underheel/store/scores.h"

// Ties go to the lower rowid, so rows are added in the order of filing.
extern const char score_rows_schema[];

// What score_row_read takes.
#define SELECT_SCORES "SELECT home, player_id, run, record FROM scores "

// Does nothing if the run has a row.
bool score_row_insert(sqlite3 *database, const Score *score);
bool score_row_exists(sqlite3 *database, const Score *score);
bool score_row_read(sqlite3_stmt *row, Score *score, Problem *problem);
// Adds every row, and resets the statement. Returns SQLite's code.
int score_rows_read_all(sqlite3_stmt *rows, Scores *scores);
// If this run has a row under a folder that was renamed before it had an id, moves all of that
// folder's rows to the score's.
bool score_rows_follow_rename(sqlite3 *database, const char *root, const Score *score);
