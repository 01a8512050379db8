#include "script/solution_play.h"

#include <inttypes.h>

#include "script/verbs.h"
#include "underheel/base/array.h"
#include "underheel/script/script.h"

enum { MOST_PLAYED_LINES = 4 * SOLUTION_MAX_TICKS };

typedef struct {
    const atomic_bool *is_cancelled;
    Interpreter *interpreter;
    Commands *commands;
    int tick_count;
    int update_count; // Ticks, and keys that went to a menu.
    int line_count;
    int64_t last_line; // The last that played a tick.
    SolutionResult result;
} SolutionPlay;

static bool is_cancelled_now(const SolutionPlay *play) {
    return play->is_cancelled != NULL &&
           atomic_load_explicit(play->is_cancelled, memory_order_relaxed);
}

// The first failure is the cause of the rest.
static void fail(SolutionPlay *play, const Problem *problem) {
    if (play->result.status == SOLUTION_NONE) {
        play->result = (SolutionResult){.status = SOLUTION_FAILS, .problem = *problem};
    }
}

static bool stop(SolutionPlay *play, SolutionStatus status, const char *reason) {
    if (status == SOLUTION_REFUSED || play->result.status == SOLUTION_NONE) {
        play->result.status = status;
        problem_set(&play->result.problem, play->interpreter->line_number, 0, "%s", reason);
    }
    return false;
}

// False if the solution must end here.
static bool play_update(SolutionPlay *play) {
    if (play->update_count++ == SOLUTION_MAX_TICKS) {
        return stop(
            play, SOLUTION_FAILS,
            phrase_of("it has not ended within the limit of %d ticks", SOLUTION_MAX_TICKS).text);
    }
    interpreter_advance(play->interpreter, 1);
    const World *world = interpreter_world(play->interpreter);
    if (world->run.tick == play->tick_count + 1) {
        const Commands commands = session_last_commands(play->interpreter->session);
        ARRAY_APPEND(play->commands, play->tick_count, commands);
        play->last_line = play->interpreter->line_number;
    }
    return (world->run.tick == play->tick_count && world->run.single_level) ||
           stop(play, SOLUTION_REFUSED,
                "these keys restart the level, or change the run or its pace; a solution is one "
                "play from the start");
}

// False if the solution must end here.
static bool play_line(SolutionPlay *play, Script *script) {
    Problem problem;
    const ScriptStatus status = script_step(script, play->interpreter, &problem);
    if (status == SCRIPT_NEEDS_INPUT) {
        return script_fill(script, &problem);
    }
    if (status == SCRIPT_REFUSED || status == SCRIPT_UNFINISHED) {
        play->result = (SolutionResult){.status = SOLUTION_REFUSED, .problem = problem};
        return false;
    }
    if (status == SCRIPT_FAILED) {
        fail(play, &problem);
    }
    if (play->line_count++ == MOST_PLAYED_LINES) {
        return stop(
            play, SOLUTION_REFUSED,
            phrase_of("a solution plays at most %d lines; shorten it", MOST_PLAYED_LINES).text);
    }
    bool goes_on = status != SCRIPT_ENDED;
    while (goes_on && interpreter_is_busy(play->interpreter) && !is_cancelled_now(play)) {
        goes_on = play_update(play);
    }
    return goes_on && !is_cancelled_now(play);
}

static void explain_loss(SolutionPlay *play) {
    const World *world = interpreter_world(play->interpreter);
    const Point tile = hero_tile(world->heroes);
    Problem problem;
    if (world->run.status == STATUS_DEAD) {
        problem_set(&problem, play->last_line, 0, "the hero dies at %d,%d on tick %" PRId64 " (%s)",
                    tile.x, tile.y, world->run.tick, cause_name(world->run.cause));
    } else {
        problem_set(&problem, play->last_line, 0,
                    "it ends on tick %" PRId64 " without a win, with the hero at %d,%d%s",
                    world->run.tick, tile.x, tile.y,
                    exit_is_locked(world) ? " and the exit locked" : "");
    }
    fail(play, &problem);
}

// Keys reach the menus too, so it is the commands alone that must win.
static void judge(SolutionPlay *play, const Level *level, StepList *steps) {
    if (interpreter_world(play->interpreter)->run.status != STATUS_WON) {
        explain_loss(play);
    }
    if (play->result.status != SOLUTION_NONE) {
        return;
    }
    *steps = solution_steps(play->commands, play->tick_count);
    if (solution_steps_win(level, steps)) {
        play->result.status = SOLUTION_WINS;
        return;
    }
    free(steps->steps);
    *steps = (StepList){0};
    stop(play, SOLUTION_REFUSED, "its keys win some other run; a solution plays this level");
}

SolutionResult solution_play(const Level *level, const atomic_bool *is_cancelled, StepList *steps) {
    const Solution *solution = &level->solution;
    if (solution->length == 0) {
        return (SolutionResult){.status = SOLUTION_NONE};
    }
    SolutionPlay play = {.is_cancelled = is_cancelled,
                         .interpreter = interpreter_create_for_solution(level)};
    Script *script = script_of_text((Text){solution->text, solution->length}, NULL, false);
    while (play_line(&play, script)) {
    }
    judge(&play, level, steps);
    play.result.problem.line += solution->heading_line;
    script_free(script);
    interpreter_free(play.interpreter);
    free(play.commands);
    return play.result;
}
