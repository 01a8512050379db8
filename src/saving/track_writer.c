#include "saving/track_writer.h"

#include <string.h>

#include "underheel/io/file.h"
#include "underheel/store/ghost_files.h"

// More than the lines of one tick take.
enum { MARGIN_BYTES = 1 << 10 };

static bool can_be_raced(const RunRecord *record, const RunOptions *options) {
    const bool is_whole = options->depth == 1 && options->path == 0 && !options->no_monsters;
    return run_record_is_daily(record) ? is_whole
                                       : record->is_challenge && record->level_fingerprint != 0;
}

// Of its whole lines, or 0 if it is missing or damaged.
static int64_t sound_bytes(const Path *path) {
    Buffer text = {0};
    Track track = {0};
    Problem ignored;
    const bool is_read = file_read(path->text, TRACK_MOST_BYTES, &text, &ignored);
    const Text lines = text_through_last(buffer_text(&text), '\n');
    const bool is_sound = is_read && lines.length > 0 && track_text_parse(lines, &track, &ignored);
    track_clear(&track);
    buffer_free(&text);
    return is_sound ? (int64_t)lines.length : 0;
}

// A track that is full ends there, and its ghost with it.
static bool has_room(const Journal *journal) {
    return journal->written_bytes + (int64_t)journal->pending.length + MARGIN_BYTES <
           TRACK_MOST_BYTES;
}

void track_writer_open(TrackWriter *writer, const Store *store, const RunRecord *record,
                       const World *world) {
    *writer = (TrackWriter){.is_recording = can_be_raced(record, &world->run.options)};
    Journal *journal = &writer->journal;
    if (!writer->is_recording) {
        return;
    }
    const Path path = ghost_files_track_path(store, record->id);
    journal->written_bytes = record->id != 0 ? sound_bytes(&path) : 0;
    if (journal->written_bytes == 0) {
        track_text_open(&journal->pending);
    }
    if (has_room(journal)) {
        writer->recorder = track_text_start_leg(&journal->pending, world);
    }
}

void track_writer_add(TrackWriter *writer, const World *world, const Events *events) {
    if (writer->is_recording && has_room(&writer->journal)) {
        track_text_add(&writer->recorder, &writer->journal.pending, world, events);
    }
}

void track_writer_write(TrackWriter *writer, const Store *store, const RunRecord *record) {
    if (!writer->is_recording) {
        return;
    }
    const Path path = ghost_files_track_path(store, record->id);
    const bool has_result = run_record_is_daily(record) ? record->status != STATUS_PLAYING
                                                        : record->status == STATUS_WON;
    Problem ignored;
    track_text_close_line(&writer->recorder, &writer->journal.pending);
    if (journal_flush(&writer->journal, &path, &ignored) && has_result) {
        ghost_files_keep(store, record, &ignored);
    }
}

void track_writer_close(TrackWriter *writer) {
    buffer_free(&writer->journal.pending);
}
