// The lines that print.
#include "script/feat_list.h"
#include "script/state.h"
#include "script/verbs.h"
#include "underheel/store/recording.h"

// It has no menus, and no keys to hint at.
static void draw_companion(Interpreter *interpreter, ScreenFormat format, Canvas *canvas) {
    const Viewpoint viewpoint = viewpoint_of(interpreter_world(interpreter), format.hero_index);
    const Appearance appearance =
        appearance_within(session_settings(interpreter->session)->appearance, format.capabilities);
    Scene *scene = companion_scenes_get(&interpreter->companion_scenes, viewpoint);
    scene_draw(scene, viewpoint, &appearance, &(SceneExtras){0}, canvas);
}

void interpreter_write_screen(Interpreter *interpreter, ScreenFormat format) {
    Canvas *canvas = &interpreter->canvas;
    if (canvas->columns != format.columns || canvas->rows != format.rows) {
        canvas_resize(canvas, format.columns, format.rows);
    }
    if (format.hero_index > 0) {
        draw_companion(interpreter, format, canvas);
    } else {
        interpreter_draw(interpreter, format.capabilities, (Appearance){0}, canvas);
    }
    (format.prints_colours ? canvas_write_coloured_text : canvas_write_text)(canvas,
                                                                             &interpreter->output);
}

bool verb_screen(Interpreter *interpreter, Cursor *cursor) {
    ScreenFormat format;
    if (!screen_format_take(cursor, interpreter_world(interpreter)->hero_count, &format)) {
        return false;
    }
    if (cursor_word(cursor).length > 0) {
        return problem_set(cursor->problem, 0, 0,
                           "'screen' takes a size such as 160x48, then 'ascii', 'unicode' or "
                           "'colour'; each may be left out");
    }
    interpreter_write_screen(interpreter, format);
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
    const World *world = interpreter_world(interpreter);
    int hero_index = 0;
    if (!named_hero_take(cursor, world->hero_count, &hero_index) || !cursor_end(cursor)) {
        return false;
    }
    observer_add_line(&interpreter->observer, viewpoint_of(world, hero_index),
                      &interpreter->output);
    return true;
}

bool verb_save(Interpreter *interpreter, Cursor *cursor) {
    if (!cursor_end(cursor)) {
        return false;
    }
    recording_add_snapshot(&interpreter->output, interpreter_world(interpreter),
                           interpreter->request.plan.pack);
    return true;
}

static bool print_feats(Interpreter *interpreter, Cursor *cursor) {
    if (!cursor_end(cursor)) {
        return false;
    }
    feat_list_write(interpreter, &interpreter->output);
    buffer_add_string(&interpreter->output, "\n");
    return true;
}

bool verb_print(Interpreter *interpreter, Cursor *cursor) {
    const Text path = cursor_word(cursor);
    if (feat_list_is_named(path)) {
        return print_feats(interpreter, cursor);
    }
    StatePlace place;
    return state_find(interpreter_world(interpreter), path, &place, cursor->problem) ==
               STATE_FOUND &&
           print_place(interpreter, cursor, place);
}
