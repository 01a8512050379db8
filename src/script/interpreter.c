#include "underheel/script/interpreter.h"

#include <string.h>

#include "script/line_reader.h"
#include "script/verbs.h"
#include "underheel/base/memory.h"
#include "underheel/check/solution.h"

enum { NO_BREAK_SPACE = 0xA0 };

// Each button's name is a verb as well.
static const struct {
    const char *name;
    bool (*run)(Interpreter *interpreter, Cursor *cursor);
    bool is_for_solutions;
} verbs[] = {
    {.name = "wait", .run = verb_wait, .is_for_solutions = true},
    {.name = "hold", .run = verb_hold, .is_for_solutions = true},
    {.name = "keys", .run = verb_keys, .is_for_solutions = true},
    {.name = "bot", .run = verb_bot},
    {.name = "screen", .run = verb_screen},
    {.name = "state", .run = verb_state},
    {.name = "print", .run = verb_print},
    {.name = "expect", .run = verb_expect, .is_for_solutions = true},
    {.name = "rewind", .run = verb_rewind},
    {.name = "mark", .run = verb_mark},
    {.name = "give", .run = verb_give},
    {.name = "spawn", .run = verb_spawn},
    {.name = "set", .run = verb_set},
    {.name = "new", .run = verb_new},
    {.name = "level", .run = verb_level},
    {.name = "rules", .run = verb_rules},
    {.name = "snapshot", .run = verb_snapshot},
    {.name = "observe", .run = verb_observe},
    {.name = "save", .run = verb_save},
};

Interpreter *interpreter_create(const RunRequest *request, Problem *problem) {
    Interpreter *interpreter = memory_zeroed(1, sizeof *interpreter);
    interpreter->first_request = *request;
    if (!interpreter_start(interpreter, request, problem)) {
        interpreter_free(interpreter);
        return NULL;
    }
    return interpreter;
}

Interpreter *interpreter_create_for_solution(const Level *level) {
    Interpreter *interpreter = memory_zeroed(1, sizeof *interpreter);
    RunRequest request = run_request_default();
    request.plan.options = SOLUTION_RUN_OPTIONS;
    request.source.bundled_only = true;
    interpreter->first_request = request;
    interpreter->request = request;
    interpreter->request.plan.pack = pack_of_level(level);
    interpreter->is_solution = true;
    interpreter_restart(interpreter);
    return interpreter;
}

bool interpreter_allows(const Interpreter *interpreter, const char *word, Problem *problem) {
    return !interpreter->is_solution ||
           problem_set(problem, 0, 0,
                       "a solution may only press keys, wait and expect the state; remove '%s'",
                       word);
}

void interpreter_free(Interpreter *interpreter) {
    if (interpreter->session != NULL) {
        session_free(interpreter->session);
    }
    interpreter_forget_bot(interpreter);
    companion_scenes_clear(&interpreter->companion_scenes);
    pack_release(interpreter->request.plan.pack);
    observer_free(&interpreter->observer);
    marks_free(&interpreter->marks);
    canvas_free(&interpreter->canvas);
    free(interpreter->typed_keys.all);
    buffer_free(&interpreter->block.text);
    buffer_free(&interpreter->output);
    buffer_free(&interpreter->until);
    buffer_free(&interpreter->actual_value);
    free(interpreter);
}

static bool is_made_of(Text word, const char *characters) {
    for (size_t i = 0; i < word.length; i++) {
        if (strchr(characters, word.start[i]) == NULL) {
            return false;
        }
    }
    return true;
}

static bool looks_like_keystrokes(Text word) {
    return is_made_of(word, "hjklwasdHJKLWASD.efp?12346789") || text_has_any(word, "<");
}

static bool refuse_encoding(Problem *problem) {
    return problem_set(problem, 0, 0, "this is not UTF-8 text; save the script as UTF-8");
}

__attribute__((cold)) static bool refuse_verb(Text word, const Cursor *cursor) {
    Problem *problem = cursor->problem;
    if (text_is(word, "end")) {
        return problem_set(problem, 0, 0,
                           "this 'end' has no 'level', 'snapshot' or 'repeat' line before it");
    }
    if (word.start[word.length - 1] == ':' || text_is(word, "[map]")) {
        return problem_set(problem, 0, 0,
                           "this looks like a level; put it between 'level' and 'end' lines, or "
                           "name its file with --level");
    }
    if (text_has_any(word, "+")) {
        return problem_set(problem, 0, 0, "to press several buttons, write 'hold %.*s TICKS'",
                           EXCERPT_PRINTF(word));
    }
    if (looks_like_keystrokes(word)) {
        return problem_set(problem, 0, 0, "unknown command; to type these keys, write 'keys %.*s'",
                           EXCERPT_PRINTF(text_trim(cursor->line)));
    }
    Suggestion suggestion = {.typed = word};
    for (int bit = 0; bit < BUTTON_COUNT; bit++) {
        suggestion_offer(&suggestion, button_name(bit));
    }
    for (int i = 0; i < COUNT_OF(verbs); i++) {
        suggestion_offer(&suggestion, verbs[i].name);
    }
    suggestion_offer(&suggestion, "repeat");
    suggestion_offer(&suggestion, "include");
    return suggestion_refuse(&suggestion, "command", problem);
}

