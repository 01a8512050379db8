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
    LONG_ENTRY_ROWS = 7,
    KEY_CODE_CTRL_U = 21,
};

typedef struct {
    TextEntry entry;
    size_t caret; // In bytes.
} Typing;

static size_t place_before_caret(const Typing *typing) {
    const char *text = typing->entry.text;
    size_t place = 0;
    for (Text rest = {text, typing->caret}; rest.length > 0; text_take_character(&rest)) {
        place = (size_t)(rest.start - text);
    }
    return place;
}

static size_t place_after_caret(const Typing *typing) {
    Text rest = text_of(typing->entry.text + typing->caret);
    if (rest.length > 0) {
        text_take_character(&rest);
    }
    return (size_t)(rest.start - typing->entry.text);
}

static void replace(Typing *typing, size_t from, size_t to, Text added) {
    char *text = typing->entry.text;
    memmove(text + from + added.length, text + to, strlen(text + to) + 1);
    memcpy(text + from, added.start, added.length);
    typing->caret = from + added.length;
}

static bool is_combining_mark(Key key) {
    const utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)key);
    return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

static void add_character(Typing *typing, Key key) {
    const size_t size = typing->entry.is_long ? TEXT_ENTRY_SIZE : SETTING_TEXT_SIZE;
    const bool joins = typing->caret > 0 && (is_combining_mark(key) || text_is_joiner(key));
    if ((key_is_character(key) || joins) &&
        strlen(typing->entry.text) + LONGEST_CHARACTER_BYTES < size) {
        utf8proc_uint8_t bytes[LONGEST_CHARACTER_BYTES];
        const size_t length = (size_t)utf8proc_encode_char((utf8proc_int32_t)key, bytes);
        replace(typing, typing->caret, typing->caret, (Text){(const char *)bytes, length});
    }
}

static void type_key(Typing *typing, Key key) {
    switch (key) {
    case KEY_CODE_LEFT:
        typing->caret = place_before_caret(typing);
        break;
    case KEY_CODE_RIGHT:
        typing->caret = place_after_caret(typing);
        break;
    case KEY_CODE_HOME:
        typing->caret = 0;
        break;
    case KEY_CODE_END:
        typing->caret = strlen(typing->entry.text);
        break;
    case KEY_CODE_BACKSPACE:
        replace(typing, place_before_caret(typing), typing->caret, text_of(""));
        break;
    case KEY_CODE_DELETE:
        replace(typing, typing->caret, place_after_caret(typing), text_of(""));
        break;
    case KEY_CODE_CTRL_U:
        replace(typing, 0, typing->caret, text_of(""));
        break;
    default:
        add_character(typing, key);
    }
}

// It closes first, so that whoever takes the line is free to open any screen.
static void submit(Ui *ui, TextEntry entry) {
    Problem problem;
    screen_close(ui);
    const Text typed = text_of(entry.text);
    if (!entry.accept(entry.context, entry.keeps_blanks ? typed : text_trim(typed), &problem)) {
        text_entry_open(ui, &entry);
        notices_tell(&ui->notices, problem.message);
    }
}

static void input(Screen *screen, Keystroke stroke) {
    Typing *typing = screen->state;
    const TextEntry *entry = &typing->entry;
    if (stroke.key == KEY_CODE_ESCAPE && entry->is_required) {
        ui_quit(screen->ui);
    } else if (stroke.key == KEY_CODE_ESCAPE) {
        screen_close(screen->ui);
    } else if (stroke.key == KEY_CODE_ENTER) {
        submit(screen->ui, *entry);
    } else {
        type_key(typing, stroke.key);
    }
}

// A long line slides left, so that the caret stays in sight.
static void draw_field(const Typing *typing, const Appearance *appearance, Canvas *canvas,
                       Area area) {
    const char *text = typing->entry.text;
    Buffer before = {0};
    buffer_add(&before, (Text){text, typing->caret});
    Text shown = buffer_text(&before);
    while (shown.length > 0 && text_columns_of(shown.start) >= area.columns) {
        text_take_character(&shown);
    }
    const Pen pen = palette_ink(appearance, INK_KEY);
    const Point caret = {text_draw(canvas, (Point){area.left, area.top}, shown.start, pen),
                         area.top};
    buffer_free(&before);
    canvas_place_cursor(canvas, caret);
    if (text[typing->caret] == '\0') {
        text_draw(canvas, caret, "_", palette_ink(appearance, INK_HEADING));
        return;
    }
    text_draw_clipped(canvas, caret, area.left + area.columns - caret.x, text + typing->caret, pen);
    if (area_contains(canvas_area(canvas), caret)) {
        canvas_at(canvas, caret)->pen = palette_ink(appearance, INK_SELECTED);
    }
}

static void draw(Screen *screen, Canvas *canvas) {
    const Typing *typing = screen->state;
    const TextEntry *entry = &typing->entry;
    const Appearance *appearance = screen_appearance(screen);
    Area area = menu_draw_dialog(
        screen, canvas, entry->title, entry->is_long ? LONG_ENTRY_ROWS : ENTRY_ROWS,
        entry->is_required ? "enter accept   esc quit" : "enter accept   esc cancel");
    text_draw_wrapped(canvas, area, entry->prompt, palette_ink(appearance, INK_TEXT));
    draw_field(typing, appearance, canvas,
               (Area){area.left, area.top + FIELD_ROW, area.columns, 1});
    area.top += NOTICE_ROW;
    area.rows -= NOTICE_ROW;
    text_draw_wrapped(canvas, area, screen_notice(screen), palette_ink(appearance, INK_WARNING));
}

static const ScreenType screen_text_entry = {
    .state_size = sizeof(Typing), .input = input, .draw = draw, .takes_text = true};

void text_entry_open(Ui *ui, const TextEntry *entry) {
    Typing *typing = screen_open(ui, &screen_text_entry)->state;
    *typing = (Typing){.entry = *entry, .caret = strlen(entry->text)};
}
