// A run as a row of text, for the menus and the command line alike.
#pragma once

#include "underheel/store/runs.h"

extern const char run_listing_heading[];
void run_listing_add_row(const StoredRun *run, Buffer *row);
// "Floor 6, score 4200, seed 7".
void run_listing_add_summary(const RunRecord *record, bool hides_seed, Buffer *text);

// Someone's game in progress.
extern const char run_listing_game_heading[];
void run_listing_add_game(const RunRecord *record, Buffer *row);
