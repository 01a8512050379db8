#include "script/shrink/trial.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "script/shrink/full_paths.h"
#include "underheel/io/clock.h"

enum { MOST_STATEMENTS = 1000000 };

static int64_t now_seconds(void) {
    return clock_now_ms() / MS_PER_SECOND;
}

bool trial_has_time(const ShrinkTrial *trial) {
    return now_seconds() < trial->deadline_seconds;
}

static LineOutcome play_line(Interpreter *interpreter, Text line, int64_t number,
                             Problem *problem) {
    const LineOutcome outcome = interpreter_feed(interpreter, line, number, problem);
    interpreter_advance(interpreter, INT64_MAX);
    return interpreter_owes_verdict(interpreter) ? interpreter_verdict(interpreter, problem)
                                                 : outcome;
}

static LineOutcome play_statement(Interpreter *interpreter, const char *statement,
                                  Problem *problem) {
    LineOutcome outcome = LINE_ACCEPTED;
    for (Text rest = text_of(statement), line;
         outcome == LINE_ACCEPTED && text_take_line(&rest, &line);) {
        outcome = play_line(interpreter, line, 1, problem);
    }
    return outcome;
}

static bool play_statements(Interpreter *interpreter, const StringList *list, int first, int end) {
    Problem problem;
    while (first < end &&
           play_statement(interpreter, list->all[first], &problem) == LINE_ACCEPTED) {
        first++;
    }
    return first >= end;
}

static Text describe_failure(const ShrinkTrial *trial, const Problem *problem) {
    return trial->outcome == LINE_FAILED ? interpreter_actual_value(trial->interpreter)
                                         : text_of(problem->message);
}

// A statement is whole once the next one begins.
static void add_line(ShrinkTrial *trial, Buffer *statement, const ScriptLine *line) {
    if (line->is_in_block) {
        buffer_add_string(statement, "\n");
        buffer_add(statement, line->text);
        return;
    }
    if (statement->length > 0 && statement->bytes[0] != '#') {
        string_list_add(&trial->list, buffer_text(statement));
    }
    buffer_clear(statement);
    add_with_full_paths(statement, text_trim(text_without_byte_order_mark(line->text)), line->path);
}

static bool read_to_failure(ShrinkTrial *trial, Script *script, Buffer *statement,
                            Problem *problem) {
    while (trial->list.count < MOST_STATEMENTS) {
        ScriptLine line;
        const ScriptStatus status = script_take(script, &line, problem);
        if (status == SCRIPT_ENDED) {
            return interpreter_finish(trial->interpreter, problem) &&
                   problem_set(
                       problem, 0, 0,
                       "the script does not fail; add an 'expect' line that shows the fault");
        }
        if (status != SCRIPT_GOES_ON) {
            if (status == SCRIPT_NEEDS_INPUT && script_fill(script, problem)) {
                continue;
            }
            return false;
        }
        add_line(trial, statement, &line);
        interpreter_set_file(trial->interpreter, line.path);
        trial->outcome = play_line(trial->interpreter, line.text, line.number, problem);
        if (trial->outcome != LINE_ACCEPTED) {
            return line.path == NULL || !problem_in_file(problem, line.path);
        }
    }
    return problem_set(problem, 0, 0, "it plays over %d lines without failing, too many to shrink",
                       MOST_STATEMENTS);
}

// A diff may hold a path, which the statements give in full. So the text is taken from those.
static bool note_failure(ShrinkTrial *trial) {
    const int last = trial->list.count - 1;
    Problem problem;
    trial_restart(trial);
    if (!play_statements(trial->interpreter, &trial->list, 0, last) ||
        play_statement(trial->interpreter, trial->list.all[last], &problem) != trial->outcome) {
        return false;
    }
    buffer_add(&trial->failure_text, describe_failure(trial, &problem));
    return true;
}

bool trial_open(ShrinkTrial *trial, Script *script, const RunRequest *request, int most_seconds,
                Problem *failure, Problem *problem) {
    *trial = (ShrinkTrial){.request = request,
                           .interpreter = interpreter_create(request, problem),
                           .deadline_seconds = now_seconds() + most_seconds + 1};
    Buffer statement = {0};
    const bool fails =
        trial->interpreter != NULL && read_to_failure(trial, script, &statement, problem);
    string_list_add(&trial->list, buffer_text(&statement));
    buffer_free(&statement);
    if (fails) {
        *failure = *problem;
    }
    return fails && note_failure(trial);
}

void trial_free(ShrinkTrial *trial) {
    if (trial->interpreter != NULL) {
        interpreter_free(trial->interpreter);
    }
    string_list_free(&trial->list);
    buffer_free(&trial->failure_text);
}

void trial_restart(ShrinkTrial *trial) {
    Problem problem;
    Interpreter *fresh = interpreter_create(trial->request, &problem);
    if (fresh == NULL) { // The level's file has gone, so what has been found must do.
        trial->deadline_seconds = 0;
        return;
    }
    interpreter_free(trial->interpreter);
    trial->interpreter = fresh;
    trial->at = 0;
}

bool trial_goes_on(const ShrinkTrial *trial) {
    return trial->at < trial->list.count - 1 && trial_has_time(trial);
}

void trial_advance(ShrinkTrial *trial) {
    play_statements(trial->interpreter, &trial->list, trial->at, trial->at + 1);
    trial->at++;
}

static bool fails_the_same(const ShrinkTrial *trial, int count, const StringList *statements) {
    const StringList *list = &trial->list;
    Problem problem;
    if (!play_statements(trial->interpreter, statements, 0, statements->count) ||
        !play_statements(trial->interpreter, list, trial->at + count, list->count - 1) ||
        play_statement(trial->interpreter, list->all[list->count - 1], &problem) !=
            trial->outcome) {
        return false;
    }
    return strcmp(describe_failure(trial, &problem).start,
                  buffer_text(&trial->failure_text).start) == 0;
}

// A child process is an exact copy of the run so far, with its menus, marks and bot, and can be
// stopped if the change makes the script play on for long.
static bool try_in_child(const ShrinkTrial *trial, int count, const StringList *statements) {
    const int64_t seconds_left = trial->deadline_seconds - now_seconds();
    const pid_t child = seconds_left > 0 ? fork() : -1;
    if (child == 0) {
        alarm((unsigned)seconds_left);
        _exit(fails_the_same(trial, count, statements) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int status = 0;
    while (child > 0 && waitpid(child, &status, 0) != child) {
        if (errno != EINTR) {
            return false;
        }
    }
    return child > 0 && WIFEXITED(status) && WEXITSTATUS(status) == EXIT_SUCCESS;
}

bool trial_replace(ShrinkTrial *trial, int count, StringList *statements) {
    const bool is_kept = try_in_child(trial, count, statements);
    if (is_kept) {
        statements_splice(&trial->list, trial->at, count, statements);
        trial->changes++;
    }
    string_list_free(statements);
    return is_kept;
}
