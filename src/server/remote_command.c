#include "underheel/server/remote_command.h"

#include <stdio.h>
#include <string.h>

#include "server/publish.h"
#include "server/remote_caps.h"
#include "server/remote_levels.h"
#include "underheel/player/record_request.h"
#include "underheel/player/run_reference.h"
#include "underheel/player/runs_request.h"
#include "underheel/player/scores_request.h"
#include "underheel/replay/replay.h"
#include "underheel/server/connections.h"
#include "underheel/server/server_log.h"
#include "underheel/store/runs.h"
#include "underheel/store/seed_secrecy.h"

static ExitStatus print_scores(const RemoteCall *call) {
    ScoresRequest request = {0};
    const Option options[] = {SCORES_OPTIONS(request), {0}};
    Problem problem;
    return options_parse(options, call->argc, call->argv, NULL, &problem)
               ? scores_request_print(&request, call->store)
               : report_problem(&problem);
}

static ExitStatus manage_runs(const RemoteCall *call) {
    RunsRequest request = {0};
    const Option options[] = {
        {.name = "json", .flag = &request.as_json}, DISCARD_OPTIONS(request), {0}};
    Problem problem;
    return options_parse(options, call->argc, call->argv, &request.runs, &problem)
               ? runs_request_carry_out(&request, call->store)
               : report_problem(&problem);
}

static ExitStatus print_record(const RemoteCall *call) {
    bool as_json = false;
    const Option options[] = {{.name = "json", .flag = &as_json}, {0}};
    Problem problem;
    return options_parse(options, call->argc, call->argv, NULL, &problem)
               ? record_request_print(call->store, as_json)
               : report_problem(&problem);
}

// Another player's run is shown as the Scores menu would show it.
static bool may_fetch(const Store *viewer, const Store *owner, int id, Problem *problem) {
    if (strcmp(viewer->player_folder, owner->player_folder) == 0) {
        return true;
    }
    const StoredRun run = runs_peek(owner, id, problem);
    if (run.state != SAVE_GOOD || stored_run_is_suspended(&run)) {
        return problem_set(problem, 0, 0, "another player's run can be fetched once it is over");
    }
    return run.record.level[0] != '\0' ||
           seed_may_be_seen(viewer, calendar_today().text, run.record.seed, problem);
}

// A cast is only pictures. Why a recording cannot be played is not told, as that may quote its
// seed.
static bool print_cast(const Store *owner, int id, Problem *problem) {
    Replay replay = {0};
    if (!replay_add_run(&replay, owner, id, problem)) {
        return problem_set(problem, 0, 0, "that run has no recording that can still be played");
    }
    Buffer cast = {0};
    replay_write_cast(&replay, &cast);
    replay_close(&replay);
    (void)fwrite(cast.bytes, 1, cast.length, stdout);
    buffer_free(&cast);
    return true;
}

static bool fetch_replay(const RemoteCall *call, Problem *problem) {
    const Store *store = call->store;
    const char *cast = NULL;
    bool as_json = false; // A cast is lines of JSON as it is.
    const Option options[] = {
        {.name = "cast", .value = &cast}, {.name = "json", .flag = &as_json}, {0}};
    Operands operands;
    if (!options_parse(options, call->argc, call->argv, &operands, problem)) {
        return false;
    }
    if (operands.count != 1 || (cast != NULL ? strcmp(cast, "-") != 0 : !as_json)) {
        return problem_set(
            problem, 0, 0,
            "over SSH, replay prints one run: ssh HOST -- replay RUN --cast - > FILE");
    }
    RunReference run;
    if (!run_reference_find(store, operands.words[0], &run, problem)) {
        return false;
    }
    const Store owner = {.root = store->root, .player_folder = run.owner.path};
    return may_fetch(store, &owner, run.id, problem) && print_cast(&owner, run.id, problem);
}

// It has one of the two functions.
static const struct {
    const char *name;
    ExitStatus (*run)(const RemoteCall *call);
    bool (*attempt)(const RemoteCall *call, Problem *problem);
    bool proves;
} commands[] = {
    {.name = "scores", .run = print_scores},
    {.name = "runs", .run = manage_runs},
    {.name = "record", .run = print_record},
    {.name = "replay", .attempt = fetch_replay},
    {.name = "levels", .attempt = remote_levels},
    {.name = "publish", .attempt = remote_publish, .proves = true},
    {.name = "withdraw", .attempt = remote_withdraw},
};

static ExitStatus carry_out(int index, const RemoteCall *call) {
    if (commands[index].run != NULL) {
        return commands[index].run(call);
    }
    Problem problem;
    return commands[index].attempt(call, &problem) ? EXIT_STATUS_FINE : report_problem(&problem);
}

static int find_command(const Login *login) {
    return login->arguments.count > 1 ? ROW_NAMED(commands, text_of(login->arguments.all[1])) : -1;
}

bool remote_command_is_asked(const Login *login) {
    return find_command(login) >= 0;
}

ExitStatus remote_command_run(const Store *store, const Caps *caps, Login *login) {
    const int index = find_command(login);
    Slot slot = slot_for(login, false);
    Problem problem;
    if (!slot_acquire(&slot, store->root, caps, &problem)) {
        return report_problem(&problem);
    }
    server_log_player(store, phrase_of("runs the command %s", commands[index].name).text);
    const bool proves = commands[index].proves;
    remote_caps_impose(caps, proves ? PUBLISH_NOUN : "command",
                       proves ? PUBLISH_ADVICE : "ask for less");
    const RemoteCall call = {.store = store,
                             .caps = caps,
                             .argc = login->arguments.count - 1,
                             .argv = login->arguments.all + 1};
    const ExitStatus status = carry_out(index, &call);
    remote_caps_finish();
    return status;
}
