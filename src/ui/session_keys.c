// Keys, from a terminal or a script, judged and passed to the screen in front.
#include "ui/screens.h"
#include "ui/session_state.h"

static bool is_playing(const Session *session) {
    return screen_is_in_front(&session->ui, &screen_play);
}

static bool is_turn_based(const Session *session) {
    return session->ui.preferences.pace == PLAY_PACE_STEP;
}

static const char *advice_on(Session *session, Input input, Action action) {
    if (action == ACTION_NONE) {
        return key_advice_on_layout(input);
    }
    const bool should_run =
        is_playing(session) && action_is_direction(action) && !is_turn_based(session);
    return should_run && !session->keys.is_scripted
               ? key_advice_on_caps_lock(&session->keys.advisor, input)
               : NULL;
}

static void deliver(Session *session, Input input, Press press) {
    Screen *front = screen_in_front(&session->ui);
    const bool takes_text = front->type->takes_text;
    const int update_ms = int_max(session_update_ms(session), TICK_MS);
    const Keystroke stroke = {
        .key = takes_text ? input.key : key_shortcut(input),
        .physical_key = input.physical_key,
        .action = bindings_input_action(&session_settings(session)->bindings, input),
        .press = press,
        .shift = input.shift,
        .wait_ticks = (repeat_wait_ms(&session->keys.detector) + update_ms - 1) / update_ms,
        .gap_ms = session->keys.gap_ms,
        .is_scripted = session->keys.is_scripted,
    };
    const bool was_idle = controller_notice_key(session->ui.controller, false);
    if (press != PRESS_REPEATED || was_idle) {
        session_tell(session, takes_text ? NULL : advice_on(session, input, stroke.action));
    }
    front->type->input(front, stroke);
}

static Press judge_press(Session *session, Input input, int64_t now_ms) {
    if (input.kind == INPUT_REPEAT) {
        return PRESS_REPEATED;
    }
    return session->ui.preferences.capabilities.reports_releases
               ? PRESS_FRESH
               : repeat_judge(&session->keys.detector, input.key, now_ms);
}

void session_input(Session *session, Input input, int64_t now_ms) {
    if (input.kind == INPUT_RELEASE) {
        const Action action = bindings_input_action(&session_settings(session)->bindings, input);
        controller_notice_key(session->ui.controller, true);
        controller_release(session->ui.controller, action, input.physical_key);
    } else if (input.kind == INPUT_PRESS || input.kind == INPUT_REPEAT) {
        session->keys.gap_ms = now_ms - session->keys.pressed_ms;
        session->keys.pressed_ms = now_ms;
        deliver(session, input, judge_press(session, input, now_ms));
    }
}

// A script's keys are timed by the run's ticks, and the next key settles an ambiguous one.
static Press judge_typed(Session *session, Input key, const Input *next) {
    const Ui *ui = &session->ui;
    RepeatDetector *detector = &session->keys.detector;
    if (!is_playing(session) || is_turn_based(session)) {
        const bool ended =
            screen_is_in_front(ui, &screen_death) || screen_is_in_front(ui, &screen_victory);
        return ended && key.key == detector->key ? PRESS_REPEATED : PRESS_FRESH;
    }
    const int64_t now_ms = controller_world(ui->controller)->run.tick * TICK_MS;
    const bool adjacent = key.key == detector->key && now_ms - detector->at_ms == TICK_MS;
    const bool held_on = next != NULL && next->key == key.key;
    const Press press = repeat_judge(detector, key.key, now_ms);
    return adjacent || (press == PRESS_AMBIGUOUS && held_on) ? PRESS_REPEATED : PRESS_FRESH;
}

// The ticks of another plan's run are no measure of the time since an earlier key.
static void forget_earlier_plans(Session *session) {
    const int plan_number = controller_setup(session->ui.controller)->plan_number;
    if (session->keys.plan_number != plan_number) {
        session->keys.plan_number = plan_number;
        session->keys.detector = (RepeatDetector){0};
    }
}

void session_type(Session *session, Input key, const Input *next) {
    Controller *controller = session->ui.controller;
    const bool was_playing = is_playing(session);
    session->keys.is_scripted = true;
    forget_earlier_plans(session);
    controller_set_awaits_key(controller, false);
    deliver(session, key, judge_typed(session, key, next));
    if (was_playing && is_playing(session) && !controller_awaits_key(controller) &&
        !is_turn_based(session)) {
        session_idle(session);
    }
}
