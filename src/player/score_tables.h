// Which tables of scores there are, and what they are called.
#pragma once

#include "underheel/store/scores.h"

// Reads the tables that there are, in the order of showing. `date` is that of the daily ones.
bool score_tables_read(const Store *store, const char *date, int most_rows, ScorePages *pages,
                       Problem *problem);

// Only those of one day or week, and only those of one player, that have a score.
bool score_tables_read_period(const Store *store, const char *period, int most_rows,
                              ScorePages *pages, Problem *problem);
// `name` must last as long as the pages.
bool score_tables_read_player(const Store *owner, const char *name, int most_rows,
                              ScorePages *pages, Problem *problem);

const char *score_table_name(ScoreTable table);
void score_table_add_title(const ScoreQuery *query, Buffer *text);
