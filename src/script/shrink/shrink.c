// Delta debugging: each pass tries small changes from first line to last, until none helps.
#include <string.h>

#include "script/cursor.h"
#include "script/shrink/floors.h"
#include "underheel/script/shrink.h"

static const char *statement_at(const ShrinkTrial *trial, int offset) {
    return trial->list.all[trial->at + offset];
}

// From `at` on, without the one that fails.
static int statements_left(const ShrinkTrial *trial) {
    return trial->list.count - 1 - trial->at;
}

static bool replace_with_move(ShrinkTrial *trial, int count, TimedMove move) {
    StringList one = {0};
    statements_add_move(&one, move);
    return trial_replace(trial, count, &one);
}

// Whether playing one after the other is surely the same as one longer line.
static bool continues(TimedMove first, TimedMove second) {
    return text_equals(first.words, second.words) &&
           (first.number + second.number) * first.ticks_each <= SCRIPT_MAX_TICKS &&
           !text_has_keyword(first.words, "jump") && !text_has_keyword(first.words, "act") &&
           !text_has_keyword(first.words, "use");
}

// In one trial, since most of a recording goes this way.
static void drop_checks_and_join_moves(ShrinkTrial *trial) {
    static const char *const looking[] = {"expect",  "print", "screen", "state",
                                          "observe", "save",  "rules",  NULL};
    trial_restart(trial);
    StringList shorter = {0};
    for (int i = 0; i < statements_left(trial); i++) {
        const char *statement = statement_at(trial, i);
        TimedMove last;
        TimedMove next;
        if (shorter.count > 0 && timed_move_read(shorter.all[shorter.count - 1], &last) &&
            timed_move_read(statement, &next) && continues(last, next)) {
            next.number += last.number;
            statements_drop_last(&shorter);
            statements_add_move(&shorter, next);
        } else if (!statement_starts_with(statement, looking)) {
            string_list_add(&shorter, text_of(statement));
        }
    }
    trial_replace(trial, statements_left(trial), &shorter);
}

// Some failures need only the time to pass. Two lines may also be one, held for longer.
static bool replace_with_one_move(ShrinkTrial *trial, int count) {
    TimedMove first = {.ticks_each = 1};
    int64_t ticks = 0;
    for (int i = count - 1; i >= 0; i--) {
        if (!timed_move_read(statement_at(trial, i), &first)) {
            return false;
        }
        ticks += first.number * first.ticks_each;
    }
    first.number = ticks / first.ticks_each;
    return replace_with_move(trial, count,
                             (TimedMove){.words = text_of("wait"), .number = ticks}) ||
           (count == 2 && replace_with_move(trial, count, first));
}

static void remove_runs_of(ShrinkTrial *trial, int length) {
    for (trial_restart(trial); trial_goes_on(trial);) {
        const int count = int_min(length, statements_left(trial));
        if (!trial_replace(trial, count, &(StringList){0}) &&
            !(count > 1 && replace_with_one_move(trial, count))) {
            // Short runs overlap, since a line often goes only with its neighbour.
            for (int i = 0; i < (count > 2 ? count : 1); i++) {
                trial_advance(trial);
            }
        }
    }
}

static void lower_number(ShrinkTrial *trial) {
    TimedMove move;
    for (int64_t too_few = 0;
         timed_move_read(statement_at(trial, 0), &move) && move.number > too_few + 1;) {
        move.number = (too_few + move.number) / 2;
        too_few = replace_with_move(trial, 1, move) ? too_few : move.number;
    }
}

// The bytes in that many keys, each a character or a <name>.
static size_t key_bytes(Text keys, int count) {
    Text rest = keys;
    for (Text name; count > 0 && rest.length > 0; count--) {
        if (text_take_character(&rest) == '<') {
            text_take_part(&rest, '>', &name);
        }
    }
    return keys.length - rest.length;
}

static void remove_keys(ShrinkTrial *trial) {
    Cursor cursor = cursor_start(text_of(statement_at(trial, 0)), NULL);
    if (!cursor_skip(&cursor, "keys")) {
        return;
    }
    const size_t first = cursor.line.length - text_trim(cursor.rest).length;
    for (int count = (int)cursor.rest.length / 2; count > 0; count /= 2) {
        for (size_t at = first; at < strlen(statement_at(trial, 0)) && trial_has_time(trial);) {
            const char *line = statement_at(trial, 0);
            const size_t bytes = key_bytes(text_of(line + at), count);
            Buffer fewer = {0};
            buffer_format(&fewer, "%.*s%s", (int)at, line, line + at + bytes);
            StringList one = {0};
            string_list_add(&one, buffer_text(&fewer));
            buffer_free(&fewer);
            at += trial_replace(trial, 1, &one) ? 0 : bytes;
        }
    }
}

static void shorten_lines(ShrinkTrial *trial) {
    for (trial_restart(trial); trial_goes_on(trial); trial_advance(trial)) {
        lower_number(trial);
        remove_keys(trial);
    }
}

static void remove_lines(ShrinkTrial *trial) {
    int length = 1;
    while (length < trial->list.count) {
        length *= 2;
    }
    for (; length > 0; length /= 2) {
        remove_runs_of(trial, length);
    }
}

bool shrink_script(Script *script, const RunRequest *request, int most_seconds, Shrunk *shrunk,
                   Problem *problem) {
    ShrinkTrial trial;
    const bool fails = trial_open(&trial, script, request, most_seconds, &shrunk->failure, problem);
    if (fails) {
        drop_checks_and_join_moves(&trial);
        int64_t changes_before = 0;
        do {
            changes_before = trial.changes;
            skip_floors(&trial);
            remove_lines(&trial);
            shorten_lines(&trial);
        } while (trial.changes > changes_before && trial_has_time(&trial));
        shrunk->ran_out_of_time = !trial_has_time(&trial);
        statements_write(&trial.list, &shrunk->script);
    }
    trial_free(&trial);
    return fails;
}
