#include "player/live_verdict.h"

#include "underheel/base/duration.h"
#include "underheel/base/hash.h"
#include "underheel/level/level_text.h"
#include "underheel/script/level_verdict.h"

static Ink describe_success(const CheckResult *result, Buffer *words) {
    const bool has_warning = check_result_has_warning(result);
    buffer_format(words, "ok, finishable in %s%s",
                  duration_gap((int64_t)check_result_route_ticks(result) * TICK_MS).text,
                  result->solution.status == SOLUTION_WINS ? ", by its solution" : "");
    if (has_warning) {
        buffer_add_string(words, "; warning: ");
        check_result_explain_warning(result, words);
    }
    return has_warning || result->solution.status == SOLUTION_FAILS ? INK_WARNING : INK_GOOD;
}

static Ink describe_failure(const CheckResult *result, Buffer *words) {
    const bool is_undecided = result->proof.verdict == VERDICT_UNDECIDED;
    buffer_add_string(words, is_undecided ? "UNDECIDED: " : "FAILED: ");
    check_result_explain_failure(result, words);
    return is_undecided ? INK_WARNING : INK_DANGER;
}

static Ink describe(const CheckResult *result, Buffer *words) {
    const SolutionResult *solution = &result->solution;
    if (solution->status == SOLUTION_REFUSED) {
        buffer_format(words, "Fault on line %d, in the solution: %s", (int)solution->problem.line,
                      solution->problem.message);
        return INK_DANGER;
    }
    const Ink ink = check_result_is_ok(result) ? describe_success(result, words)
                                               : describe_failure(result, words);
    if (solution->status == SOLUTION_FAILS) {
        buffer_add_string(words, ". Its solution fails: win again with P, or remove it under h");
    } else if (result->proof.verdict == VERDICT_UNDECIDED) {
        buffer_add_string(words, ". Your own win, with P, can prove it");
    }
    return ink;
}

// It takes the result's reachable area.
static EditorVerdict verdict_of(CheckResult *result) {
    const Grid *grid = &result->level->grid;
    Buffer words = {0};
    const Ink ink = describe(result, &words);
    const EditorVerdict verdict = {.words = phrase_copy(words.bytes),
                                   .ink = ink,
                                   .size = {grid->width, grid->height},
                                   .cell_reach = result->proof.cell_reach};
    result->proof.cell_reach = NULL;
    buffer_free(&words);
    return verdict;
}

static void find(void *context, Text text, const atomic_bool *is_superseded) {
    LiveVerdict *verdict = context;
    Level *level = level_create();
    Problem ignored; // The editor shows it.
    const bool is_sound = level_parse(level, text, &ignored);
    free(verdict->found.cell_reach);
    verdict->found = (EditorVerdict){0};
    if (is_sound && level->grid.width * level->grid.height > verdict->most_tiles) {
        verdict->found.words = phrase_of(
            "A server checks only levels of up to %d tiles as you draw.", verdict->most_tiles);
    } else if (is_sound) {
        CheckResult result = level_verdict(level, is_superseded);
        if (!atomic_load(is_superseded)) {
            verdict->found = verdict_of(&result);
        }
        proof_free(&result.proof);
    }
    verdict->has_found = true;
    free(level);
}

void live_verdict_start(LiveVerdict *verdict, int most_tiles, int wake_fd) {
    *verdict = (LiveVerdict){.most_tiles = most_tiles};
    verdict->worker = worker_start(find, verdict, wake_fd);
}

void live_verdict_stop(LiveVerdict *verdict) {
    worker_stop(verdict->worker);
    free(verdict->found.cell_reach);
    free(verdict->shown.cell_reach);
}

void live_verdict_check(LiveVerdict *verdict, Text text) {
    const uint64_t hash = hash_text(1, text);
    if (hash != verdict->text_hash) {
        verdict->text_hash = hash;
        worker_give(verdict->worker, text);
    }
}

bool live_verdict_update(LiveVerdict *verdict) {
    if (worker_is_busy(verdict->worker)) {
        return false;
    }
    if (verdict->has_found) {
        free(verdict->shown.cell_reach);
        verdict->shown = verdict->found;
        verdict->found.cell_reach = NULL;
        verdict->has_found = false;
    }
    return true;
}
