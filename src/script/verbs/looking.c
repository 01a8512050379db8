// The lines that print.
#include "script/state.h"
#include "script/verbs.h"
#include "underheel/store/recording.h"

void interpreter_write_screen(Interpreter *interpreter, Capabilities capabilities) {
    if (interpreter->canvas.glyphs == NULL) {
        canvas_resize(&interpreter->canvas, SCREEN_COLUMNS, SCREEN_ROWS);
    }
    interpreter_draw(interpreter, capabilities, &interpreter->canvas);
    canvas_write_text(&interpreter->canvas, &interpreter->output);
}

bool verb_screen(Interpreter *interpreter, Cursor *cursor) {
    const bool has_unicode = cursor_has_more(cursor);
    if (has_unicode && !text_is(cursor_rest(cursor), "unicode")) {
        return problem_set(cursor->problem, 0, 0, "write 'screen' alone, or 'screen unicode'");
    }
    interpreter_write_screen(interpreter, (Capabilities){.has_unicode = has_unicode});
    return true;
}

static bool print_place(Interpreter *interpreter, Cursor *cursor, StatePlace place) {
    if (!cursor_end(cursor)) {
        return false;
    }
    state_write_plain(place, &interpreter->output);
    buffer_add_string(&interpreter->output, "\n");
    return true;
}

bool verb_state(Interpreter *interpreter, Cursor *cursor) {
    const StatePlace whole = {.field = state_root(), .world = interpreter_world(interpreter)};
    return print_place(interpreter, cursor, whole);
}

bool verb_observe(Interpreter *interpreter, Cursor *cursor) {
    if (!cursor_end(cursor)) {
        return false;
    }
    observer_add_line(&interpreter->observer, session_viewpoint(interpreter->session),
                      &interpreter->output);
    return true;
}

bool verb_save(Interpreter *interpreter, Cursor *cursor) {
    if (!cursor_end(cursor)) {
        return false;
    }
    recording_add_snapshot(&interpreter->output, interpreter_world(interpreter));
    return true;
}

bool verb_print(Interpreter *interpreter, Cursor *cursor) {
    StatePlace place;
    return state_find(interpreter_world(interpreter), cursor_word(cursor), &place,
                      cursor->problem) == STATE_FOUND &&
           print_place(interpreter, cursor, place);
}
