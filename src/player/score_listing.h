// A table of scores as rows of text, for the menu and the command line alike.
#pragma once

#include "underheel/store/scores.h"

// A table's seed column: room for any seed drawn at home, and for any at all. Longer ones are cut.
enum { SHORT_SEED_COLUMNS = 11, LONG_SEED_COLUMNS = 21 };
// What the columns of a name and a hero leave for a party's names.
enum { SHORT_PARTY_COLUMNS = 23 };

typedef struct {
    ScoreTable table;
    Mode mode;
    int seed_columns;
    int party_columns; // In a table of parties, for the names. 0 in any other.
    const Store
        *viewer; // If set, a run is named as they would type it, and not just by its number.
} ScoreLayout;

void score_listing_add_heading(ScoreLayout layout, Buffer *text);
void score_listing_add_row(ScoreLayout layout, int rank, const Score *score, bool hides_seed,
                           Buffer *row);
