// A session's run, as scripts and the backend reach it.
#include "ui/run_flow.h"
#include "ui/screens.h"
#include "ui/session_state.h"

void session_start(Session *session, const RunPlan *plan) {
    run_flow_start(&session->ui, plan, (LevelSeries){0});
}

void session_resume(Session *session, const World *world, const RunHistory *history,
                    const RunPlan *plan) {
    run_flow_resume(&session->ui, world, history, plan);
}

void session_step(Session *session, Command command) {
    session_step_party(session,
                       commands_for(controller_hero_index(session->ui.controller), command));
}

void session_step_party(Session *session, Commands commands) {
    if (controller_step(session->ui.controller, commands)) {
        run_flow_end(&session->ui);
    }
}

Commands session_last_commands(const Session *session) {
    return controller_last_commands(session->ui.controller);
}

Viewpoint session_viewpoint(const Session *session) {
    return controller_viewpoint(session->ui.controller);
}

World *session_world(Session *session) {
    return controller_edit_world(session->ui.controller);
}

RunHistory *session_history(Session *session) {
    return controller_edit_history(session->ui.controller);
}

const char *session_last_result(const Session *session) {
    return session->ui.last_result.text;
}

void session_world_changed(Session *session) {
    Ui *ui = &session->ui;
    controller_world_changed(ui->controller);
    session->keys.detector = (RepeatDetector){0};
    if (controller_world(ui->controller)->run.status != STATUS_PLAYING) {
        run_flow_end(ui);
    } else if (!screen_is_open(ui, &screen_play)) {
        screen_switch(ui, &screen_play);
    }
}
