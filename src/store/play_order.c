// The file has a run's number on each line, the latest first. Runs that it lacks come after those,
// by the time of their saves.
#include "underheel/store/play_order.h"

#include "store/unfinished_note.h"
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
        order.count += text_to_int(line, 1, INT_MAX, &order.ids[order.count]) ? 1 : 0;
    }
    buffer_free(&text);
    return order;
}

void play_order_put_first(const Store *store, int id) {
    PlayOrder order = read_order(store);
    if (order.ids[0] == id) {
        return;
    }
    order.count = runs_keep_unfinished(store, order.ids, int_min(order.count, MOST_RUNS - 1));
    Buffer text = {0};
    buffer_format(&text, "%d\n", id);
    for (int i = 0; i < order.count; i++) {
        if (order.ids[i] != id) {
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

// Its id is 0 unless it is one to come back to. Only a save that cannot be read sets the problem.
static RunRecord peek_suspended(const Store *store, int id, int last_played_id, Problem *problem) {
    Problem found;
    const StoredRun run = runs_peek(store, id, &found);
    if (run.state == SAVE_TOO_NEW || run.state == SAVE_DAMAGED) {
        *problem = found;
    }
    // A pack that is past its first level is more than a quick try.
    const bool is_passed_over =
        run_record_is_level(&run.record) && run.record.depth == 1 && id != last_played_id;
    return stored_run_is_suspended(&run) && !is_passed_over ? run.record : (RunRecord){0};
}

// It looks in every run's folder. `last_played_id` is 0 if that is not known.
static int find_last_saved(const Store *store, int last_played_id, Problem *problem) {
    const RunIds ids = runs_list(store);
    last_played_id = last_played_id == 0 && ids.count > 0 ? ids.all[0] : last_played_id;
    const int count = unfinished_note_keep(store, ids);
    RunRecord latest = {.saved_at_ms = INT64_MIN};
    for (int i = 0; i < count; i++) {
        const RunRecord record = peek_suspended(store, ids.all[i], last_played_id, problem);
        latest = record.id != 0 && record.saved_at_ms > latest.saved_at_ms ? record : latest;
    }
    free(ids.all);
    return latest.id;
}

int play_order_first_suspended(const Store *store, Problem *problem) {
    problem_set(problem, 0, 0, "there is no suspended run");
    PlayOrder order = read_order(store);
    const int last_played_id = order.ids[0];
    order.count = runs_keep_unfinished(store, order.ids, order.count);
    for (int i = 0; i < order.count; i++) {
        if (peek_suspended(store, order.ids[i], last_played_id, problem).id != 0) {
            return order.ids[i];
        }
    }
    return find_last_saved(store, last_played_id, problem);
}
