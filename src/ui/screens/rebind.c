// Waits for the key to give to an action.
#include <string.h>

#include "ui/menu.h"
#include "ui/screens.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/palette.h"

// The newest key comes first, so that it is the one that hints name.
static void put_first(Key keys[KEYS_PER_ACTION], int count) {
    const Key newest = keys[count - 1];
    memmove(keys + 1, keys, (size_t)(count - 1) * sizeof *keys);
    keys[0] = newest;
}

static void bind_key(Ui *ui, Action action, Key key) {
    Bindings edited = ui->preferences.settings.bindings;
    const Action owner = bindings_action(&edited, key);
    if (owner != action && owner != ACTION_NONE && bindings_count(&edited, owner) == 1) {
        notices_tell(&ui->notices,
                     phrase_of("'%s' is the only key for %s. Give that another first.",
                               key_name(key).text, setting_of_action(owner)->label)
                         .text);
        return;
    }
    if (owner == action) {
        bindings_remove(&edited, key);
    }
    if (!bindings_add(&edited, action, key)) {
        notices_tell(&ui->notices, "There is no room for more keys. Backspace takes one away.");
        return;
    }
    put_first(edited.keys[action], bindings_count(&edited, action));
    settings_set_keys(&ui->preferences.settings, action, edited.keys[action]);
    if (owner != action && owner != ACTION_NONE) {
        notices_tell(&ui->notices, phrase_of("Took '%s' from %s.", key_name(key).text,
                                             setting_of_action(owner)->label)
                                       .text);
    }
    ui_settings_changed(ui);
}

static void input(Screen *screen, Keystroke stroke) {
    if (stroke.press == PRESS_REPEATED || key_name(stroke.key).text[0] == '\0') {
        return;
    }
    Ui *ui = screen->ui;
    const Action action = *(const Action *)screen->state;
    screen_close(ui);
    if (stroke.key != KEY_CODE_ESCAPE) {
        bind_key(ui, action, stroke.key);
    }
}

static void draw(Screen *screen, Canvas *canvas) {
    const Action *action = screen->state;
    const Area inside =
        menu_draw_dialog(screen, canvas, setting_of_action(*action)->label, 1, "esc cancel");
    text_draw_centred(canvas, inside, "Press the new key.",
                      palette_ink(screen_appearance(screen), INK_TEXT));
}

static const ScreenType screen_rebind = {
    .state_size = sizeof(Action), .input = input, .draw = draw, .takes_text = true};

void rebind_open(Ui *ui, Action action) {
    Action *state = screen_open(ui, &screen_rebind)->state;
    *state = action;
}
