#include "underheel/check/check_result.h"

#include <inttypes.h>
#include <limits.h>

#include "check/proof_picture.h"

static const char *const verdict_names[] = {
    [VERDICT_FINISHABLE] = "finishable",
    [VERDICT_NO_EXIT] = "no exit",
    [VERDICT_KEY_OUT_OF_REACH] = "key out of reach",
    [VERDICT_EXIT_OUT_OF_REACH] = "exit out of reach",
    [VERDICT_COIN_OUT_OF_REACH] = "coin out of reach",
    [VERDICT_KEY_NEVER_DROPS] = "key never drops",
    [VERDICT_UNDECIDED] = "undecided",
};

static const char *const solution_status_names[] = {
    [SOLUTION_WINS] = "wins",
    [SOLUTION_FAILS] = "fails",
    [SOLUTION_REFUSED] = "refused",
};

bool check_result_is_ok(const CheckResult *result) {
    if (result->solution.status == SOLUTION_REFUSED) {
        return false;
    }
    return result->must_be_flawless ? proof_is_flawless(&result->proof)
                                    : result->proof.verdict == VERDICT_FINISHABLE;
}

int check_result_route_ticks(const CheckResult *result) {
    const Proof *proof = &result->proof;
    int ticks = 0;
    for (int i = 0; i < proof->route_length; i++) {
        ticks += proof->route[i].ticks;
    }
    return ticks;
}

// The nearest tile to `goal` that is marked `least` or higher, or else the start.
static Point nearest_cell(const CheckResult *result, CellReach least, Point goal) {
    const Grid *grid = &result->level->grid;
    Point nearest = result->level->info.start_tile;
    int best = INT_MAX;
    for (Point tile = {0}; result->proof.cell_reach != NULL && tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            const int distance = point_walking_distance(tile, goal);
            if (result->proof.cell_reach[grid_index(grid, tile)] >= least && distance < best) {
                best = distance;
                nearest = tile;
            }
        }
    }
    return nearest;
}

// Each explanation returns the tile to look at.
static Point explain_out_of_reach(const CheckResult *result, const char *what, Point goal,
                                  Buffer *text) {
    const Point nearest = nearest_cell(result, CELL_REACHED, goal);
    buffer_format(text, "the %s at %d,%d is out of reach; the hero gets no nearer than %d,%d", what,
                  goal.x, goal.y, nearest.x, nearest.y);
    return nearest;
}

static Point explain_softlocks(const CheckResult *result, Buffer *text) {
    if (result->proof.softlock_count == 0 && !result->proof.has_doubtful_tile) {
        buffer_add_string(text,
                          "the search for places that trap the hero met its limit, undecided");
        return result->level->info.start_tile;
    }
    if (result->proof.softlock_count == 0) {
        const Point doubtful = result->proof.doubtful_tile;
        buffer_format(text,
                      "the hero may be trapped at %d,%d: no way on was found, and none ruled out",
                      doubtful.x, doubtful.y);
        return doubtful;
    }
    const int count = result->proof.softlock_count;
    const Point tile = nearest_cell(result, CELL_SOFTLOCK, result->level->info.start_tile);
    buffer_format(text, "the hero can be trapped at %d,%d, with no way on to the exit (%d tile%s)",
                  tile.x, tile.y, count, count == 1 ? "" : "s");
    return tile;
}

static Point explain_carrier(const Spawn *carrier, Buffer *text) {
    buffer_format(text, "the key is on the %s at %d,%d, which %s",
                  monster_types[carrier->kind].name, carrier->tile.x, carrier->tile.y,
                  spawn_has(carrier, TRAIT_UNKILLABLE)
                      ? "cannot die; give it to another monster"
                      : "is weak only when a door or a brick has stunned it; add one");
    return carrier->tile;
}

static void explain_undecided(const CheckResult *result, Buffer *text) {
    if (result->aids != 0) {
        buffer_add_string(text, "there is no proof, but the way may be opened by ");
        aids_describe(result->aids, text);
        buffer_add_string(text, ", which the search leaves out");
    } else if (result->doubt != NULL) {
        buffer_add_string(text, result->doubt);
    } else {
        buffer_add_string(text, "no route was found, but one with finer timing is not ruled out");
    }
}

static Point explain_failure(const CheckResult *result, Buffer *text) {
    const Level *level = result->level;
    if (result->solution.status == SOLUTION_REFUSED) {
        buffer_format(text, "the solution has a mistake on line %" PRId64 ": %s",
                      result->solution.problem.line, result->solution.problem.message);
        return level->info.start_tile;
    }
    switch (result->proof.verdict) {
    case VERDICT_NO_EXIT:
        buffer_add_string(text, "there is no exit; put a > in the map");
        return level->info.start_tile;
    case VERDICT_KEY_OUT_OF_REACH:
        return explain_out_of_reach(result, "key", result->proof.missed_tile, text);
    case VERDICT_EXIT_OUT_OF_REACH:
        return explain_out_of_reach(result, "exit", result->proof.missed_tile, text);
    case VERDICT_COIN_OUT_OF_REACH:
        return explain_out_of_reach(result, "coin", result->proof.missed_tile, text);
    case VERDICT_KEY_NEVER_DROPS:
        return explain_carrier(result->immortal_carrier, text);
    case VERDICT_UNDECIDED:
        explain_undecided(result, text);
        return nearest_cell(result, CELL_REACHED, level->info.exit_tile);
    default:
        return explain_softlocks(result, text);
    }
}

