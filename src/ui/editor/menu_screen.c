// Every command of the editor, with its key.
#include "ui/editor/commands.h"
#include "ui/list.h"
#include "ui/menu.h"

static int count(const Screen *screen) {
    (void)screen;
    return editor_command_count;
}

static void row(const Screen *screen, int index, ListRow *row) {
    (void)screen;
    row->label = phrase_copy(editor_commands[index].label);
    row->value = phrase_copy(key_name(editor_commands[index].key).text);
}

static void detail(const Screen *screen, int index, Buffer *text) {
    (void)screen;
    buffer_add_string(text, editor_commands[index].help);
}

static void choose(Screen *screen, int index) {
    Editor *editor = editor_of(screen->ui);
    screen_close(screen->ui);
    editor_commands[index].run(editor);
}

// A command's own key works here too, so the game's letters for moving do not.
static void input(Screen *screen, Keystroke stroke) {
    Editor *editor = editor_of(screen->ui);
    if (stroke.key != ' ' && (key_is_character(stroke.key) || stroke.key == KEY_CODE_TAB)) {
        screen_close(screen->ui);
        editor_commands_input(editor, stroke);
    } else {
        list_input(screen, stroke);
    }
}

static const List list = {.title = "Editor",
                          .hints = "up/down move   enter choose   esc back",
                          .label_columns = 24,
                          .detail_rows = 2,
                          .count = count,
                          .row = row,
                          .detail = detail,
                          .choose = choose};

const ScreenType screen_editor_menu = {.input = input, .draw = list_draw, .list = &list};
