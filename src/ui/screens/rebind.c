// Waits for the key to give to an action.
#include <string.h>

#include "ui/menu.h"
#include "ui/session_state.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/palette.h"

// The newest key comes first, so that it is the one that hints name.
static void put_first(Key keys[KEYS_PER_ACTION], int count) {
    const Key newest = keys[count - 1];
    memmove(keys + 1, keys, (size_t)(count - 1) * sizeof *keys);
    keys[0] = newest;
}

static void bind_key(Session *session, Key key) {
    Bindings edited = session->settings.bindings;
    const Action action = session->edited_setting->action;
    const Action owner = bindings_action(&edited, key);
    if (owner != action && owner != ACTION_NONE && bindings_count(&edited, owner) == 1) {
        session_tell(session, phrase_of("'%s' is the only key for %s. Give that another first.",
                                        key_name(key).text, setting_of_action(owner)->label)
                                  .text);
        return;
    }
    if (owner == action) {
        bindings_remove(&edited, key);
    }
    if (!bindings_add(&edited, action, key)) {
        session_tell(session, "There is no room for more keys. Backspace takes one away.");
        return;
    }
    put_first(edited.keys[action], bindings_count(&edited, action));
    settings_set_keys(&session->settings, action, edited.keys[action]);
    if (owner != action && owner != ACTION_NONE) {
        session_tell(session, phrase_of("Took '%s' from %s.", key_name(key).text,
                                        setting_of_action(owner)->label)
                                  .text);
    }
    session_settings_changed(session);
}

static void input(Session *session, Keystroke stroke) {
    if (stroke.press == PRESS_REPEATED || key_name(stroke.key).text[0] == '\0') {
        return;
    }
    screen_close(session);
    if (stroke.key != KEY_CODE_ESCAPE) {
        bind_key(session, stroke.key);
    }
}

static void draw(Session *session, Canvas *canvas) {
    const Area inside =
        menu_draw_dialog(session, canvas, session->edited_setting->label, 1, "esc cancel");
    text_draw_centred(canvas, inside, "Press the new key.",
                      palette_ink(&session->appearance, INK_TEXT));
}

const Screen screen_rebind = {.input = input, .draw = draw};
