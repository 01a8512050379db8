#include "saving/run_spare.h"

#include <string.h>
#include <sys/stat.h>

#include "underheel/io/path.h"

static Path recording_name(const RunWriter *writer) {
    const Path path = runs_recording_path(writer->store, writer->record.id, writer->record.segment);
    return path_of("%s", path_name(path.text));
}

static Path film_name(const RunWriter *writer) {
    const RunRecord *record = &writer->record;
    const Path path =
        runs_film_path(writer->store, record->id, record->segment, writer->film_first_tick);
    return path_of("%s", writer->film != NULL ? path_name(path.text) : "");
}

void run_spare_write(RunWriter *writer, bool ends_film) {
    const SpareContents *inherited = &writer->inherited;
    const Path film = film_name(writer);
    Buffer text = {0};
    spare_add_heading(&text, writer->store, writer->record.id, buffer_text(&writer->save));
    spare_add_end(&text, recording_name(writer).text, &writer->recording);
    for (int i = 0; i < inherited->end_count; i++) {
        const FileEnd *end = &inherited->ends[i];
        if (end->journal.pending.length > 0 && strcmp(end->name, film.text) != 0) {
            spare_add_end(&text, end->name, &end->journal);
        }
    }
    if (writer->film != NULL) {
        spare_add_end(&text, film.text, film_unwritten(writer->film, ends_film));
    }
    writer->is_spare_current =
        spare_write(&writer->spare, writer->store, writer->record.id, buffer_text(&text));
    buffer_free(&text);
}

void run_spare_take(RunWriter *writer, int id) {
    if (writer->spare.ownership.lock >= 0) {
        return;
    }
    writer->spare = spare_find(writer->store, id);
    if (spare_exists(&writer->spare)) {
        Problem ignored; // It can be read all the same.
        ownership_take(&writer->spare.ownership, &writer->spare.folder, &ignored);
    }
}

bool run_spare_load(RunWriter *writer, RunRecord *record) {
    SpareContents *contents = &writer->inherited;
    Problem ignored;
    const SaveState state =
        spare_read(&writer->spare, contents)
            ? save_decode(buffer_text(&contents->save), record, writer->world, &ignored)
            : SAVE_DAMAGED;
    record->id = contents->run_id;
    if (state == SAVE_GOOD && runs_spare_is_current(writer->store, record)) {
        writer->spare.run_id = contents->run_id;
        writer->save = contents->save;
        contents->save = (Buffer){0};
        return true;
    }
    spare_contents_free(contents);
    if (state != SAVE_TOO_NEW) {
        spare_remove(&writer->spare);
    }
    return false;
}

static Path path_of_end(const RunWriter *writer, const FileEnd *end) {
    const Path folder = store_run_folder(writer->store, writer->record.id);
    return path_of("%s/%s", folder.text, end->name);
}

// A file that has lost more since cannot be made whole.
static bool file_reaches_end(const RunWriter *writer, const FileEnd *end) {
    struct stat status;
    return end->journal.written_bytes == 0 || (stat(path_of_end(writer, end).text, &status) == 0 &&
                                               status.st_size >= end->journal.written_bytes);
}

bool run_spare_continue_recording(RunWriter *writer) {
    const Path name = recording_name(writer);
    for (int i = 0; i < writer->inherited.end_count; i++) {
        FileEnd *end = &writer->inherited.ends[i];
        if (strcmp(end->name, name.text) == 0 && file_reaches_end(writer, end)) {
            writer->recording = end->journal;
            end->journal = (Journal){0};
            return true;
        }
    }
    return false;
}

bool run_spare_flush_ends(RunWriter *writer, Problem *problem) {
    for (int i = 0; i < writer->inherited.end_count; i++) {
        FileEnd *end = &writer->inherited.ends[i];
        const Path path = path_of_end(writer, end);
        if (file_reaches_end(writer, end) && !journal_flush(&end->journal, &path, problem)) {
            return false;
        }
    }
    return true;
}
