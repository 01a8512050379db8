// The level's header, its size and its solution.
#include <string.h>

#include "ui/editor/editor.h"
#include "ui/list.h"
#include "ui/menu.h"
#include "ui/screens.h"
#include "underheel/base/ascii.h"
#include "underheel/document/header.h"
#include "underheel/document/resize.h"
#include "underheel/document/sections.h"

enum {
    SIZE_ROW = HEADER_KEY_COUNT,
    SOLUTION_ROW,
    ROW_COUNT,
};

// A key with no row here is explained by the values that it takes.
static const struct {
    const char *help;
    const char *unless_given;
} keys[HEADER_KEY_COUNT] = {
    [HEADER_KEY_NAME] = {.help = "What lists and tables call it."},
    [HEADER_KEY_AUTHOR] = {.help = "Who made it."},
    [HEADER_KEY_HINT] = {.help = "Shown as play starts."},
    [HEADER_KEY_VIEW] = {.help = "Corridors from the top, or a shaft from the side, with gravity.",
                         .unless_given = "top"},
    [HEADER_KEY_ZONE] = {.help = "The look. In the clockworks, doors swing by themselves.",
                         .unless_given = "cellars"},
    [HEADER_KEY_TORCH] = {.help = "The seconds until the reapers come.", .unless_given = "none"},
    [HEADER_KEY_LIGHT] = {.help = "A dark map from the top is hidden until it is explored.",
                          .unless_given = "dark"},
    [HEADER_KEY_EVENT] = {.help = "What comes over the whole level.", .unless_given = "none"},
    [HEADER_KEY_GOAL] = {.help = "What must be done before the exit opens.",
                         .unless_given = "exit"},
    [HEADER_KEY_FORK] = {.help = "A second exit, which must be within reach too."},
    [HEADER_KEY_MEDALS] = {.help = "Play then shows a clock, and a win its medal."},
};

static int count(const Screen *screen) {
    (void)screen;
    return ROW_COUNT;
}

static Text value_of(const Editor *editor, HeaderKey key) {
    const Text value = header_value(editor_text(editor), key);
    return value.length == 0 && keys[key].unless_given != NULL ? text_of(keys[key].unless_given)
                                                               : value;
}

static bool has_solution(const Editor *editor) {
    return text_trim(section_body(editor_text(editor), SECTION_SOLUTION)).length > 0;
}

static void row(const Screen *screen, int index, ListRow *row) {
    const Editor *editor = editor_of(screen->ui);
    if (index == SIZE_ROW) {
        row->label = phrase_of("size");
        row->value = phrase_of("%dx%d", editor->layers.size.x, editor->layers.size.y);
    } else if (index == SOLUTION_ROW) {
        row->label = phrase_of("solution");
        row->value = phrase_copy(has_solution(editor) ? "stored" : "none");
    } else {
        const bool turns = header_key_types[index].choices != NULL;
        row->label = phrase_copy(header_key_types[index].name);
        row->value = phrase_of("%s%.*s%s", turns ? "< " : "",
                               TEXT_PRINTF(value_of(editor, (HeaderKey)index)), turns ? " >" : "");
    }
}

static void detail(const Screen *screen, int index, Buffer *text) {
    const Editor *editor = editor_of(screen->ui);
    if (index == SIZE_ROW) {
        buffer_add_string(text, "It grows and shrinks just inside the right and the bottom edge. "
                                "To do that anywhere else, press z on the map.");
    } else if (index == SOLUTION_ROW) {
        buffer_add_string(text, has_solution(editor)
                                    ? "Enter removes it."
                                    : "To store one, press P on the map, and win.");
    } else if (index == HEADER_KEY_EVENT && editor->level->info.event != FLOOR_EVENT_NONE) {
        buffer_add_string(text, floor_event_types[editor->level->info.event].hint);
    } else {
        buffer_format(text, "%s%sIt takes %s.", keys[index].help != NULL ? keys[index].help : "",
                      keys[index].help != NULL ? "\n" : "",
                      header_key_values((HeaderKey)index).text);
    }
}

// A choice may give the level a fault, such as a lift with no gravity, and yet be meant.
static void turn(Editor *editor, HeaderKey key, int places) {
    const Vocabulary *choices = header_key_types[key].choices;
    int chosen = choices->count - 1;
    while (chosen > 0 && !text_is_name(value_of(editor, key), choices->name_of(chosen))) {
        chosen--;
    }
    chosen = int_wrap(chosen + places, choices->count);
    Buffer text = editor_begin(editor);
    header_set(&text, key, text_of(choices->name_of(chosen)));
    editor_commit(editor, &text);
}

static bool accept_value(void *context, Text value, Problem *problem) {
    Editor *editor = context;
    Buffer text = editor_begin(editor);
    header_set(&text, (HeaderKey)editor->subject, value);
    return editor_commit_sound(editor, &text, problem);
}

static bool take_length(Text *rest, int *length) {
    size_t digits = 0;
    while (digits < rest->length && ascii_is_digit(rest->start[digits])) {
        digits++;
    }
    int64_t number = 0;
    const bool is_read =
        text_to_integer((Text){rest->start, digits}, &number) && number < INT16_MAX;
    *length = is_read ? (int)number : 0;
    *rest = text_skip(*rest, digits);
    while (rest->length > 0 && strchr(" xX*,by", rest->start[0]) != NULL) {
        *rest = text_skip(*rest, 1);
    }
    return is_read;
}

static bool accept_size(void *context, Text value, Problem *problem) {
    Editor *editor = context;
    Point size;
    if (!take_length(&value, &size.x) || !take_length(&value, &size.y) || value.length > 0) {
        return problem_set(problem, 0, 0, "give the width and the height, such as 60x20");
    }
    Buffer text = editor_begin(editor);
    const bool is_resized = resize_to(&text, size, problem);
    editor_commit(editor, &text);
    return is_resized;
}

static void ask(Editor *editor, int index) {
    TextEntry entry = {.context = editor, .is_long = true};
    editor->subject = index;
    if (index == SIZE_ROW) {
        entry.title = "size";
        entry.prompt = "The width and the height in tiles, such as 60x20.";
        entry.accept = accept_size;
    } else {
        entry.title = header_key_types[index].name;
        entry.prompt = header_key_types[index].form;
        entry.accept = accept_value;
        editor_copy_line(entry.text, sizeof entry.text,
                         header_value(editor_text(editor), (HeaderKey)index));
    }
    text_entry_open(editor->ui, &entry);
}

static bool has_choices(int index) {
    return index < HEADER_KEY_COUNT && header_key_types[index].choices != NULL;
}

static void choose(Screen *screen, int index) {
    Editor *editor = editor_of(screen->ui);
    if (has_choices(index)) {
        turn(editor, (HeaderKey)index, 1);
    } else if (index == SOLUTION_ROW) {
        Buffer text = editor_begin(editor);
        section_replace(&text, SECTION_SOLUTION, text_of(""));
        editor_commit(editor, &text);
    } else {
        ask(editor, index);
    }
}

static void input(Screen *screen, Keystroke stroke) {
    if (menu_across(stroke) != 0 && has_choices(screen->selected)) {
        turn(editor_of(screen->ui), (HeaderKey)screen->selected, menu_across(stroke));
    } else {
        list_input(screen, stroke);
    }
}

static const List list = {.title = "Header",
                          .hints = "up/down move   left/right turn   enter change   esc back",
                          .label_columns = 12,
                          .detail_rows = 3,
                          .count = count,
                          .row = row,
                          .detail = detail,
                          .choose = choose};

const ScreenType screen_editor_header = {.input = input, .draw = list_draw, .list = &list};
