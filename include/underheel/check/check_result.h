// What a proof says about one level, in words, as a picture, as a script and as JSON.
#pragma once

#include "underheel/base/json_writer.h"
#include "underheel/check/solution.h"
#include "underheel/check/trial_play.h"
#include "underheel/prover/aids.h"
#include "underheel/prover/prover.h"

typedef struct {
    const Level *level;
    Proof proof;
    bool must_be_flawless; // As a generated floor must. Otherwise a softlock is only a warning.
    // Why the verdict is VERDICT_UNDECIDED. With neither, no route was found and none ruled out.
    Aids aids;
    const char *doubt;
    const Spawn *immortal_carrier; // For VERDICT_KEY_NEVER_DROPS.
    Trial trial;             // If it is won, the route is its own, and there is no other proof.
    SolutionResult solution; // If it wins, the route is its own.
    Verdict search_verdict;  // What a winning solution has overruled.
} CheckResult;

// The search's verdict on a level file, which holds for real play by the default hero. It does not
// play the solution, as level_verdict in script/level_verdict.h does. Free its proof.
// Its cell_reach is the reachable area. Any thread may call it, and unless `is_cancelled` is NULL,
// another may set that to end it soon. The result is then only to be freed.
CheckResult check_level(const Level *level, const atomic_bool *is_cancelled);
// The same for a level that these steps are known to win. The result owns them.
CheckResult check_solved_level(const Level *level, StepList steps, const atomic_bool *is_cancelled);
// The same for a generated floor, which needs a flawless proof and gets no aids.
CheckResult check_floor(const Level *level);

// Lets the bot play an undecided level for as long as a solution may take. A win makes it ok.
void check_result_try_bot(CheckResult *result);

bool check_result_is_ok(const CheckResult *result);
// Each is for a result that is ok.
bool check_result_has_warning(const CheckResult *result);
int check_result_route_ticks(const CheckResult *result);

// A line that starts with the label, then any warning, and a picture of any fault.
void check_result_describe(const CheckResult *result, const char *label, Buffer *text);
// Only the reason why it is not ok, or for its warning. Neither speaks of ticks or options.
void check_result_explain_failure(const CheckResult *result, Buffer *text);
void check_result_explain_warning(const CheckResult *result, Buffer *text);
// A script that wins the level when it has no monsters, or with them if its first line says so. The
// verdict is VERDICT_FINISHABLE.
void check_result_write_route(const CheckResult *result, Buffer *text);
// Into an open object.
void check_result_write_members(const CheckResult *result, JsonWriter *json);
