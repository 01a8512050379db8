#include "script/shrink/statements.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "script/cursor.h"
#include "underheel/physics/runner.h"

enum { LONGEST_REPEAT = 64, REPEAT_OWN_LINES = 2 };

void statements_drop_last(StringList *list) {
    free(list->all[--list->count]);
}

static void move_statements(StringList *to, const StringList *from, int first, int end) {
    for (int i = first; i < end; i++) {
        ARRAY_APPEND(to->all, to->count, from->all[i]);
    }
}

void statements_splice(StringList *list, int at, int count, StringList *other) {
    StringList spliced = {0};
    move_statements(&spliced, list, 0, at);
    move_statements(&spliced, other, 0, other->count);
    move_statements(&spliced, list, at + count, list->count);
    for (int i = at; i < at + count; i++) {
        free(list->all[i]);
    }
    free(list->all);
    free(other->all);
    *list = spliced;
    *other = (StringList){0};
}

typedef struct {
    int length;
    int passes;
} Repeat;

// The one that saves most lines from here, or else a single statement.
static Repeat best_repeat(const StringList *list, int at) {
    Repeat best = {.length = 1, .passes = 1};
    int most_saved = REPEAT_OWN_LINES;
    for (int length = 1; length <= LONGEST_REPEAT; length++) {
        int end = at + length;
        while (end < list->count && strcmp(list->all[end], list->all[end - length]) == 0) {
            end++;
        }
        const int passes = (end - at) / length;
        if ((passes - 1) * length > most_saved) {
            most_saved = (passes - 1) * length;
            best = (Repeat){.length = length, .passes = passes};
        }
    }
    return best;
}

void statements_write(const StringList *list, Buffer *script) {
    for (int at = 0; at < list->count;) {
        const Repeat repeat = best_repeat(list, at);
        const bool repeats = repeat.passes > 1;
        if (repeats) {
            buffer_format(script, "repeat %d\n", repeat.passes);
        }
        for (int i = at; i < at + repeat.length; i++) {
            buffer_format(script, "%s%s\n", repeats ? "    " : "", list->all[i]);
        }
        buffer_add_string(script, repeats ? "end\n" : "");
        at += repeat.length * repeat.passes;
    }
}

bool statement_starts_with(const char *statement, const char *const *verbs) {
    Text rest = text_of(statement);
    const Text word = text_take_word(&rest);
    while (*verbs != NULL && !text_is(word, *verbs)) {
        verbs++;
    }
    return *verbs != NULL;
}

bool timed_move_read(const char *statement, TimedMove *move) {
    static const char *const directions[] = {"left", "right", "up", "down", NULL};
    const bool is_direction = statement_starts_with(statement, directions);
    Cursor cursor = cursor_start(text_of(statement), NULL);
    const bool has_default = is_direction || cursor_sees(&cursor, "wait");
    if (!cursor_skip(&cursor, "hold") && !has_default && !cursor_sees(&cursor, "bot")) {
        return false;
    }
    cursor_word(&cursor);
    *move = (TimedMove){.words = {statement, (size_t)(cursor.rest.start - statement)},
                        .number = 1,
                        .ticks_each = is_direction ? RUN_TICKS_PER_TILE : 1};
    return cursor_has_more(&cursor) ? text_to_integer(cursor_rest(&cursor), &move->number)
                                    : has_default;
}

void statements_add_move(StringList *list, TimedMove move) {
    Buffer line = {0};
    buffer_format(&line, "%.*s %" PRId64, TEXT_PRINTF(move.words), move.number);
    ARRAY_APPEND(list->all, list->count, line.bytes);
}
