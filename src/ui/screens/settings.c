// The settings, a row each. A change takes effect at once.
#include "ui/list.h"
#include "ui/menu.h"
#include "ui/session_state.h"

static int count(const Session *session) {
    (void)session;
    return setting_count;
}

static bool is_fixed(const Session *session, const Setting *setting) {
    return setting->kind == SETTING_TEXT && session->backend.name_is_fixed;
}

static void row(const Session *session, int index, ListRow *row) {
    const Setting *setting = &setting_table[index];
    char value[SETTING_TEXT_SIZE];
    setting_read(setting, &session->settings, value);
    row->label = phrase_of("%s%s", setting->kind == SETTING_KEYS ? "  " : "", setting->label);
    row->value =
        phrase_of(setting->get != NULL ? "< %s >" : "  %s", value[0] != '\0' ? value : "(none)");
}

static void detail(const Session *session, int index, Buffer *text) {
    const Setting *setting = &setting_table[index];
    buffer_add_string(text, is_fixed(session, setting)
                                ? "Your name on this server. It cannot be changed."
                                : setting->help);
    if (setting->kind == SETTING_KEYS) {
        buffer_add_string(text, "\nEnter adds a key. Backspace takes the last one away.");
    }
}

static bool accept_text(void *context, Text text, Problem *problem) {
    Session *session = context;
    if (!setting_write(session->edited_setting, &session->settings, text, problem)) {
        return false;
    }
    session_settings_changed(session);
    return true;
}

static void turn(Session *session, const Setting *setting, int places) {
    setting_turn(setting, &session->settings, places);
    session_settings_changed(session);
}

static void choose(Session *session, int index) {
    const Setting *setting = &setting_table[index];
    session->edited_setting = setting;
    if (is_fixed(session, setting)) {
        return;
    }
    if (setting->kind == SETTING_TEXT) {
        session->entry = (Entry){.title = setting->label,
                                 .prompt = setting->help,
                                 .accept = accept_text,
                                 .context = session};
        setting_read(setting, &session->settings, session->entry.text);
        screen_open(session, SCREEN_ENTRY);
    } else if (setting->kind == SETTING_KEYS) {
        screen_open(session, SCREEN_REBIND);
    } else {
        turn(session, setting, 1);
    }
}

static void remove_last_key(Session *session, Action action) {
    Bindings edited = session->settings.bindings;
    const int keys = bindings_count(&edited, action);
    if (keys <= 1) {
        session_tell(session, "Every action needs a key. Add another first.");
        return;
    }
    bindings_remove(&edited, edited.keys[action][keys - 1]);
    settings_set_keys(&session->settings, action, edited.keys[action]);
    session_settings_changed(session);
}

static void input(Session *session, Keystroke stroke) {
    const Setting *setting = &setting_table[screen_in_front(session)->selected];
    const bool erases = stroke.key == KEY_CODE_BACKSPACE || stroke.key == KEY_CODE_DELETE;
    if (erases && setting->kind == SETTING_KEYS) {
        remove_last_key(session, setting->action);
    } else if (menu_across(stroke) != 0 && setting->get != NULL) {
        turn(session, setting, menu_across(stroke));
    } else {
        list_input(session, stroke);
    }
}

static const List list = {
    .title = "Settings",
    .hints = "up/down move   left/right change   enter edit   esc back",
    .label_columns = 18,
    .detail_rows = 2,
    .count = count,
    .row = row,
    .detail = detail,
    .choose = choose,
};

const Screen screen_settings = {.input = input, .draw = list_draw, .list = &list};
