// A session in a shared run, whose ticks come from outside.

#include "ui/run_flow.h"
#include "ui/screens.h"
#include "ui/session_state.h"

Attendance session_attendance(const Session *session) {
    if (!screen_is_in_front(&session->ui, &screen_play)) {
        return ATTENDANCE_ABSENT;
    }
    return controller_awaits_key(session->ui.controller) ? ATTENDANCE_WATCHING : ATTENDANCE_PLAYING;
}

Command session_next_command(const Session *session) {
    return session_attendance(session) == ATTENDANCE_PLAYING
               ? controller_next_command(session->ui.controller)
               : BUTTON_AWAY;
}

void session_follow(Session *session, Commands commands) {
    Controller *controller = session->ui.controller;
    const bool is_away =
        (commands_get(commands, controller_hero_index(controller)) & BUTTON_AWAY) != 0;
    if (controller_follow(controller, commands)) {
        notices_tell(&session->ui.notices, NULL);
        run_flow_end(&session->ui);
    } else if (!is_away && session_attendance(session) == ATTENDANCE_PLAYING &&
               controller_count_idle_time(controller, TICK_MS)) {
        session_pause(session, "No key for a while.");
    }
}
