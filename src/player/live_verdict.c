#include "player/live_verdict.h"

#include <string.h>

#include "underheel/base/hash.h"
#include "underheel/level/level_text.h"
#include "underheel/script/level_verdict.h"

static const char LABEL[] = "level";

// What `check` would print, less its label and its picture, and less advice about its options.
static Phrase words_of(const CheckResult *result, int *line_count) {
    Buffer report = {0};
    Buffer words = {0};
    check_result_describe(result, LABEL, &report);
    for (Text rest = buffer_text(&report), line, label; text_take_line(&rest, &line);) {
        if (!text_take_part(&line, ':', &label) || !text_is(label, LABEL)) {
            continue;
        }
        line = text_skip(line, strspn(line.start, "0123456789:")); // A line's number.
        const char *option = strstr(line.start, " --");
        if (option != NULL && option < line.start + line.length) {
            text_take_part(&(Text){line.start, line.length}, ';', &line);
        }
        buffer_format(&words, "%s%.*s", (*line_count)++ > 0 ? "; " : "",
                      TEXT_PRINTF(text_trim(line)));
    }
    const Phrase phrase = phrase_of(
        "%s%s", buffer_text(&words).start,
        result->proof.verdict == VERDICT_UNDECIDED ? ". Your own win, with P, can prove it" : "");
    buffer_free(&words);
    buffer_free(&report);
    return phrase;
}

static EditorVerdict verdict_of(CheckResult *result) {
    const Grid *grid = &result->level->grid;
    int line_count = 0;
    EditorVerdict verdict = {.words = words_of(result, &line_count),
                             .size = {grid->width, grid->height},
                             .cell_reach = result->proof.cell_reach};
    result->proof.cell_reach = NULL;
    if (result->solution.status == SOLUTION_REFUSED) {
        verdict.words =
            phrase_of("Fault on line %d, in the solution: %s", (int)result->solution.problem.line,
                      result->solution.problem.message);
        verdict.ink = INK_DANGER;
    } else if (check_result_is_ok(result)) {
        verdict.ink = line_count > 1 ? INK_WARNING : INK_GOOD;
    } else {
        verdict.ink = result->proof.verdict == VERDICT_UNDECIDED ? INK_WARNING : INK_DANGER;
    }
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
