#include "ui/editor/saving.h"

#include "ui/screens.h"

static const char *file_name(const Editor *editor) {
    return editor->host.read_status(editor->host.context).file_name;
}

static void close_editor(Editor *editor) {
    if (editor->ends_session) {
        ui_quit(editor->ui);
    } else {
        screen_close(editor->ui);
    }
}

static void note_saved(Editor *editor, Text text) {
    buffer_clear(&editor->saved_text);
    buffer_add(&editor->saved_text, text);
    editor->host.changed(editor->host.context, editor_text(editor), editor_is_saved(editor));
}

static void finish_saving(Editor *editor) {
    note_saved(editor, editor_text(editor));
    editor_tell(
        editor,
        phrase_of("Saved %s.%s", file_name(editor),
                  editor->is_malformed ? " It has a fault, so it cannot be played yet." : "")
            .text);
}

static bool accept_name(void *context, Text name, Problem *problem) {
    Editor *editor = context;
    if (!editor->host.save_as(editor->host.context, name, editor_text(editor), problem)) {
        return false;
    }
    finish_saving(editor);
    return true;
}

void editor_save_as(Editor *editor) {
    text_entry_open(editor->ui,
                    &(TextEntry){.title = "Save as",
                                 .prompt = "A name for the new file. The old one stays as it is.",
                                 .accept = accept_name,
                                 .context = editor,
                                 .is_long = true});
}

static SaveOutcome write_file(Editor *editor, bool overwrites) {
    Problem problem;
    const SaveOutcome outcome =
        editor->host.save(editor->host.context, editor_text(editor), overwrites, &problem);
    if (outcome == SAVE_DONE) {
        finish_saving(editor);
    } else if (outcome == SAVE_FAILED) {
        editor_tell(editor, phrase_of("Not saved: %s.", problem.message).text);
    }
    return outcome;
}

static void overwrite(Ui *ui) {
    write_file(editor_of(ui), true);
}

static void save_under_new_name(Ui *ui) {
    editor_save_as(editor_of(ui));
}

static void load_theirs(Ui *ui) {
    Editor *editor = editor_of(ui);
    Buffer text = {0};
    Problem problem;
    if (editor->host.read_again(editor->host.context, &text, &problem)) {
        note_saved(editor, buffer_text(&text));
        document_change(&editor->document, buffer_text(&text), editor->cursor_tile, false);
        editor_text_changed(editor);
        editor_tell(editor, "This is the file as it now is. u brings your own work back.");
    } else {
        editor_tell(editor, phrase_of("Not loaded: %s.", problem.message).text);
    }
    buffer_free(&text);
}

static bool save_or_ask(Editor *editor) {
    static const Question question = {
        .title = "The file has changed",
        .consequence = "Another program has changed it since you opened it. Nothing is saved yet."};
    static const Answer answers[] = {{.label = "Cancel"},
                                     {.label = "Save mine as...", .carry_out = save_under_new_name},
                                     {.label = "Load theirs", .carry_out = load_theirs},
                                     {.label = "Overwrite", .carry_out = overwrite}};
    const SaveOutcome outcome = write_file(editor, false);
    if (outcome == SAVE_CONFLICT) {
        confirm_open_among(editor->ui, &question, answers, COUNT_OF(answers));
    }
    return outcome == SAVE_DONE;
}

void editor_save(Editor *editor) {
    save_or_ask(editor);
}

static void save_and_leave(Ui *ui) {
    if (save_or_ask(editor_of(ui))) {
        close_editor(editor_of(ui));
    }
}

static void discard_and_leave(Ui *ui) {
    Editor *editor = editor_of(ui);
    editor->host.changed(editor->host.context, buffer_text(&editor->saved_text), true);
    close_editor(editor);
}

void editor_leave(Editor *editor) {
    static const Question question = {.title = "Save before leaving?",
                                      .consequence = "The level has changes that are not saved."};
    static const Answer answers[] = {{.label = "Keep editing"},
                                     {.label = "Save", .carry_out = save_and_leave},
                                     {.label = "Discard them", .carry_out = discard_and_leave}};
    if (editor_is_saved(editor)) {
        close_editor(editor);
    } else {
        confirm_open_among(editor->ui, &question, answers, COUNT_OF(answers))->selected = 1;
    }
}
