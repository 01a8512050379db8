#include "underheel/player/run_listing.h"

#include <inttypes.h>
#include <time.h>

#include "underheel/base/duration.h"
#include "underheel/base/period.h"
#include "underheel/player/columns.h"
#include "underheel/view/canvas_text.h"

static Phrase place_of(const RunRecord *record) {
    if (record->party.id != 0 && !run_record_is_level(record)) {
        const Phrase floor = phrase_of("floor %d", record->depth);
        return phrase_of("%d players, %s", record->party.size,
                         record->mode == MODE_DUNGEON ? floor.text : mode_types[record->mode].name);
    }
    if (run_record_is_level(record)) {
        return phrase_copy(record->level);
    }
    if (record->mode != MODE_DUNGEON) {
        return phrase_copy(mode_types[record->mode].name);
    }
    if (record->difficulty > 0) {
        return phrase_of("rank %d, floor %d", record->difficulty, record->depth);
    }
    return run_record_is_daily(record)
               ? phrase_of("%s, floor %d", period_adjective(record->daily), record->depth)
               : phrase_of("floor %d", record->depth);
}

static void add_place(Buffer *row, const RunRecord *record) {
    buffer_add_string(row, text_fitted(place_of(record).text, PLACE_COLUMNS).text);
}

const char run_listing_heading[] =
    "  Run  Started      Where               Outcome         Score    Time";

void run_listing_add_row(const StoredRun *run, Buffer *row) {
    const RunRecord *record = &run->record;
    buffer_format(row, "%5d  ", record->id);
    if (run->state != SAVE_GOOD) {
        buffer_add_string(row, run->state == SAVE_TOO_NEW ? "saved by a newer release" : "damaged");
        return;
    }
    const time_t started = (time_t)record->started_at;
    struct tm local = {0};
    char date[sizeof "01-02 07:03"] = "";
    localtime_r(&started, &local);
    (void)strftime(date, sizeof date, "%m-%d %R", &local);
    buffer_format(row, "%s  ", date);
    add_place(row, record);
    buffer_add_string(row, text_fitted(column_outcome(record), OUTCOME_COLUMNS).text);
    buffer_format(row, "%7s%8s", column_score(record).text, duration_of(record->tick).text);
}

const char run_listing_game_heading[] =
    "Name          Where               Hero        Score    Time";

void run_listing_add_game(const RunRecord *record, Buffer *row) {
    buffer_add_string(row, text_fitted(record->player, NAME_COLUMNS).text);
    add_place(row, record);
    buffer_format(row, "%-10s%7s%8s", hero_types[record->hero].name, column_score(record).text,
                  duration_of(record->tick).text);
}

void run_listing_add_summary(const RunRecord *record, bool hides_seed, Buffer *text) {
    if (run_record_is_daily(record)) {
        buffer_format(text, "%s of %s. ", period_title(record->daily), record->daily);
    }
    if (run_record_is_level(record)) {
        buffer_format(text, "%s, %s", record->level, duration_exactly(record->tick).text);
    } else if (record->mode != MODE_DUNGEON) {
        buffer_format(text, "%s of %s as the %s, seed %s", mode_types[record->mode].title,
                      column_score(record).text, hero_types[record->hero].name,
                      column_seed(record, hides_seed).text);
    } else {
        if (record->difficulty > 0) {
            buffer_format(text, "Rank %d. ", record->difficulty);
        }
        buffer_format(text, "Floor %d as the %s, score %" PRId64 ", seed %s", record->depth,
                      hero_types[record->hero].name, record->score,
                      column_seed(record, hides_seed).text);
    }
    if (record->run_class != CLASS_LIVE) {
        buffer_format(text, " (%s)", run_class_name(record->run_class));
    }
    if (record->party.id != 0) {
        buffer_format(text, ". Party: %s", record->party.names);
    }
}
