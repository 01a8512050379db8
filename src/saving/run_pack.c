#include "saving/run_pack.h"

#include "underheel/io/file.h"

enum { MOST_READ_BYTES = 64 << 20 };

static Path copy_path(const RunWriter *writer) {
    return path_of("%s/levels.txt", store_run_folder(writer->store, writer->record.id).text);
}

void run_pack_write_copy(RunWriter *writer) {
    if (writer->has_pack_copy || writer->pack == NULL || !world_is_in_pack(writer->world)) {
        return;
    }
    const Path path = copy_path(writer);
    Buffer text = {0};
    Problem ignored; // It is tried again with the next save.
    pack_write(writer->pack, &text);
    writer->has_pack_copy = file_replace(path.text, buffer_text(&text), &ignored);
    buffer_free(&text);
}

static Pack *unless_other(Pack *pack, const World *world) {
    if (pack != NULL && pack_count(pack) != int_max(world->run.level_count, 1)) {
        pack_release(pack);
        return NULL;
    }
    return pack;
}

static Pack *read_copy(const RunWriter *writer) {
    Buffer text = {0};
    Problem ignored;
    Pack *pack = file_read(copy_path(writer).text, MOST_READ_BYTES, &text, &ignored)
                     ? pack_parse(buffer_text(&text), &ignored)
                     : NULL;
    buffer_free(&text);
    return unless_other(pack, writer->world);
}

// After a full disk, the end of the present one is still in memory.
static Pack *read_recording(const RunWriter *writer, int segment) {
    const Path path = runs_recording_path(writer->store, writer->record.id, segment);
    const Journal *journal = &writer->recording;
    Buffer script = {0};
    Problem ignored;
    file_read(path.text, MOST_READ_BYTES, &script, &ignored);
    if (segment == writer->record.segment && journal->pending.length > 0 &&
        journal->written_bytes <= (int64_t)script.length) {
        script.length = (size_t)journal->written_bytes;
        buffer_add(&script, buffer_text(&journal->pending));
    }
    Pack *pack = recording_read_pack(buffer_text(&script));
    buffer_free(&script);
    return unless_other(pack, writer->world);
}

const Pack *run_pack_read(const RunWriter *writer) {
    if (!writer->world->run.single_level) {
        return NULL;
    }
    Pack *pack = read_recording(writer, 1);
    if (pack == NULL && world_is_in_pack(writer->world)) {
        pack = read_copy(writer);
    }
    if (pack == NULL && writer->record.segment > 1) {
        pack = read_recording(writer, writer->record.segment);
    }
    if (pack != NULL) {
        pack_set_name(pack, text_of(writer->record.level));
    }
    return pack;
}
