#include "ui/screen.h"

#include <assert.h>

#include "ui/session_state.h"

static const Screen *const screens[SCREEN_COUNT] = {
    [SCREEN_TITLE] = &screen_title,
    [SCREEN_PLAY] = &screen_play,
    [SCREEN_LOOK] = &screen_look,
    [SCREEN_PAUSE_MENU] = &screen_pause_menu,
    [SCREEN_DEATH] = &screen_death,
    [SCREEN_VICTORY] = &screen_victory,
    [SCREEN_DEMO] = &screen_demo,
    [SCREEN_LEVELS] = &screen_levels,
    [SCREEN_SOURCED_LIST] = &screen_sourced_list,
    [SCREEN_BESTIARY] = &screen_bestiary,
    [SCREEN_ITEMS] = &screen_items,
    [SCREEN_LOG] = &screen_log,
    [SCREEN_HELP] = &screen_help,
    [SCREEN_SETTINGS] = &screen_settings,
    [SCREEN_REBIND] = &screen_rebind,
    [SCREEN_ENTRY] = &screen_entry,
    [SCREEN_CONFIRM] = &screen_confirm,
};

const Screen *screen_of(ScreenId id) {
    return screens[id];
}

OpenScreen *screen_in_front(Session *session) {
    return &session->screens[session->screen_count - 1];
}

void screen_open(Session *session, ScreenId id) {
    assert(session->screen_count < SCREENS_MAX_OPEN);
    session->screens[session->screen_count++] = (OpenScreen){.id = id};
    if (screens[id]->open != NULL) {
        screens[id]->open(session);
    }
}

void screen_close(Session *session) {
    assert(session->screen_count > 1);
    session->screen_count--;
}

void screen_switch(Session *session, ScreenId id) {
    show_close(&session->show);
    session->screen_count = 0;
    screen_open(session, id);
}
