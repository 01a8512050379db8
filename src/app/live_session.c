// A player's session as a client of the live loop.
#include "underheel/app/live.h"

static int beat_ms(void *session) {
    return session_beat_ms(session);
}

static void beat(void *session) {
    session_beat(session);
}

static void take_input(void *session, Input input, int64_t now_ms) {
    session_input(session, input, now_ms);
}

static void draw(void *session, Canvas *canvas) {
    session_draw(session, canvas);
}

static bool is_done(void *session) {
    return session_has_quit(session);
}

static void set_abilities(void *session, Abilities abilities) {
    session_set_abilities(session, abilities);
}

static void pause_play(void *session, const char *reason) {
    session_pause(session, reason);
}

LiveClient live_session_client(Session *session) {
    return (LiveClient){
        .context = session,
        .beat_ms = beat_ms,
        .beat = beat,
        .input = take_input,
        .draw = draw,
        .is_done = is_done,
        .set_abilities = set_abilities,
        .pause = pause_play,
    };
}

ExitStatus live_play(Session *session) {
    const LiveClient client = live_session_client(session);
    Problem problem;
    return live_run(&client, &problem) == LIVE_END_NO_TERMINAL ? report_problem(&problem)
                                                               : EXIT_STATUS_FINE;
}
