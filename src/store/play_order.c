// The file has a run's number on each line, the latest first. Runs that it lacks come after those,
// by the time of their saves.
#include "underheel/store/play_order.h"

#include <unistd.h>

#include "underheel/io/file.h"
#include "underheel/store/runs.h"

enum { MOST_RUNS = 256, MOST_BYTES = MOST_RUNS * sizeof "2147483647" };

typedef struct {
    int ids[MOST_RUNS];
    int count;
} PlayOrder;

static Path order_path(const Store *store) {
    return store_path(store, "play-order");
}

static PlayOrder read_order(const Store *store) {
    const Path path = order_path(store);
    PlayOrder order = {0};
    Buffer text = {0};
    Problem ignored;
    file_read(path.text, MOST_BYTES, &text, &ignored);
    Text rest = buffer_text(&text);
    for (Text line; order.count < MOST_RUNS && text_take_line(&rest, &line);) {
        int64_t id = 0;
        if (text_to_integer(line, &id) && id > 0 && id <= INT_MAX) {
            order.ids[order.count++] = (int)id;
        }
    }
    buffer_free(&text);
    return order;
}

// Only a finished run has a summary, which is quicker to ask than the save.
static bool may_be_suspended(const Store *store, int id) {
    const Path folder = store_run_folder(store, id);
    const Path summary = runs_summary_path(store, id);
    return access(summary.text, F_OK) != 0 && access(folder.text, F_OK) == 0;
}

void play_order_put_first(const Store *store, int id) {
    const PlayOrder order = read_order(store);
    if (order.ids[0] == id) {
        return;
    }
    Buffer text = {0};
    buffer_format(&text, "%d\n", id);
    for (int i = 0; i < int_min(order.count, MOST_RUNS - 1); i++) {
        if (order.ids[i] != id && may_be_suspended(store, order.ids[i])) {
            buffer_format(&text, "%d\n", order.ids[i]);
        }
    }
    const Path path = order_path(store);
    Problem ignored;
    // In place, so that it holds on a full disk too.
    file_overwrite(path.text, buffer_text(&text), &ignored);
    buffer_free(&text);
}

int play_order_first(const Store *store) {
    return read_order(store).ids[0];
}

static int place_in(const PlayOrder *order, int id) {
    int place = 0;
    while (place < order->count && order->ids[place] != id) {
        place++;
    }
    return place;
}

static bool is_played_later(const PlayOrder *order, const RunRecord *run, const RunRecord *other) {
    const int place = place_in(order, run->id);
    const int other_place = place_in(order, other->id);
    return place != other_place ? place < other_place : run->saved_at_ms > other->saved_at_ms;
}

int play_order_first_suspended(const Store *store, Problem *problem) {
    problem_set(problem, 0, 0, "there is no suspended run");
    const PlayOrder order = read_order(store);
    const RunIds ids = runs_list(store);
    const int newest_id = ids.count > 0 ? ids.all[0] : 0;
    const int last_played_id = order.count > 0 ? order.ids[0] : newest_id;
    RunRecord latest = {.saved_at_ms = INT64_MIN};
    for (int i = 0; i < ids.count; i++) {
        if (!may_be_suspended(store, ids.all[i])) {
            continue;
        }
        Problem found;
        const StoredRun run = runs_peek(store, ids.all[i], &found);
        const RunRecord *record = &run.header.record;
        if (run.state == SAVE_TOO_NEW || run.state == SAVE_DAMAGED) {
            *problem = found;
        }
        const bool is_passed_over = record->level[0] != '\0' && record->id != last_played_id;
        if (stored_run_is_suspended(&run) && !is_passed_over &&
            is_played_later(&order, record, &latest)) {
            latest = *record;
        }
    }
    free(ids.all);
    return latest.id;
}
