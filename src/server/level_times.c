#include "server/level_times.h"

#include <stdio.h>
#include <stdlib.h>

#include "underheel/base/duration.h"
#include "underheel/base/json_writer.h"
#include "underheel/player/columns.h"
#include "underheel/player/run_reference.h"
#include "underheel/store/best_runs.h"
#include "underheel/view/canvas_text.h"

const char level_times_heading[] = "  #  Name               Time  Medal   Run";

bool level_times_read(const Store *viewer, uint64_t fingerprint, RunClass run_class, Scores *times,
                      Problem *problem) {
    const bool is_read = best_runs_read_table(viewer, fingerprint, run_class, times, problem);
    scores_find_runs(viewer, times);
    return is_read;
}

static const char *medal_won(const Medals *medals, const Score *score) {
    const Medal medal = medal_earned(medals, score->record.tick);
    return medal != MEDAL_NONE ? medal_name(medal) : NULL;
}

void level_times_add_row(const Store *viewer, const Medals *medals, int place, const Score *score,
                         Buffer *text) {
    const char *medal = medal_won(medals, score);
    buffer_format(text, "%3d  ", place);
    buffer_add_string(text, text_fitted(score->record.player, NAME_COLUMNS).text);
    buffer_format(text, "%9s  %-8s%s", duration_exactly(score->record.tick).text,
                  medal != NULL ? medal : "",
                  score->is_run_gone ? "-" : run_reference_of(viewer, score).text);
}

static void add_json(const Store *viewer, const Medals *medals, int place, const Score *score,
                     Buffer *text) {
    JsonWriter json = {.output = text};
    json_begin_object(&json, NULL);
    json_write_integer(&json, "rank", place);
    json_write_string(&json, "name", score->record.player);
    json_write_string(&json, "class", run_class_name(score->record.run_class));
    json_write_integer(&json, "tick", score->record.tick);
    json_write_string(&json, "medal", medal_won(medals, score));
    json_write_string(&json, "run",
                      score->is_run_gone ? NULL : run_reference_of(viewer, score).text);
    json_end_object(&json);
}

static bool add_table(const Store *viewer, const LevelRow *level, RunClass run_class, bool as_json,
                      Buffer *text, Problem *problem) {
    Scores times;
    const bool is_read = level_times_read(viewer, level->fingerprint, run_class, &times, problem);
    if (times.count > 0 && !as_json) {
        buffer_format(text, "%s%s (%s pace)\n%s\n", text->length > 0 ? "\n" : "", level->name,
                      run_class_name(run_class), level_times_heading);
    }
    for (int i = 0; i < times.count; i++) {
        (as_json ? add_json : level_times_add_row)(viewer, &level->medals, i + 1, &times.all[i],
                                                   text);
        buffer_add_string(text, "\n");
    }
    free(times.all);
    return is_read;
}

bool level_times_print(const Store *viewer, const Publication *publication, bool as_json,
                       Problem *problem) {
    LevelRow level;
    Buffer text = {0};
    bool is_good = publication_describe(viewer->root, publication, &level, problem);
    for (RunClass run_class = 0; run_class < CLASS_UNRANKED && is_good; run_class++) {
        is_good = add_table(viewer, &level, run_class, as_json, &text, problem);
    }
    if (is_good) {
        (void)fputs(text.length > 0 ? text.bytes
                    : as_json       ? ""
                                    : "Nobody has won it yet.\n",
                    stdout);
    }
    buffer_free(&text);
    return is_good;
}
