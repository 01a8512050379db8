// `until CONDITION [within TICKS]`, which ends a line that takes time.
#include "script/condition.h"

enum { MOST_LIMIT_WORDS = 4 }; // As in "at most 50 ticks".

typedef struct {
    Text last[MOST_LIMIT_WORDS]; // From the last one back.
    int count;                   // Of all the words.
    bool is_search;
} Words;

static Words last_words(Text text) {
    Words words = {0};
    for (Text word; (word = text_take_word(&text)).length > 0; words.count++) {
        for (int i = MOST_LIMIT_WORDS - 1; i > 0; i--) {
            words.last[i] = words.last[i - 1];
        }
        words.last[0] = word;
        words.is_search |= text_is(word, "contains") || text_is(word, "lacks");
    }
    return words;
}

// How many words before the one at `number` announce a limit.
static int announcing_words(const Words *words, int number) {
    static const char *const singles[] = {"within", "limit", "max", "timeout", "for"};
    const Text before = words->last[number + 1];
    for (int i = 0; i < COUNT_OF(singles); i++) {
        if (text_is(before, singles[i])) {
            return 1;
        }
    }
    return text_is(words->last[number + 2], "at") && text_is(before, "most") ? 2 : 0;
}

// Cuts any limit off the end of the condition.
static bool take_limit(Cursor *cursor, Task *task) {
    enum { CONDITION_WORDS = 3 };
    const Words words = last_words(cursor->rest);
    const int number = text_is(words.last[0], "ticks") || text_is(words.last[0], "tick") ? 1 : 0;
    const int first = number + announcing_words(&words, number);
    if (words.count <= CONDITION_WORDS + first) {
        return true;
    }
    // A bare number could also end an offset or a text to search for.
    int64_t ticks = 0;
    const bool is_number = text_to_integer(words.last[number], &ticks);
    const bool is_bare = first == number;
    const bool is_offset = text_has_any(words.last[number], "+-") ||
                           text_is(words.last[number + 1], "+") ||
                           text_is(words.last[number + 1], "-");
    if (is_bare ? !is_number || words.is_search || is_offset : !is_number && words.is_search) {
        return true;
    }
    cursor->rest.length = (size_t)(words.last[first].start - cursor->rest.start);
    cursor->rest = text_trim_end(cursor->rest);
    cursor->rest.length -= cursor->rest.start[cursor->rest.length - 1] == ',' ? 1 : 0;
    Cursor limit = cursor_start(words.last[number], cursor->problem);
    cursor->error_at = limit.line.start;
    task->limit_is_per_floor = false;
    return cursor_number(&limit, "the limit in ticks", 0, SCRIPT_MAX_TICKS, &task->ticks_left);
}

bool until_begin(Interpreter *interpreter, Cursor *cursor, Task *task) {
    if (!take_limit(cursor, task)) {
        return false;
    }
    buffer_clear(&interpreter->until);
    buffer_add(&interpreter->until, cursor->rest);
    Condition condition;
    const bool is_sound = condition_check(interpreter, cursor, &condition);
    buffer_clear(&interpreter->output);
    interpreter->owes_verdict = is_sound;
    task->ticks_left = is_sound && !condition.holds ? task->ticks_left : 0;
    return is_sound;
}

static bool check(Interpreter *interpreter, Condition *condition, Problem *problem) {
    Cursor cursor = cursor_start(buffer_text(&interpreter->until), problem);
    return condition_check(interpreter, &cursor, condition);
}

void until_play(Interpreter *interpreter, int64_t most_ticks) {
    for (; most_ticks > 0 && interpreter->task.play != NULL; most_ticks--) {
        interpreter->task.play(interpreter, 1);
        Condition condition;
        Problem problem;
        if (!check(interpreter, &condition, &problem) || condition.holds) {
            interpreter->task = (Task){0};
        }
    }
    buffer_clear(&interpreter->output);
}

bool interpreter_owes_verdict(const Interpreter *interpreter) {
    return interpreter->owes_verdict;
}

LineOutcome interpreter_verdict(Interpreter *interpreter, Problem *problem) {
    interpreter->owes_verdict = false;
    Condition condition;
    LineOutcome outcome = LINE_REFUSED;
    if (check(interpreter, &condition, problem)) {
        const bool is_playing = interpreter_world(interpreter)->run.status == STATUS_PLAYING;
        condition_conclude(interpreter, &condition,
                           is_playing ? "by the limit, at tick" : "before the run ended at tick",
                           problem);
        outcome = condition.holds ? LINE_ACCEPTED : LINE_FAILED;
    }
    problem->line = interpreter->line_number;
    return outcome;
}
