// The settings, a row each. A change takes effect at once.
#include "ui/list.h"
#include "ui/menu.h"
#include "ui/screens.h"

static int count(const Screen *screen) {
    (void)screen;
    return setting_count;
}

static bool is_fixed(const Screen *screen, const Setting *setting) {
    return setting->kind == SETTING_TEXT && screen->ui->backend.name_is_fixed;
}

static void row(const Screen *screen, int index, ListRow *row) {
    const Setting *setting = &setting_table[index];
    char value[SETTING_TEXT_SIZE];
    setting_read(setting, &screen->ui->preferences.settings, value);
    row->label = phrase_of("%s%s", setting->kind == SETTING_KEYS ? "  " : "", setting->label);
    row->value =
        phrase_of(setting->get != NULL ? "< %s >" : "  %s", value[0] != '\0' ? value : "(none)");
}

static void detail(const Screen *screen, int index, Buffer *text) {
    const Setting *setting = &setting_table[index];
    buffer_add_string(text, is_fixed(screen, setting)
                                ? "Your name on this server. It cannot be changed."
                                : setting->help);
    if (setting->kind == SETTING_KEYS) {
        buffer_add_string(text, "\nEnter adds a key. Backspace takes the last one away.");
    }
}

static bool accept_text(void *context, Text text, Problem *problem) {
    Screen *screen = context;
    if (!setting_write(&setting_table[screen->selected], &screen->ui->preferences.settings, text,
                       problem)) {
        return false;
    }
    ui_settings_changed(screen->ui);
    return true;
}

static void turn(Screen *screen, const Setting *setting, int places) {
    setting_turn(setting, &screen->ui->preferences.settings, places);
    ui_settings_changed(screen->ui);
}

static void choose(Screen *screen, int index) {
    const Setting *setting = &setting_table[index];
    if (is_fixed(screen, setting)) {
        return;
    }
    if (setting->kind == SETTING_TEXT) {
        TextEntry entry = {.title = setting->label,
                           .prompt = setting->help,
                           .accept = accept_text,
                           .context = screen};
        setting_read(setting, &screen->ui->preferences.settings, entry.text);
        text_entry_open(screen->ui, &entry);
    } else if (setting->kind == SETTING_KEYS) {
        rebind_open(screen->ui, setting->action);
    } else {
        turn(screen, setting, 1);
    }
}

static void remove_last_key(Screen *screen, Action action) {
    Bindings edited = screen->ui->preferences.settings.bindings;
    const int keys = bindings_count(&edited, action);
    if (keys <= 1) {
        notices_tell(&screen->ui->notices, "Every action needs a key. Add another first.");
        return;
    }
    bindings_remove(&edited, edited.keys[action][keys - 1]);
    settings_set_keys(&screen->ui->preferences.settings, action, edited.keys[action]);
    ui_settings_changed(screen->ui);
}

static void input(Screen *screen, Keystroke stroke) {
    const Setting *setting = &setting_table[screen->selected];
    const bool erases = stroke.key == KEY_CODE_BACKSPACE || stroke.key == KEY_CODE_DELETE;
    if (erases && setting->kind == SETTING_KEYS) {
        remove_last_key(screen, setting->action);
    } else if (menu_across(stroke) != 0 && setting->get != NULL) {
        turn(screen, setting, menu_across(stroke));
    } else {
        list_input(screen, stroke);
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

const ScreenType screen_settings = {.input = input, .draw = list_draw, .list = &list};
