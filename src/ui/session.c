// A session's life, its settings, and the passing of updates and frames to the front screen.
#include "underheel/ui/session.h"

#include "ui/session_state.h"
#include "underheel/base/memory.h"

enum { IDLE_MS = 6000, IDLE_WITH_KEY_DOWN_MS = 12000 };

static const Screen *front(const Session *session) {
    return screen_of(session->screens[session->screen_count - 1].id);
}

static Steering steering_in_force(const Session *session) {
    if (session->settings.pace == PLAY_PACE_STEP) {
        return STEERING_STEP;
    }
    const bool holds = session->capabilities.reports_releases && !session->settings.always_latch;
    return holds ? STEERING_HOLD : STEERING_LATCH;
}

static Phrase play_footer_of(const Session *session) {
    const Bindings *keys = &session->settings.bindings;
    const KeyName *names = session->main_keys;
    bool has_arrows = true;
    for (Action action = 0; action_is_direction(action); action++) {
        has_arrows &= bindings_action(keys, KEY_CODE_LEFT + action) == action;
    }
    const Phrase ways =
        has_arrows ? phrase_of("arrows")
                   : phrase_of("%s/%s/%s/%s", names[ACTION_UP].text, names[ACTION_LEFT].text,
                               names[ACTION_DOWN].text, names[ACTION_RIGHT].text);
    const bool steps = session->settings.pace == PLAY_PACE_STEP;
    return phrase_of("%s %s   %s %s   %s jump   %s door   %s item   %s pause   %s help", ways.text,
                     steps ? "step" : "run", names[ACTION_STOP].text, steps ? "wait" : "stop",
                     names[ACTION_JUMP].text, names[ACTION_ACT].text, names[ACTION_USE].text,
                     names[ACTION_PAUSE].text, names[ACTION_HELP].text);
}

Appearance appearance_within(Appearance appearance, Capabilities capabilities) {
    appearance.ascii |= !capabilities.has_unicode;
    appearance.monochrome |= !capabilities.has_colour;
    if (appearance.theme == THEME_AUTO && capabilities.suits_light_theme) {
        appearance.theme = THEME_LIGHT;
    }
    return appearance;
}

static void apply_capabilities(Session *session) {
    session->appearance = appearance_within(session->settings.appearance, session->capabilities);
    if (session->controls.steering != steering_in_force(session)) {
        session->controls = (Controls){.steering = steering_in_force(session)};
    }
}

static void apply_settings(Session *session) {
    apply_capabilities(session);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        session->main_keys[action] = bindings_main_key(&session->settings.bindings, action);
    }
    session->play_footer = play_footer_of(session);
}

Session *session_create(const Backend *backend, const Settings *settings) {
    Session *session = memory_zeroed(1, sizeof *session);
    session->backend = *backend;
    session->capabilities = (Capabilities){.has_unicode = true, .has_colour = true};
    session->world = world_create();
    session->scene = scene_create();
    session_set_settings(session, settings);
    screen_switch(session, SCREEN_TITLE);
    return session;
}

void session_free(Session *session) {
    show_close(&session->show);
    timeline_clear(&session->recent);
    scene_free(session->scene);
    free(session->world);
    free(session->level);
    free(session);
}

void session_set_capabilities(Session *session, Capabilities capabilities) {
    session->capabilities = capabilities;
    apply_capabilities(session);
}

const Settings *session_settings(const Session *session) {
    return &session->settings;
}

void session_set_settings(Session *session, const Settings *settings) {
    session->settings = *settings;
    apply_settings(session);
}

void session_settings_changed(Session *session) {
    apply_settings(session);
    if (session->backend.settings_changed != NULL) {
        session->backend.settings_changed(session->backend.context, &session->settings);
    }
}

void session_idle(Session *session) {
    if (front(session) == &screen_play || session_update_ms(session) > 0) {
        front(session)->update(session);
    }
}

int session_update_ms(const Session *session) {
    return front(session)->update_ms != NULL ? front(session)->update_ms(session) : 0;
}

// tmux, screen and mosh answer probes themselves, so behind them only keys show that a link lives.
static void wait_if_idle(Session *session, int update_ms) {
    Keyboard *keyboard = &session->keyboard;
    if (front(session) != &screen_play || session_update_ms(session) == 0) {
        return;
    }
    // A held key repeats, until another is tapped. From then on it is down in silence.
    const bool is_held_silently = keyboard->was_release && session->controls.held != 0;
    keyboard->quiet_ms += update_ms;
    if (keyboard->quiet_ms >= (is_held_silently ? IDLE_WITH_KEY_DOWN_MS : IDLE_MS)) {
        keyboard->is_idle = true;
        run_interrupt(session);
        session_tell(session, "No key for a while, so the game waits. Any key goes on.");
    }
}

void session_update(Session *session) {
    const int update_ms = session_update_ms(session);
    if (update_ms > 0) {
        front(session)->update(session);
        wait_if_idle(session, update_ms);
    }
}

void session_pause(Session *session, const char *reason) {
    if (front(session) == &screen_play && session_update_ms(session) > 0) {
        run_interrupt(session);
        screen_open(session, SCREEN_LOOK);
        session_tell(session, reason);
    }
}

void session_draw(Session *session, Canvas *canvas) {
    int first = session->screen_count - 1;
    while (screen_of(session->screens[first].id)->is_overlay) {
        first--;
    }
    if (!screen_of(session->screens[first].id)->fills_canvas) {
        canvas_clear(canvas);
    }
    // Each screen draws as if it were in front.
    const int count = session->screen_count;
    for (int shown = first + 1; shown <= count; shown++) {
        session->screen_count = shown;
        front(session)->draw(session, canvas);
    }
    if (session->warning[0] != '\0') {
        session_draw_warning(session, canvas);
    }
    canvas_finish(canvas, &session->appearance);
}

bool session_has_quit(const Session *session) {
    return session->has_quit;
}
