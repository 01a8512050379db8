#include "saving/run_writer.h"

#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "saving/run_pack.h"
#include "saving/run_spare.h"
#include "saving/summary.h"
#include "underheel/io/file.h"
#include "underheel/party/copies.h"
#include "underheel/party/party.h"
#include "underheel/store/scores.h"

// Room is freed in whole blocks, and a save may grow as it gets a new floor.
enum { SLACK_BYTES = 16 << 10 };

// What can make way on a full disk, the least precious first.
typedef enum {
    RESERVE_PREVIOUS_SAVE,
    RESERVE_FILM, // Its end waits in memory, as does the recording's.
    RESERVE_RECORDING,
} Reserve;

typedef bool WriteFile(RunWriter *writer, Text contents, Problem *problem);

static RunWriter writer_for(const Store *store) {
    return (RunWriter){
        .store = store, .ownership = {-1}, .spare = SPARE_NONE, .world = world_create()};
}

void run_writer_start(RunWriter *writer, const Store *store, const RunRecord *record,
                      const World *world, const Pack *pack) {
    *writer = writer_for(store);
    writer->record = *record;
    writer->record.segment = 1;
    world_copy(writer->world, world);
    writer->pack = pack_share(pack);
    recording_open(&writer->recording.pending, world, pack);
    track_writer_open(&writer->track, store, record, world);
}

// The same rules, and a recording that really reaches the save.
static bool can_continue_recording(const RunWriter *writer, int rules) {
    const RunRecord *record = &writer->record;
    const Path path = runs_recording_path(writer->store, record->id, record->segment);
    struct stat status;
    return rules == RULES_NUMBER && record->recorded_bytes > 0 && stat(path.text, &status) == 0 &&
           status.st_size >= record->recorded_bytes;
}

static void continue_recording(RunWriter *writer, int rules) {
    const bool is_continued = rules == RULES_NUMBER && run_spare_continue_recording(writer);
    writer->pack = run_pack_read(writer);
    if (is_continued) {
        return;
    }
    if (can_continue_recording(writer, rules)) {
        writer->recording.written_bytes = writer->record.recorded_bytes;
    } else {
        writer->record.segment++;
        recording_open_at(&writer->recording.pending, writer->world, writer->pack);
    }
}

// One on a read-only disk plays unowned.
static void take_run(RunWriter *writer, int id) {
    const Path folder = store_run_folder(writer->store, id);
    Problem ignored;
    run_spare_take(writer, id); // First, as in recovery.
    ownership_take(&writer->ownership, &folder, &ignored);
    run_spare_take(writer, id); // The last owner may have left one just now.
}

static bool refuse_as_over(int id, Problem *problem) {
    return problem_set(problem, 0, 0, "run %d is over; watch it with: underheel replay %d", id, id);
}

// From the spare's save, if that is the one that was loaded.
static void load_history(RunWriter *writer) {
    if (writer->save.length > 0) {
        save_decode_history(buffer_text(&writer->save), &writer->history);
    } else {
        runs_load_history(writer->store, writer->record.id, &writer->history);
    }
    writer->history.deeds = writer->record.deeds;
}

// A run that cannot be resumed is left untouched.
static bool load(RunWriter *writer, int id, Problem *problem) {
    const StoredRun stored = runs_peek(writer->store, id, problem);
    if (stored_run_is_suspended(&stored)) {
        take_run(writer, id);
    } else if (stored.state == SAVE_GOOD) {
        return refuse_as_over(id, problem);
    }
    RunRecord record = {0};
    writer->is_saved = !run_spare_load(writer, &record);
    if (writer->is_saved && !runs_load(writer->store, id, &record, writer->world, problem)) {
        return false;
    }
    if (record.status != STATUS_PLAYING) {
        return refuse_as_over(id, problem);
    }
    writer->record = record;
    load_history(writer);
    continue_recording(writer, record.rules);
    track_writer_open(&writer->track, writer->store, &writer->record, writer->world);
    return true;
}

bool run_writer_resume(RunWriter *writer, const Store *store, int id, Problem *problem) {
    *writer = writer_for(store);
    if (!load(writer, id, problem)) {
        run_writer_close(writer);
        return false;
    }
    return true;
}

static void start_film(RunWriter *writer) {
    if (writer->film == NULL) {
        writer->film = film_create(writer->world, writer->record.party.seat);
        writer->film_first_tick = writer->world->run.tick;
    }
}

bool run_writer_recover(RunWriter *writer, const Store *store, Spare spare) {
    RunRecord record = {0};
    *writer = writer_for(store);
    writer->spare = spare;
    if (!run_spare_load(writer, &record)) {
        run_writer_close(writer);
        return false;
    }
    writer->record = record;
    load_history(writer);
    if (!run_spare_continue_recording(writer)) {
        writer->recording.written_bytes = record.recorded_bytes;
    }
    if (record.status != STATUS_PLAYING) {
        start_film(writer); // For the summary.
    }
    return true;
}

