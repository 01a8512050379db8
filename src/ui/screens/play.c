// Play: keys go to the controls, and updates or turns move the world.
#include "ui/menu.h"
#include "ui/session_state.h"

enum { TURN_TICKS = RUN_TICKS_PER_TILE };

static bool is_turn_based(const Session *session) {
    return session->settings.pace == PLAY_PACE_STEP;
}

static void update(Session *session) {
    session_step(session, controls_command(&session->controls, session_viewpoint(session)));
}

// After a hit or on a new floor, keys that were already on their way are dropped.
static void take_turn(Session *session) {
    const int hearts = session_viewpoint(session).hero->hearts;
    session->awaits_key = false;
    for (int tick = 0; tick < TURN_TICKS && !session->awaits_key; tick++) {
        update(session);
    }
    session->awaits_key |= session_viewpoint(session).hero->hearts < hearts;
}

static bool ends_wait(const Session *session, Keystroke stroke) {
    enum { SAME_BURST_MS = 20 };
    return stroke.press != PRESS_REPEATED &&
           (!is_turn_based(session) || session->keyboard.gap_ms >= SAME_BURST_MS);
}

static void move_hero(Session *session, Keystroke stroke) {
    if (session->awaits_key && session->world->run.tick > 0 && !ends_wait(session, stroke)) {
        return;
    }
    session->awaits_key = false;
    if (is_turn_based(session) && stroke.press == PRESS_AMBIGUOUS) {
        stroke.press = PRESS_FRESH;
    }
    controls_press(&session->controls, session_viewpoint(session), stroke);
    if (is_turn_based(session)) {
        take_turn(session);
    }
}

static void input(Session *session, Keystroke stroke) {
    if (action_moves_hero(stroke.action)) {
        move_hero(session, stroke);
    } else if (stroke.press == PRESS_REPEATED) {
        return;
    } else if (stroke.action == ACTION_RETRY && session->world->run.single_level) {
        run_retry(session);
    } else if (stroke.action == ACTION_HELP) {
        session->awaits_key = true;
        run_interrupt(session);
        screen_open(session, SCREEN_HELP);
    } else if (stroke.action == ACTION_QUIT) {
        session->awaits_key = true;
        run_interrupt(session);
        pause_menu_offer_quit(session);
    } else if (stroke.action == ACTION_PAUSE || stroke.key == KEY_CODE_ESCAPE) {
        run_interrupt(session);
        screen_open(session, SCREEN_LOOK);
    }
}

static void draw(Session *session, Canvas *canvas) {
    const SceneExtras extras = {.footer = session->play_footer.text, .keeps_two_hints = true};
    session_draw_scene(session, session->scene, session_viewpoint(session), extras, canvas);
}

static int update_ms(const Session *session) {
    if (session->awaits_key || session->keyboard.is_idle || is_turn_based(session)) {
        return 0;
    }
    return TICK_MS * FULL_SPEED_PERCENT / session->settings.speed_percent;
}

const Screen screen_play = {
    .input = input, .draw = draw, .update_ms = update_ms, .update = update, .fills_canvas = true};