static bool run_command(Interpreter *interpreter, Cursor *cursor) {
    const Text word = cursor_word(cursor);
    if (word.length == 0 || word.start[0] == '#') {
        return true;
    }
    if (memchr(cursor->line.start, '\0', cursor->line.length) != NULL) {
        return refuse_encoding(cursor->problem);
    }
    for (int i = 0; i < COUNT_OF(verbs); i++) {
        if (text_is(word, verbs[i].name)) {
            return (verbs[i].is_for_solutions ||
                    interpreter_allows(interpreter, verbs[i].name, cursor->problem)) &&
                   verbs[i].run(interpreter, cursor);
        }
    }
    for (int bit = 0; bit < BUTTON_COUNT; bit++) {
        if (text_is(word, button_name(bit))) {
            return bit < DIRECTION_COUNT ? verb_direction(interpreter, cursor, (Direction)bit)
                                         : verb_press(interpreter, cursor, (Button)(1 << bit));
        }
    }
    return refuse_verb(word, cursor);
}

// In a refused line, a character that cannot be seen is the likeliest cause. Always false.
__attribute__((cold)) static bool refuse_invisible_character(Cursor *cursor) {
    for (Text rest = cursor->line; rest.length > 0;) {
        const char *start = rest.start;
        const uint32_t character = text_take_character(&rest);
        const bool is_visible = text_is_printable(character) && character != NO_BREAK_SPACE &&
                                !text_is_joiner(character);
        if (character == '\t' || is_visible) {
            continue;
        }
        cursor->error_at = start;
        if (character == 0 || character == TEXT_BAD_CHARACTER) {
            return refuse_encoding(cursor->problem);
        }
        return problem_set(cursor->problem, 0, 0,
                           "there is an invisible character here, U+%04X; %s", character,
                           character == KEY_CODE_ESCAPE
                               ? "remove any colour codes, and write keys as in 'keys l<up>'"
                               : "type the line again with plain spaces");
    }
    return false;
}

static bool run_line(Interpreter *interpreter, Cursor *cursor) {
    if (cursor->line.length > SCRIPT_MAX_LINE_BYTES) {
        return problem_set(cursor->problem, 0, 0,
                           "the line is longer than the limit of 64 KiB (%d bytes); split it",
                           SCRIPT_MAX_LINE_BYTES);
    }
    if (interpreter->block.type.verb != NULL) {
        return interpreter_continue_block(interpreter, cursor);
    }
    return run_command(interpreter, cursor) || refuse_invisible_character(cursor);
}

void interpreter_set_file(Interpreter *interpreter, const char *path) {
    interpreter->file = path;
}

void interpreter_listen(Interpreter *interpreter, const BaselineListener *listener) {
    interpreter->listener = listener;
}

LineOutcome interpreter_feed(Interpreter *interpreter, Text line, int64_t line_number,
                             Problem *problem) {
    const int64_t failures_before = interpreter->summary.failures;
    // Any line may have the mark, since scripts are joined with cat.
    Cursor cursor = cursor_start(text_without_byte_order_mark(line), problem);
    interpreter->line_number = line_number;
    interpreter->task = (Task){0};
    interpreter->owes_verdict = false;
    interpreter->output.length = 0;

    if (!run_line(interpreter, &cursor)) {
        interpreter->block.is_refused = true;
        if (problem->line == 0) {
            problem->line = line_number;
            problem->column = text_column(cursor.line, cursor.error_at);
        }
        return LINE_REFUSED;
    }
    if (interpreter->summary.failures > failures_before) {
        problem->line = line_number;
        return LINE_FAILED;
    }
    return LINE_ACCEPTED;
}

Text interpreter_output(const Interpreter *interpreter) {
    return buffer_text(&interpreter->output);
}

Text interpreter_actual_value(const Interpreter *interpreter) {
    return buffer_text(&interpreter->actual_value);
}

bool interpreter_is_busy(const Interpreter *interpreter) {
    return interpreter->task.play != NULL;
}

void interpreter_advance(Interpreter *interpreter, int64_t most_ticks) {
    if (!interpreter_is_busy(interpreter) || most_ticks <= 0) {
        return;
    }
    if (interpreter->owes_verdict) {
        until_play(interpreter, most_ticks);
    } else {
        interpreter->task.play(interpreter, most_ticks);
    }
}

bool interpreter_finish(const Interpreter *interpreter, Problem *problem) {
    const TextBlock *block = &interpreter->block;
    return block->type.verb == NULL ||
           problem_set(problem, block->line_number, 0,
                       "this '%s' is never closed; put a line 'end' after its text",
                       block->type.verb);
}

static void draw_as(Session *session, Appearance appearance, Canvas *canvas) {
    const Settings own = *session_settings(session);
    Settings shown = own;
    shown.appearance.ascii |= appearance.ascii;
    shown.appearance.less_flashing |= appearance.less_flashing;
    shown.appearance.theme =
        appearance.theme != THEME_AUTO ? appearance.theme : own.appearance.theme;
    shown.appearance.zoom = appearance.zoom != ZOOM_AUTO ? appearance.zoom : own.appearance.zoom;
    session_set_settings(session, &shown);
    session_draw(session, canvas);
    session_set_settings(session, &own);
}

void interpreter_draw(Interpreter *interpreter, Capabilities capabilities, Appearance appearance,
                      Canvas *canvas) {
    // The script's keys are never released, whatever this terminal can report.
    capabilities.reports_releases = false;
    session_set_capabilities(interpreter->session, capabilities);
    if (appearance.ascii || appearance.less_flashing || appearance.theme != THEME_AUTO ||
        appearance.zoom != ZOOM_AUTO) {
        draw_as(interpreter->session, appearance, canvas);
    } else {
        session_draw(interpreter->session, canvas);
    }
    session_set_capabilities(interpreter->session, SCRIPT_CAPABILITIES);
}

Session *interpreter_session(const Interpreter *interpreter) {
    return interpreter->session;
}

const Pack *interpreter_pack(const Interpreter *interpreter) {
    return interpreter->request.plan.pack;
}

ScriptSummary interpreter_summary(const Interpreter *interpreter) {
    return interpreter->summary;
}
