// Keys, from a terminal or a script, judged and passed to a session's front screen.
#include "ui/session_state.h"

static const Screen *front(Session *session) {
    return screen_of(screen_in_front(session)->id);
}

static bool takes_text(Session *session) {
    return front(session) == &screen_entry || front(session) == &screen_rebind;
}

static const char *advice_on(Session *session, Input input, Action action) {
    if (takes_text(session)) {
        return NULL;
    }
    if (action == ACTION_NONE) {
        return key_advice_on_layout(input);
    }
    const bool should_run = front(session) == &screen_play && action_is_direction(action) &&
                            session->settings.pace != PLAY_PACE_STEP;
    return should_run && !session->keyboard.scripted
               ? key_advice_on_caps_lock(&session->keyboard.advisor, input)
               : NULL;
}

static void deliver(Session *session, Input input, Press press) {
    const int update_ms = int_max(session_update_ms(session), TICK_MS);
    const Keystroke stroke = {
        .key = takes_text(session) ? input.key : key_shortcut(input),
        .place = input.place,
        .action = bindings_input_action(&session->settings.bindings, input),
        .press = press,
        .shift = input.shift,
        .wait_ticks = (repeat_wait_ms(&session->keyboard.detector) + update_ms - 1) / update_ms,
    };
    if (press != PRESS_REPEATED || session->keyboard.is_idle) {
        session_tell(session, advice_on(session, input, stroke.action));
    }
    session->keyboard.is_idle = false;
    front(session)->input(session, stroke);
}

static Press judge_press(Session *session, Input input, int64_t now_ms) {
    if (input.kind == INPUT_REPEAT) {
        return PRESS_REPEATED;
    }
    return session->capabilities.reports_releases
               ? PRESS_FRESH
               : repeat_judge(&session->keyboard.detector, input.key, now_ms);
}

void session_input(Session *session, Input input, int64_t now_ms) {
    session->keyboard.quiet_ms = 0;
    session->keyboard.was_release = input.kind == INPUT_RELEASE;
    if (input.kind == INPUT_RELEASE) {
        const Action action = bindings_input_action(&session->settings.bindings, input);
        controls_release(&session->controls, action, input.place);
    } else if (input.kind == INPUT_PRESS || input.kind == INPUT_REPEAT) {
        session->keyboard.gap_ms = now_ms - session->keyboard.now_ms;
        session->keyboard.now_ms = now_ms;
        deliver(session, input, judge_press(session, input, now_ms));
    }
}

// A script's keys are timed by the run's ticks, and the next key settles any doubt.
static Press judge_typed(Session *session, Input key, const Input *next) {
    Keyboard *keyboard = &session->keyboard;
    if (front(session) != &screen_play || session->settings.pace == PLAY_PACE_STEP) {
        const bool ended = front(session) == &screen_death || front(session) == &screen_victory;
        return ended && key.key == keyboard->detector.key ? PRESS_REPEATED : PRESS_FRESH;
    }
    const int64_t now_ms = session->world->run.tick * TICK_MS;
    const bool adjacent =
        key.key == keyboard->detector.key && now_ms - keyboard->detector.at_ms == TICK_MS;
    const bool held_on = next != NULL && next->key == key.key;
    const Press press = repeat_judge(&keyboard->detector, key.key, now_ms);
    return adjacent || (press == PRESS_AMBIGUOUS && held_on) ? PRESS_REPEATED : PRESS_FRESH;
}

void session_type(Session *session, Input key, const Input *next) {
    const bool was_playing = front(session) == &screen_play;
    session->keyboard.scripted = true;
    session->awaits_key = false;
    deliver(session, key, judge_typed(session, key, next));
    const bool took_turn = session->settings.pace == PLAY_PACE_STEP;
    if (was_playing && front(session) == &screen_play && !session->awaits_key && !took_turn) {
        session_idle(session);
    }
}
