#include "player/score_listing.h"

#include "underheel/base/duration.h"
#include "underheel/player/columns.h"
#include "underheel/player/run_reference.h"
#include "underheel/view/canvas_text.h"

// Only a player's own table mixes them.
static bool shows_difficulty(ScoreLayout layout) {
    return layout.table == TABLE_PERSONAL && layout.mode == MODE_DUNGEON;
}

void score_listing_add_heading(ScoreLayout layout, Buffer *text) {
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

void score_listing_add_row(ScoreLayout layout, int rank, const Score *score, bool hides_seed,
                           Buffer *row) {
    const RunRecord *record = &score->record;
    const Phrase run = name_run(layout.viewer, score);
    if (layout.table == TABLE_BEST_TIMES) {
        buffer_add_string(row, text_fitted(record->level, PLACE_COLUMNS).text);
        buffer_add_string(row, text_fitted(record->player, NAME_COLUMNS).text);
        buffer_format(row, "%9s %6s", duration_exactly(record->tick).text, run.text);
        return;
    }
    buffer_format(row, "%3d%c ", rank, record->run_class == CLASS_UNRANKED ? '*' : ' ');
    buffer_add_string(row,
                      text_fitted(record->party.id != 0 ? record->party.names : record->player,
                                  layout.party_columns > 0 ? layout.party_columns : NAME_COLUMNS)
                          .text);
    buffer_format(row, "%7s ", column_score(record).text);
    if (layout.party_columns == 0) {
        buffer_format(row, "%-9s", hero_types[record->hero].name);
    }
    if (shows_difficulty(layout)) {
        buffer_format(row, "%4d ", record->difficulty);
    }
    buffer_format(row, "%5d ", record->depth);
    buffer_add_string(row, text_fitted(column_outcome(record), OUTCOME_COLUMNS).text);
    add_seed_column(row, column_seed(record, hides_seed).text, layout.seed_columns);
    buffer_format(row, " %4s", run.text);
}
