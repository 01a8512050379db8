// Runs and scores as rows of text and as JSON, for the menus and the command line alike.
#pragma once

#include "underheel/base/json_writer.h"
#include "underheel/store/runs.h"
#include "underheel/store/scores.h"
#include "underheel/store/secret_seeds.h"

enum { NAME_COLUMNS = 14 };

// Cuts or pads the text to that width, of which the last column is blank.
void listing_add_column(Buffer *row, const char *text, int columns);

extern const char run_heading[];
void run_add_row(const StoredRun *run, Buffer *row);
// "Floor 6, score 4200, seed 7".
void run_add_summary(const RunRecord *record, bool hides_seed, Buffer *text);

// What is written as null.
typedef struct {
    bool seed; // With the hash, which would confirm a guess at it.
    bool recording;
} RunOmissions;

// Into an open object.
void run_write_members(JsonWriter *json, const Store *store, const StoredRun *run,
                       RunOmissions omits);

// Someone's game in progress.
extern const char game_heading[];
void game_add_row(const RunRecord *record, Buffer *row);

// Reads the tables that there are, in the order of showing. `date` is that of the daily ones.
bool score_listings_read(const Store *store, const char *date, int most_rows, ScorePages *pages,
                         Problem *problem);

// Only those of one day or week, and only those of one player, that have a score.
bool score_listings_read_period(const Store *store, const char *period, int most_rows,
                                ScorePages *pages, Problem *problem);
// `name` must last as long as the pages.
bool score_listings_read_player(const Store *owner, const char *name, int most_rows,
                                ScorePages *pages, Problem *problem);

const char *score_table_name(ScoreTable table);
void score_add_title(const ScoreQuery *query, Buffer *text);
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

void score_add_heading(ScoreLayout layout, Buffer *text);
void score_add_row(ScoreLayout layout, int rank, const Score *score, bool hides_seed, Buffer *row);
// Sets `today`, and forgets what an earlier listing found.
void open_days_renew(OpenDays *days);

// In UTC, as the daily goes by.
void date_of_today(char date[DATE_SIZE]);
// Such as "2027-01-02".
void date_of_daily_seed(uint64_t seed, char date[DATE_SIZE]);