// What someone with the file and a command line can do about a failure.
static const char *advice_for(const CheckResult *result) {
    if (result->solution.status == SOLUTION_REFUSED) {
        return "";
    }
    if (result->proof.verdict != VERDICT_UNDECIDED) {
        return result->proof.verdict == VERDICT_NO_EXIT ? ", or give --exit" : "";
    }
    if (result->aids != 0) {
        return "; a [solution] would prove it";
    }
    return result->doubt != NULL ? ""
                                 : "; prove it with a [solution], or check a part at a time, with "
                                   "--start and --exit";
}

static bool is_solved(const CheckResult *result) {
    return result->solution.status == SOLUTION_WINS;
}

// Only a route of the search's own leads on to a search for them.
static bool has_sought_softlocks(const CheckResult *result) {
    return !result->trial.is_won && result->level->info.goal == LEVEL_GOAL_EXIT &&
           (!is_solved(result) || result->search_verdict == VERDICT_FINISHABLE);
}

// A solution wins by one exit, and so says nothing of the other.
static bool misses_an_exit(const CheckResult *result) {
    return is_solved(result) && result->search_verdict == VERDICT_EXIT_OUT_OF_REACH;
}

void check_result_explain_failure(const CheckResult *result, Buffer *text) {
    explain_failure(result, text);
}

bool check_result_has_warning(const CheckResult *result) {
    return check_result_is_ok(result) &&
           (result->trial.is_won || misses_an_exit(result) || !proof_is_flawless(&result->proof));
}

static void explain_trial(Trial trial, Buffer *text) {
    buffer_add_string(text, "there is no clean proof; the route was found by trial and error");
    if (trial.has_monsters) {
        buffer_add_string(text, ", with the monsters in");
    }
    if (trial.hearts_lost > 0) {
        buffer_format(text, ", and costs %d heart%s", trial.hearts_lost,
                      trial.hearts_lost == 1 ? "" : "s");
    }
}

static Point explain_warning(const CheckResult *result, Buffer *text) {
    if (misses_an_exit(result)) {
        return explain_out_of_reach(result, "exit", result->proof.missed_tile, text);
    }
    if (!result->trial.is_won) {
        return explain_softlocks(result, text);
    }
    explain_trial(result->trial, text);
    return result->level->info.start_tile;
}

void check_result_explain_warning(const CheckResult *result, Buffer *text) {
    explain_warning(result, text);
}

static void describe_verdict(const CheckResult *result, const char *label, Buffer *text) {
    const Proof *proof = &result->proof;
    Point focus_tile;
    if (!check_result_is_ok(result)) {
        buffer_format(text, "%s: %s: ", label,
                      proof->verdict == VERDICT_UNDECIDED ? "UNDECIDED" : "FAILED");
        focus_tile = explain_failure(result, text);
        buffer_add_string(text, advice_for(result));
    } else {
        buffer_format(text, "%s: ok, finishable in %d ticks%s\n", label,
                      check_result_route_ticks(result),
                      is_solved(result) ? ", by its solution" : "");
        if (!check_result_has_warning(result)) {
            return;
        }
        buffer_format(text, "%s: warning: ", label);
        focus_tile = explain_warning(result, text);
    }
    buffer_add_string(text, "\n");
    if (!check_result_is_ok(result) || proof->softlock_count > 0 || proof->has_doubtful_tile) {
        proof_picture_draw(result->level, proof, focus_tile, text);
    }
}

void check_result_describe(const CheckResult *result, const char *label, Buffer *text) {
    const Problem *problem = &result->solution.problem;
    describe_verdict(result, label, text);
    if (result->solution.status == SOLUTION_FAILS) {
        buffer_format(text, "%s:%" PRId64 ": warning: the solution proves nothing: %s\n", label,
                      problem->line, problem->message);
    }
}

void check_result_write_route(const CheckResult *result, Buffer *text) {
    buffer_format(text, "# Wins in %d ticks, with %s.\n", check_result_route_ticks(result),
                  result->trial.has_monsters || is_solved(result) ? "the monsters in, on seed 1"
                                                                  : "--no-monsters");
    solution_write_steps(&(StepList){result->proof.route, result->proof.route_length}, text);
    buffer_add_string(text, "expect status == won\n");
}

static void write_solution_members(const SolutionResult *solution, JsonWriter *json) {
    if (solution->status == SOLUTION_NONE) {
        return;
    }
    json_write_string(json, "solution", solution_status_names[solution->status]);
    if (solution->status != SOLUTION_WINS) {
        json_write_integer(json, "solution_line", solution->problem.line);
        json_write_string(json, "solution_reason", solution->problem.message);
    }
}

void check_result_write_members(const CheckResult *result, JsonWriter *json) {
    const Proof *proof = &result->proof;
    json_write_bool(json, "ok", check_result_is_ok(result));
    json_write_string(json, "verdict", verdict_names[proof->verdict]);
    json_write_integer(json, "states", proof->state_count);
    if (proof->verdict == VERDICT_FINISHABLE) {
        json_write_integer(json, "ticks", check_result_route_ticks(result));
        if (!has_sought_softlocks(result) ||
            (proof->softlocks_undecided && proof->softlock_count == 0)) {
            json_write_null(json, "traps");
        } else {
            json_write_integer(json, "traps", proof->softlock_count);
        }
    }
    Buffer words = {0};
    if (!check_result_is_ok(result)) {
        explain_failure(result, &words);
        buffer_add_string(&words, advice_for(result));
        json_write_string(json, "reason", words.bytes);
    } else if (check_result_has_warning(result)) {
        explain_warning(result, &words);
        json_write_string(json, "warning", words.bytes);
    }
    buffer_free(&words);
    write_solution_members(&result->solution, json);
}
