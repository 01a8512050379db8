// A session's life, and the passing of updates and frames to the screen in front.
#include "underheel/ui/session.h"

#include <string.h>

#include "ui/screens.h"
#include "ui/session_state.h"
#include "underheel/base/memory.h"

Session *session_create(const Backend *backend, const Settings *settings) {
    Session *session = memory_zeroed(1, sizeof *session);
    Ui *ui = &session->ui;
    ui->backend = *backend;
    ui->choice = backend->first_choice;
    ui->preferences.capabilities =
        (Capabilities){.has_unicode = true, .has_colour = true, .shows_sprites = true};
    ui->controller = controller_create(&ui->backend, &ui->preferences);
    session_set_settings(session, settings);
    session_show_title(session);
    return session;
}

void session_free(Session *session) {
    screen_close_all(&session->ui);
    controller_free(session->ui.controller);
    free(session);
}

void session_set_capabilities(Session *session, Capabilities capabilities) {
    // A script sets them for each frame, and they seldom change.
    Capabilities *current = &session->ui.preferences.capabilities;
    if (memcmp(current, &capabilities, sizeof capabilities) != 0) {
        *current = capabilities;
        ui_apply_preferences(&session->ui);
    }
}

const Settings *session_settings(const Session *session) {
    return &session->ui.preferences.settings;
}

void session_set_settings(Session *session, const Settings *settings) {
    session->ui.preferences.settings = *settings;
    ui_apply_preferences(&session->ui);
}

void session_show_title(Session *session) {
    screen_switch(&session->ui, &screen_title);
}

void session_show_lobby(Session *session, const Lobby *lobby) {
    lobby_screen_open(&session->ui, lobby);
}

void session_tell(Session *session, const char *notice) {
    notices_tell(&session->ui.notices, notice);
}

void session_tell_problem(Session *session, const Problem *problem) {
    notices_tell_problem(&session->ui.notices, problem);
}

void session_set_warning(Session *session, const char *warning) {
    notices_set_warning(&session->ui.notices, warning);
}

void session_set_rank_text(Session *session, const char *rank_text) {
    notices_set_rank_text(&session->ui.notices, rank_text);
}

int session_greet(Session *session, const Bulletin *bulletin) {
    Ui *ui = &session->ui;
    ui->bulletin = *bulletin;
    if (screen_is_in_front(ui, &screen_title)) {
        return bulletin->news_count;
    }
    ui->bulletin.news_count = 0;
    notices_add(&ui->notices, bulletin->message);
    int shown = 0;
    while (shown < bulletin->news_count && notices_add(&ui->notices, bulletin->news[shown])) {
        shown++;
    }
    return shown;
}

void session_open_list(Session *session, const ListSource *source) {
    sourced_list_open(&session->ui, source);
}

void session_ask(Session *session, const char *title, const char *prompt,
                 bool (*accept)(void *context, Text text, Problem *problem)) {
    const TextEntry entry = {.title = title,
                             .prompt = prompt,
                             .accept = accept,
                             .context = session->ui.backend.context,
                             .is_required = true};
    text_entry_open(&session->ui, &entry);
}

void session_ask_text(Session *session, const TextRequest *request) {
    TextEntry entry = {.title = request->title,
                       .prompt = request->prompt,
                       .accept = request->accept,
                       .context = request->context,
                       .is_long = true};
    text_copy_printable(entry.text, sizeof entry.text, request->text);
    text_entry_open(&session->ui, &entry);
}

int session_update_ms(const Session *session) {
    const ScreenStack *screens = &session->ui.screens;
    const Screen *front = &screens->all[screens->count - 1];
    return front->type->update_ms != NULL ? front->type->update_ms(front) : 0;
}

static bool is_in_live_play(const Session *session) {
    return screen_is_in_front(&session->ui, &screen_play) && session_update_ms(session) > 0;
}

void session_idle(Session *session) {
    Screen *front = screen_in_front(&session->ui);
    if (front->type == &screen_play || session_update_ms(session) > 0) {
        front->type->update(front);
    }
}

void session_update(Session *session) {
    const int update_ms = session_update_ms(session);
    if (update_ms == 0) {
        return;
    }
    Screen *front = screen_in_front(&session->ui);
    front->type->update(front);
    if (is_in_live_play(session) && controller_count_idle_time(session->ui.controller, update_ms)) {
        session_tell(session, "No key for a while, so the game waits. Any key goes on.");
    }
}

void session_pause(Session *session, const char *reason) {
    Controller *controller = session->ui.controller;
    if (controller_is_shared(controller) && screen_is_in_front(&session->ui, &screen_play) &&
        !controller_awaits_key(controller)) {
        controller_interrupt(controller);
        controller_set_awaits_key(controller, true);
        session_tell(session, reason);
    } else if (is_in_live_play(session)) {
        controller_interrupt(controller);
        screen_open(&session->ui, &screen_look);
        session_tell(session, reason);
    } else if (screen_in_front(&session->ui)->type->pause != NULL) {
        screen_in_front(&session->ui)->type->pause(screen_in_front(&session->ui));
    }
}

void session_draw(Session *session, Canvas *canvas) {
    Ui *ui = &session->ui;
    Screen *front = screen_in_front(ui);
    Screen *screen = front;
    while (screen->type->is_overlay) {
        screen--;
    }
    if (!screen->type->fills_canvas) {
        canvas_clear(canvas);
    }
    for (; screen <= front; screen++) {
        screen->type->draw(screen, canvas);
    }
    // In play the footer can best be spared, and in a menu it is needed most.
    const int warning_row = front->type == &screen_play ? canvas->rows - 1 : 0;
    notices_draw_warning(&ui->notices, &ui->preferences.appearance, canvas, warning_row);
    canvas_finish(canvas, &ui->preferences.appearance);
}

bool session_has_quit(const Session *session) {
    return session->ui.has_quit;
}
