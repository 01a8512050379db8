#include "ui/editor/publishing.h"

#include <string.h>

#include "ui/screens.h"

static Phrase name_of(const Editor *editor) {
    if (editor->level->info.name[0] != '\0') {
        return phrase_copy(editor->level->info.name);
    }
    const char *file = editor->host.read_status(editor->host.context).file_name;
    const char *dot = strrchr(file, '.');
    return phrase_of("%.*s", (int)(dot != NULL ? (size_t)(dot - file) : strlen(file)), file);
}

static void publish(Ui *ui) {
    const Editor *editor = editor_of(ui);
    ui->backend.publish(ui->backend.context, name_of(editor).text, editor_text(editor));
}

void editor_publish(Editor *editor) {
    const Backend *backend = &editor->ui->backend;
    if (backend->publish == NULL) {
        editor_tell(editor, "Save it, and give it to a server with: ssh HOST publish < FILE");
    } else if (editor->is_malformed) {
        editor_tell(editor, phrase_of("Mend this first: %s.", editor->fault.message).text);
    } else {
        Question question;
        backend->word_publishing(backend->context, name_of(editor).text, &question);
        confirm_open(editor->ui, &question, publish);
    }
}
