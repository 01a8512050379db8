#include "underheel/player/runs_request.h"

#include <stdio.h>

#include "player/ranking.h"
#include "player/run_json.h"
#include "underheel/player/local_store.h"
#include "underheel/player/run_listing.h"
#include "underheel/saving/discard.h"
#include "underheel/store/name_changes.h"
#include "underheel/store/seed_secrecy.h"

static void print_runs(const Store *store, bool as_json) {
    const RunIds ids = runs_list(store);
    Buffer row = {0};
    OpenDays days = {0};
    open_days_renew(&days);
    if (!as_json) {
        puts(ids.count > 0 ? run_listing_heading : "No runs yet.");
    }
    for (int i = 0; i < ids.count; i++) {
        Problem ignored;
        StoredRun run = runs_peek(store, ids.all[i], &ignored);
        // Its first save is still on its way, or never came.
        if (run.state == SAVE_MISSING) {
            continue;
        }
        buffer_clear(&row);
        if (as_json) {
            const RunOmissions omits = {.seed = seed_is_secret(&days, store, &run.record),
                                        .recording = store_is_guests(store)};
            names_bring_up_to_date(store, &run.record);
            JsonWriter json = {.output = &row};
            json_begin_object(&json, NULL);
            run_json_write_members(&json, store, &run, omits);
            json_end_object(&json);
        } else {
            run_listing_add_row(&run, &row);
        }
        puts(row.bytes);
    }
    open_days_free(&days);
    buffer_free(&row);
    free(ids.all);
}

static bool check(const RunsRequest *request, const Store *store, Problem *problem) {
    const int modes = request->as_json + request->gives_up + request->deletes;
    const bool discards = request->gives_up || request->deletes;
    if (modes > 1) {
        return problem_set(problem, 0, 0, "give only one of --json, --give-up and --delete");
    }
    if (discards && request->runs.count == 0) {
        return problem_set(problem, 0, 0, "name a run by its number; 'underheel runs' lists them");
    }
    if (!discards && request->runs.count > 0) {
        return problem_set(problem, 0, 0,
                           "unexpected '%.*s'; name runs only with --give-up or --delete",
                           EXCERPT_PRINTF(text_of(request->runs.words[0])));
    }
    int id = 0;
    for (int i = 0; i < request->runs.count; i++) {
        if (!local_store_run_id(store, request->runs.words[i], &id, problem)) {
            return false;
        }
    }
    return true;
}

static bool give_up(const Store *store, int id, Problem *problem) {
    RunRecord record;
    int rank = 0;
    if (!discard_give_up(store, id, &record, &rank, problem)) {
        return false;
    }
    printf("Run %d: %s\n", id,
           ranking_describe_giving_up(&record, rank, calendar_today().text).text);
    return true;
}

static bool delete_run(const Store *store, int id, Problem *problem) {
    const StoredRun run = runs_peek(store, id, problem);
    if (!discard_delete(store, id, problem)) {
        return false;
    }
    printf("Run %d is deleted.%s\n", id,
           discard_has_score_at_stake(&run) ? " Its score is in the tables." : "");
    return true;
}

ExitStatus runs_request_carry_out(const RunsRequest *request, const Store *store) {
    Problem problem;
    if (!check(request, store, &problem)) {
        return report_problem(&problem);
    }
    if (request->runs.count == 0) {
        print_runs(store, request->as_json);
    }
    ExitStatus status = EXIT_STATUS_FINE;
    for (int i = 0; i < request->runs.count; i++) {
        int id = 0;
        if (!local_store_run_id(store, request->runs.words[i], &id, &problem) ||
            !(request->gives_up ? give_up : delete_run)(store, id, &problem)) {
            status = report_problem(&problem);
        }
    }
    return status;
}
