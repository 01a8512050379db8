// Takes a line of text.
#include <string.h>
#include <utf8proc.h>

#include "ui/menu.h"
#include "ui/screens.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/palette.h"

enum {
    FIELD_ROW = 2,
    NOTICE_ROW = 3,
    ENTRY_ROWS = 5,
};

static void erase_last_character(char *text) {
    size_t kept = 0;
    for (Text rest = text_of(text); rest.length > 0; text_take_character(&rest)) {
        kept = (size_t)(rest.start - text);
    }
    text[kept] = '\0';
}

static bool is_combining_mark(Key key) {
    const utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)key);
    return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

static void add_character(char text[SETTING_TEXT_SIZE], Key key) {
    const size_t length = strlen(text);
    const bool joins = length > 0 && (is_combining_mark(key) || text_is_joiner(key));
    if ((key_is_character(key) || joins) && length + LONGEST_CHARACTER_BYTES < SETTING_TEXT_SIZE) {
        char *end = text + length;
        end[utf8proc_encode_char((utf8proc_int32_t)key, (utf8proc_uint8_t *)end)] = '\0';
    }
}

// It closes first, so that whoever takes the line is free to open any screen.
static void submit(Ui *ui, TextEntry entry) {
    Problem problem;
    screen_close(ui);
    if (!entry.accept(entry.context, text_trim(text_of(entry.text)), &problem)) {
        text_entry_open(ui, &entry);
        notices_tell(&ui->notices, problem.message);
    }
}

static void input(Screen *screen, Keystroke stroke) {
    TextEntry *entry = screen->state;
    if (stroke.key == KEY_CODE_ESCAPE && entry->is_required) {
        ui_quit(screen->ui);
    } else if (stroke.key == KEY_CODE_ESCAPE) {
        screen_close(screen->ui);
    } else if (stroke.key == KEY_CODE_BACKSPACE) {
        erase_last_character(entry->text);
    } else if (stroke.key == KEY_CODE_ENTER) {
        submit(screen->ui, *entry);
    } else {
        add_character(entry->text, stroke.key);
    }
}

static void draw(Screen *screen, Canvas *canvas) {
    const TextEntry *entry = screen->state;
    const Appearance *appearance = screen_appearance(screen);
    Area area = menu_draw_dialog(screen, canvas, entry->title, ENTRY_ROWS,
                                 entry->is_required ? "enter accept   esc quit"
                                                    : "enter accept   esc cancel");
    text_draw_wrapped(canvas, area, entry->prompt, palette_ink(appearance, INK_TEXT));

    // A long line slides left, so that its end stays in sight.
    Text shown = text_of(entry->text);
    while (shown.length > 0 && text_columns_of(shown.start) >= area.columns) {
        text_take_character(&shown);
    }
    Point at = {area.left, area.top + FIELD_ROW};
    at.x = text_draw(canvas, at, shown.start, palette_ink(appearance, INK_KEY));
    canvas_place_cursor(canvas, at);
    text_draw(canvas, at, "_", palette_ink(appearance, INK_HEADING));

    area.top += NOTICE_ROW;
    area.rows -= NOTICE_ROW;
    text_draw_wrapped(canvas, area, screen_notice(screen), palette_ink(appearance, INK_WARNING));
}

static const ScreenType screen_text_entry = {
    .state_size = sizeof(TextEntry), .input = input, .draw = draw, .takes_text = true};

void text_entry_open(Ui *ui, const TextEntry *entry) {
    TextEntry *state = screen_open(ui, &screen_text_entry)->state;
    *state = *entry;
}
