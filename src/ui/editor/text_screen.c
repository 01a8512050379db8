// The level's file, line by line: for comments, and for faults that are not on the map.
#include "ui/editor/editor.h"
#include "ui/list.h"
#include "ui/screens.h"
#include "underheel/document/sections.h"

enum {
    SHOWN_BYTES = 68,
    ADD_KEY = 'n',
    DELETE_KEY = 'x',
};

typedef struct {
    uint32_t *starts; // Of each line, in bytes. One more row follows them, for a new last line.
    int count;
} LineIndex;

static void close(Screen *screen) {
    free(((LineIndex *)screen->state)->starts);
}

static void index_lines(Screen *screen) {
    LineIndex *index = screen->state;
    const Text text = editor_text(editor_of(screen->ui));
    close(screen);
    *index = (LineIndex){0};
    for (Text rest = text_without_byte_order_mark(text), line; text_take_line(&rest, &line);) {
        ARRAY_APPEND(index->starts, index->count, (uint32_t)(line.start - text.start));
    }
    screen->selected = int_clamp(screen->selected, 0, index->count);
}

static void open(Screen *screen) {
    const Editor *editor = editor_of(screen->ui);
    screen->selected = editor->is_malformed ? (int)editor->fault.line - 1 : 0;
    index_lines(screen);
}

static int count(const Screen *screen) {
    return ((const LineIndex *)screen->state)->count + 1;
}

static size_t start_of(const Screen *screen, int row) {
    const LineIndex *index = screen->state;
    return row < index->count ? index->starts[row] : editor_text(editor_of(screen->ui)).length;
}

static void row(const Screen *screen, int index, ListRow *row) {
    const Editor *editor = editor_of(screen->ui);
    const bool has_fault = editor->is_malformed && editor->fault.line == index + 1;
    row->ink = has_fault ? INK_DANGER : INK_FAINT;
    if (index + 1 < count(screen)) {
        row->label = phrase_of("%4d%s", index + 1, has_fault ? "!" : "");
        editor_copy_line(row->value.text, SHOWN_BYTES,
                         editor_line_at(editor_text(editor), start_of(screen, index)));
    }
}

static void detail(const Screen *screen, int index, Buffer *text) {
    (void)index;
    const Editor *editor = editor_of(screen->ui);
    char fault[PROBLEM_TEXT_SIZE];
    problem_describe(&editor->fault, fault);
    buffer_add_string(text,
                      editor->is_malformed
                          ? fault
                          : "Above [map] and in [things], a line that starts with # is a comment.");
}

static bool accept_new_line(void *context, Text line, Problem *problem) {
    (void)problem;
    Editor *editor = context;
    const Text old = editor_text(editor);
    const Text after = text_skip(old, (size_t)editor->subject);
    Buffer text = {0};
    buffer_add(&text, (Text){old.start, old.length - after.length});
    if (after.length == 0) {
        lines_append(&text, line, line_ending_of(old));
    } else {
        buffer_format(&text, "%.*s%s", TEXT_PRINTF(line), line_ending_of(old));
    }
    buffer_add(&text, after);
    editor_commit(editor, &text);
    return true;
}

static bool accept_changed_line(void *context, Text line, Problem *problem) {
    (void)problem;
    Editor *editor = context;
    Buffer text = editor_begin(editor);
    text_splice(&text, editor_line_at(buffer_text(&text), (size_t)editor->subject), line);
    editor_commit(editor, &text);
    return true;
}

static void ask(Screen *screen, bool is_new) {
    Editor *editor = editor_of(screen->ui);
    TextEntry entry = {.title = is_new ? "New line" : "Change the line",
                       .prompt = "Left and right move along it.",
                       .accept = is_new ? accept_new_line : accept_changed_line,
                       .context = editor,
                       .is_long = true,
                       .keeps_blanks = true};
    editor->subject = (int)start_of(screen, screen->selected);
    const Text line =
        is_new ? text_of("") : editor_line_at(editor_text(editor), (size_t)editor->subject);
    editor_copy_line(entry.text, sizeof entry.text, line);
    if (text_of(entry.text).length < line.length) {
        editor_tell(editor, "That line is too long to change here. It can only be deleted.");
    } else {
        text_entry_open(editor->ui, &entry);
    }
}

static void choose(Screen *screen, int index) {
    ask(screen, index + 1 == count(screen));
}

static void delete_line(Screen *screen) {
    Editor *editor = editor_of(screen->ui);
    Buffer text = editor_begin(editor);
    line_remove(&text, text_skip(buffer_text(&text), start_of(screen, screen->selected)));
    editor_commit(editor, &text);
    index_lines(screen);
}

static void input(Screen *screen, Keystroke stroke) {
    if (stroke.key == ADD_KEY || stroke.key == KEY_CODE_INSERT) {
        ask(screen, true);
    } else if (stroke.key == DELETE_KEY || stroke.key == KEY_CODE_DELETE) {
        delete_line(screen);
    } else {
        list_input(screen, stroke);
    }
}

static const List list = {.title = "Text",
                          .hints = "up/down move   n new line   x delete   enter change   esc back",
                          .fills_screen = true,
                          .label_columns = 6,
                          .detail_rows = 3,
                          .count = count,
                          .row = row,
                          .detail = detail,
                          .choose = choose};

const ScreenType screen_editor_text = {.state_size = sizeof(LineIndex),
                                       .open = open,
                                       .close = close,
                                       .uncover = index_lines,
                                       .input = input,
                                       .draw = list_draw,
                                       .list = &list};
