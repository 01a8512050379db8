#include "underheel/store/run_writer.h"

#include <sys/stat.h>
#include <time.h>

#include "underheel/io/file.h"
#include "underheel/store/scores.h"
#include "underheel/store/summary.h"

void run_writer_start(RunWriter *writer, const Store *store, const RunRecord *record,
                      const World *world, const Level *level) {
    *writer =
        (RunWriter){.store = store, .record = *record, .ownership = {-1}, .world = world_create()};
    writer->record.stretch = 1;
    world_copy(writer->world, world);
    recording_open(&writer->recording.pending, world, level);
}

// The same rules, and a recording that really reaches the save.
static bool can_continue_recording(const RunWriter *writer, int rules) {
    const RunRecord *record = &writer->record;
    const Path path = runs_recording_path(writer->store, record->id, record->stretch);
    struct stat status;
    return rules == RULES_NUMBER && record->recorded_bytes > 0 && stat(path.text, &status) == 0 &&
           status.st_size >= record->recorded_bytes;
}

static bool load(RunWriter *writer, int id, Problem *problem) {
    const Path folder = store_run_folder(writer->store, id);
    // A run that cannot be resumed is left untouched. One on a read-only disk plays unowned.
    const StoredRun stored = runs_peek(writer->store, id, problem);
    if (stored.state == SAVE_GOOD && stored.header.record.status == STATUS_PLAYING) {
        ownership_take(&writer->ownership, &folder, problem);
    }
    SaveHeader header = {0};
    if (!runs_load(writer->store, id, &header, writer->world, problem)) {
        return false;
    }
    if (writer->world->run.status != STATUS_PLAYING) {
        return problem_set(problem, 0, 0, "run %d is over; watch it with: underheel replay %d", id,
                           id);
    }
    writer->record = header.record;
    if (can_continue_recording(writer, header.rules)) {
        writer->recording.written_bytes = header.record.recorded_bytes;
    } else {
        writer->record.stretch++;
        recording_open_at(&writer->recording.pending, writer->world);
    }
    return true;
}

bool run_writer_resume(RunWriter *writer, const Store *store, int id, Problem *problem) {
    *writer = (RunWriter){.store = store, .ownership = {-1}, .world = world_create()};
    if (!load(writer, id, problem)) {
        run_writer_close(writer);
        return false;
    }
    return true;
}

void run_writer_step(RunWriter *writer, Command command) {
    if (writer->film == NULL) {
        writer->film = film_create(writer->world);
        writer->film_first_tick = writer->world->run.tick;
    }
    Events events;
    recording_add(&writer->recorder, &writer->recording.pending, writer->world, command);
    world_step(writer->world, command, &events);
    film_add_tick(writer->film, writer->world, &events);
}

static bool claim_folder(RunWriter *writer, Problem *problem) {
    if (writer->record.id == 0 && !runs_create(writer->store, &writer->record.id, problem)) {
        return false;
    }
    const Path folder = store_run_folder(writer->store, writer->record.id);
    return writer->ownership.lock >= 0 || ownership_take(&writer->ownership, &folder, problem);
}

static bool write_film(RunWriter *writer, bool ends, Problem *problem) {
    const RunRecord *record = &writer->record;
    const Path path =
        runs_film_path(writer->store, record->id, record->stretch, writer->film_first_tick);
    return writer->film == NULL || film_flush(writer->film, &path, ends, problem);
}

static bool write_save(RunWriter *writer, Problem *problem) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    writer->record.saved_at_ms = (int64_t)now.tv_sec * MS_PER_SECOND + now.tv_nsec / NS_PER_MS;
    writer->record.recorded_bytes =
        writer->recording.written_bytes + (int64_t)writer->recording.pending.length;
    run_record_note_world(&writer->record, writer->world);
    return runs_save(writer->store, &writer->ownership, &writer->record, writer->world, problem);
}

static bool write_ending(RunWriter *writer, Problem *problem) {
    const Path path = runs_summary_path(writer->store, writer->record.id);
    Buffer text = {0};
    summary_write(&writer->record, writer->world, film_scene(writer->film),
                  film_last_frame(writer->film), &text);
    // Saved again, so that the spare is no way back to life.
    const bool written =
        write_save(writer, problem) && file_replace(path.text, buffer_text(&text), problem);
    buffer_free(&text);
    return written;
}

bool run_writer_write(RunWriter *writer, Problem *problem) {
    if (!claim_folder(writer, problem)) {
        return false;
    }
    const bool is_over = writer->world->run.status != STATUS_PLAYING;
    const Path path = runs_recording_path(writer->store, writer->record.id, writer->record.stretch);
    recording_close_line(&writer->recorder, &writer->recording.pending, writer->world);
    // The save matters most, so it is tried whatever became of the others.
    const bool recorded =
        journal_flush(&writer->recording, &path, problem) && write_film(writer, is_over, problem);
    const bool promised = !is_over || scores_promise(writer->store, writer->record.id, problem);
    return write_save(writer, problem) && (!is_over || write_ending(writer, problem)) && recorded &&
           promised;
}

void run_writer_close(RunWriter *writer) {
    if (writer->film != NULL) {
        Problem ignored;
        if (writer->ownership.lock >= 0 && !ownership_is_lost(&writer->ownership)) {
            write_film(writer, true, &ignored);
        }
        film_free(writer->film);
    }
    ownership_release(&writer->ownership);
    buffer_free(&writer->recording.pending);
    free(writer->world);
}