// A spare that is not this writer's is from another that plays the run unowned.
bool run_writer_is_displaced(const RunWriter *writer) {
    return ownership_is_lost(&writer->ownership) || ownership_is_lost(&writer->spare.ownership) ||
           (!spare_exists(&writer->spare) && runs_has_spare(writer->store, writer->record.id));
}

static void outdate_save(RunWriter *writer) {
    writer->is_saved = false;
    buffer_free(&writer->save);
}

void run_writer_give_up(RunWriter *writer) {
    if (writer->world->run.status == STATUS_PLAYING && !writer->is_given_up) {
        start_film(writer); // The summary shows its last frame.
        writer->is_given_up = true;
        outdate_save(writer);
    }
}

void run_writer_follow(RunWriter *writer, const Timeline *timeline) {
    World *world = writer->world;
    Recorder recorder = {0};
    Buffer lines = {0};
    bool is_in_step = true;
    start_film(writer);
    for (int tick = 0; tick < timeline->tick_count; tick++) {
        Events events;
        recording_add(&recorder, &lines, world, timeline->commands[tick]);
        if (timeline_step(timeline, tick, world, &events)) {
            film_add_tick(writer->film, world, &events);
        } else {
            film_add_jump(writer->film, world);
            is_in_step = false;
        }
        track_writer_add(&writer->track, world, &events);
    }
    recording_close_line(&recorder, &lines, world);
    if (is_in_step) {
        buffer_add(&writer->recording.pending, buffer_text(&lines));
    } else {
        // These commands do not lead to the live world, so a recording of them would not verify.
        recording_add_jump(&writer->recording.pending, world);
    }
    buffer_free(&lines);
    outdate_save(writer);
}

static bool claim_folder(RunWriter *writer, Problem *problem) {
    if (writer->record.id == 0 && !runs_create(writer->store, &writer->record.id, problem)) {
        return false;
    }
    const Path folder = store_run_folder(writer->store, writer->record.id);
    return writer->ownership.lock >= 0 || ownership_take(&writer->ownership, &folder, problem);
}

static Path recording_path(const RunWriter *writer) {
    return runs_recording_path(writer->store, writer->record.id, writer->record.segment);
}

static Path film_path(const RunWriter *writer) {
    const RunRecord *record = &writer->record;
    return runs_film_path(writer->store, record->id, record->segment, writer->film_first_tick);
}

static void use_reserve(RunWriter *writer, Reserve reserve, int64_t wanted_bytes) {
    const Path film = film_path(writer);
    const Path recording = recording_path(writer);
    if (reserve == RESERVE_PREVIOUS_SAVE) {
        unlink(runs_previous_save_path(writer->store, writer->record.id).text);
    } else if (reserve == RESERVE_FILM && writer->film != NULL) {
        film_free_disk(writer->film, &film, wanted_bytes);
    } else if (reserve == RESERVE_RECORDING) {
        journal_free_disk(&writer->recording, &recording, wanted_bytes);
    }
}

// While the disk is full, it uses each reserve in turn as far as `last`, and tries again.
static bool write_making_room(RunWriter *writer, WriteFile *write_file, Text contents, Reserve last,
                              Problem *problem) {
    for (Reserve next = RESERVE_PREVIOUS_SAVE; !write_file(writer, contents, problem); next++) {
        if (!file_lacked_room() || next > last || ownership_is_lost(&writer->ownership)) {
            return false;
        }
        const size_t wanted_bytes = contents.length + writer->recording.pending.length;
        use_reserve(writer, next, (int64_t)wanted_bytes + SLACK_BYTES);
    }
    return true;
}

static bool write_draft(RunWriter *writer, Text save, Problem *problem) {
    return runs_write_next_save(writer->store, writer->record.id, save, writer->has_committed,
                                problem);
}

static bool write_recording(RunWriter *writer, Text unused, Problem *problem) {
    (void)unused;
    const Path path = recording_path(writer);
    return journal_flush(&writer->recording, &path, problem);
}

static bool write_pending_score(RunWriter *writer, Text unused, Problem *problem) {
    (void)unused;
    writer->has_pending_score =
        writer->has_pending_score || scores_add_pending(writer->store, writer->record.id, problem);
    return writer->has_pending_score;
}

static bool write_summary(RunWriter *writer, Text summary, Problem *problem) {
    const Path path = runs_summary_path(writer->store, writer->record.id);
    return access(path.text, F_OK) == 0 || file_replace(path.text, summary, problem);
}

static bool write_film(RunWriter *writer, bool ends, Problem *problem) {
    const Path path = film_path(writer);
    return writer->film == NULL || film_flush(writer->film, &path, ends, problem);
}

static void update_record(RunWriter *writer) {
    RunRecord *record = &writer->record;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    record->saved_at_ms = (int64_t)now.tv_sec * MS_PER_SECOND + now.tv_nsec / NS_PER_MS;
    record->recorded_bytes =
        writer->recording.written_bytes + (int64_t)writer->recording.pending.length;
    run_record_note_world(record, writer->world);
    record->deeds = writer->history.deeds;
    if (writer->is_given_up) {
        record->status = STATUS_DEAD;
        text_copy_printable(record->cause, sizeof record->cause, text_of(CAUSE_GAVE_UP));
    }
}

