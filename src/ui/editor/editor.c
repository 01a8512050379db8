#include "ui/editor/editor.h"

#include <string.h>

#include "underheel/level/level_text.h"

Editor *editor_of(const Ui *ui) {
    const Screen *screen = ui->screens.all;
    while (screen->type != &screen_editor) {
        screen++;
    }
    return screen->state;
}

Text editor_text(const Editor *editor) {
    return buffer_text(&editor->document.text);
}

bool editor_is_saved(const Editor *editor) {
    return text_equals(editor_text(editor), buffer_text(&editor->saved_text));
}

// Reads all that it can. False if there is a fault.
static bool read_level(Level *level, Text text, Problem *fault) {
    if (level_parse_dialect(level, text, &(Dialect){.refuses_comments = true}, fault)) {
        return true;
    }
    Problem ignored;
    level_parse_dialect(level, text, &(Dialect){.skips_faults = true}, &ignored);
    return false;
}

void editor_move_cursor(Editor *editor, Point tile) {
    editor->cursor_tile = tile_clamped(tile, editor->layers.size);
}

void editor_text_changed(Editor *editor) {
    const Text text = editor_text(editor);
    layers_free(&editor->layers);
    editor->layers = layers_read(text);
    editor->is_malformed = !read_level(editor->level, text, &editor->fault);
    editor->is_picture_current = false;
    editor->anchor_tile = tile_clamped(editor->anchor_tile, editor->layers.size);
    editor_move_cursor(editor, editor->cursor_tile);
    editor_update_brushes(editor);
    editor->host.changed(editor->host.context, text, editor_is_saved(editor));
}

void editor_init(Editor *editor, Ui *ui, const EditorHost *host, const EditorStart *start) {
    *editor = (Editor){.ui = ui,
                       .host = *host,
                       .ends_session = start->ends_session,
                       .level = level_create(),
                       .picture = level_picture_create(),
                       .gear = GEAR_BOMB};
    Document *document = &editor->document;
    buffer_add(&editor->saved_text, start->saved);
    if (start->saved.length == 0 && start->draft.length == 0) {
        document_write_new(start->name, VIEW_TOP, &document->text);
    } else {
        buffer_add(&document->text, start->saved.length > 0 ? start->saved : start->draft);
    }
    if (start->draft.length > 0) {
        document_change(document, start->draft, (Point){0}, false);
    }
    editor_text_changed(editor);
    layers_find_start(&editor->layers, &editor->cursor_tile);
}

void editor_free(Editor *editor) {
    document_free(&editor->document);
    buffer_free(&editor->saved_text);
    layers_free(&editor->layers);
    free(editor->level);
    level_picture_free(editor->picture);
    clipboard_free(&editor->clipboard);
}

Buffer editor_begin(const Editor *editor) {
    Buffer text = {0};
    buffer_add(&text, editor_text(editor));
    return text;
}

static bool can_take(const Editor *editor, Text text, Problem *problem) {
    return document_can_hold(text, problem) &&
           (text.length <= editor_text(editor).length ||
            editor->host.has_room(editor->host.context, text.length, problem));
}

static bool take(Editor *editor, Text text) {
    const bool continues = editor->tool == TOOL_PEN && editor->has_pen_painted;
    if (!document_change(&editor->document, text, editor->cursor_tile, continues)) {
        return false;
    }
    editor->has_pen_painted = editor->tool == TOOL_PEN;
    editor_text_changed(editor);
    return true;
}

bool editor_commit(Editor *editor, Buffer *text) {
    Problem problem;
    const bool is_allowed = can_take(editor, buffer_text(text), &problem);
    const bool has_changed = is_allowed && take(editor, buffer_text(text));
    if (!is_allowed) {
        editor_tell(editor, phrase_of("Not done: %s.", problem.message).text);
    }
    buffer_free(text);
    return has_changed;
}

// Faults are found from the top down, so one above the old fault is new.
static bool stays_sound(const Editor *editor, Text text, Problem *problem) {
    Level *level = level_create();
    const bool is_sound = read_level(level, text, problem) ||
                          (editor->is_malformed && problem->line >= editor->fault.line);
    free(level);
    return is_sound;
}

bool editor_commit_sound(Editor *editor, Buffer *text, Problem *problem) {
    const bool is_allowed = can_take(editor, buffer_text(text), problem) &&
                            stays_sound(editor, buffer_text(text), problem);
    if (is_allowed) {
        take(editor, buffer_text(text));
    }
    buffer_free(text);
    return is_allowed;
}

void editor_tell(Editor *editor, const char *notice) {
    notices_tell(&editor->ui->notices, notice);
}

void editor_choose_brush(Editor *editor, int index) {
    editor->brush_index = index;
    editor->brush = editor->brushes.all[index];
}

static bool is_same_setting(BrushSetting a, BrushSetting b) {
    return a.layer == b.layer && a.view == b.view && a.zone == b.zone &&
           a.appearance.ascii == b.appearance.ascii && a.appearance.theme == b.appearance.theme &&
           a.appearance.monochrome == b.appearance.monochrome;
}

void editor_update_brushes(Editor *editor) {
    enum { FIRST_SOLID_BRUSH = 1 }; // The one before it erases.
    const BrushSetting setting = {.layer = editor->layer,
                                  .view = editor->level->grid.view,
                                  .zone = editor->level->info.zone,
                                  .appearance = editor->ui->preferences.appearance};
    const bool has_brush = editor->brushes.count > 0;
    if (!has_brush || !is_same_setting(setting, editor->brushes.setting)) {
        brushes_list(&editor->brushes, setting);
        const int same =
            has_brush ? brushes_find_named(&editor->brushes, text_of(editor->brush.name)) : -1;
        editor_choose_brush(editor, same >= 0 ? same : FIRST_SOLID_BRUSH);
    }
}

void editor_copy_line(char *destination, size_t size, Text line) {
    const size_t length = (size_t)text_cut_length(line, size - LONGEST_CHARACTER_BYTES);
    memcpy(destination, line.start, length);
    destination[length] = '\0';
}

Text editor_line_at(Text text, size_t start) {
    Text rest = text_skip(text, start);
    Text line = rest;
    text_take_line(&rest, &line);
    return line;
}