// With no room for a second copy, a small risk from a power cut beats a save that falls behind.
static bool overwrite_save(const RunWriter *writer, Text save, Problem *problem) {
    const Path path = runs_save_path(writer->store, writer->record.id);
    return access(path.text, F_OK) == 0 && !ownership_is_lost(&writer->ownership) &&
           file_overwrite(path.text, save, problem);
}

// The draft takes its room first. But it becomes the save only after the recording and the pending
// score have been tried, so that a crash leaves no save without them.
static bool write_save(RunWriter *writer, Problem *problem) {
    const Text save = buffer_text(&writer->save);
    Problem ignored;
    if (writer->record.party.id != 0) {
        party_sync(writer->store->root, writer->record.party.id);
    }
    const bool is_drafted =
        write_making_room(writer, write_draft, save, RESERVE_RECORDING, problem);
    const bool is_overwritten =
        !is_drafted && file_lacked_room() && overwrite_save(writer, save, problem);
    if ((is_drafted || is_overwritten) && writer->record.status != STATUS_PLAYING) {
        write_pending_score(writer, (Text){0}, &ignored);
    }
    write_recording(writer, (Text){0}, &ignored);
    writer->has_committed =
        is_drafted && runs_commit_save(writer->store, &writer->ownership, &writer->record, problem);
    return is_overwritten || writer->has_committed;
}

static bool write_ending(RunWriter *writer, Problem *problem) {
    Buffer text = {0};
    summary_write(&writer->record, writer->world, film_scene(writer->film),
                  film_last_frame(writer->film), &text);
    const bool written =
        write_making_room(writer, write_summary, buffer_text(&text), RESERVE_FILM, problem) &&
        write_film(writer, true, problem);
    if (written) {
        const Path previous = runs_previous_save_path(writer->store, writer->record.id);
        Problem ignored;
        file_replace(previous.text, buffer_text(&writer->save), &ignored);
    }
    buffer_free(&text);
    return written;
}

static void leave_party(RunWriter *writer) {
    const Membership *membership = &writer->record.party;
    if (membership->id != 0 && !writer->has_left_party) {
        copies_note_ended(writer->store->root, membership->id, membership->seat);
        writer->has_left_party = true;
    }
}

static bool write_files(RunWriter *writer, Problem *problem) {
    writer->is_saved = writer->is_saved || write_save(writer, problem);
    const bool is_over = writer->record.status != STATUS_PLAYING;
    if (writer->is_saved && is_over) {
        leave_party(writer);
    }
    return writer->is_saved &&
           (!is_over || write_making_room(writer, write_pending_score, (Text){0}, RESERVE_RECORDING,
                                          problem)) &&
           write_making_room(writer, write_recording, (Text){0}, RESERVE_FILM, problem) &&
           run_spare_flush_ends(writer, problem) &&
           (is_over ? write_ending(writer, problem) : write_film(writer, false, problem));
}

bool run_writer_write(RunWriter *writer, Problem *problem) {
    const bool has_folder = claim_folder(writer, problem);
    if (writer->save.length == 0) {
        if (!writer->is_saved) {
            update_record(writer);
        }
        save_encode(&writer->record, writer->world, &writer->history, &writer->save);
    }
    if (has_folder && write_files(writer, problem)) {
        track_writer_write(&writer->track, writer->store, &writer->record);
        run_pack_write_copy(writer);
        spare_remove(&writer->spare);
        writer->is_spare_current = false;
        buffer_free(&writer->save);
        return true;
    }
    if (!run_writer_is_displaced(writer)) {
        run_spare_write(writer, writer->record.status != STATUS_PLAYING);
    }
    return false;
}

bool run_writer_can_file_score(const RunWriter *writer) {
    return writer->is_saved && writer->has_pending_score && writer->recording.pending.length == 0;
}

void run_writer_rest(RunWriter *writer) {
    writer->resting_world = world_keep(writer->world);
    free(writer->world);
    writer->world = NULL;
}

void run_writer_wake(RunWriter *writer) {
    if (writer->world == NULL) {
        writer->world = world_create();
        world_restore(writer->world, writer->resting_world);
        free(writer->resting_world);
        writer->resting_world = NULL;
    }
}

static void end_film(RunWriter *writer) {
    Problem ignored;
    if (writer->is_spare_current) {
        run_spare_write(writer, true);
    } else if (writer->ownership.lock >= 0) {
        write_film(writer, true, &ignored);
    }
}

void run_writer_close(RunWriter *writer) {
    if (writer->film != NULL) {
        if (!run_writer_is_displaced(writer)) {
            end_film(writer);
        }
        film_free(writer->film);
    }
    ownership_release(&writer->spare.ownership);
    ownership_release(&writer->ownership);
    spare_contents_free(&writer->inherited);
    buffer_free(&writer->save);
    buffer_free(&writer->recording.pending);
    track_writer_close(&writer->track);
    pack_release(writer->pack);
    free(writer->world);
}
