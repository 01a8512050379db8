#include "underheel/store/ghost_files.h"

#include <inttypes.h>
#include <unistd.h>
#include <zlib.h>

#include "underheel/base/period.h"
#include "underheel/io/file.h"
#include "underheel/store/track_text.h"

enum { GHOST_MOST_BYTES = PHRASE_SIZE + TRACK_MOST_BYTES };

// A ghost's first line, which tells whose track follows.
typedef struct {
    Text contest;
    int64_t result; // More is better.
} Label;

Path ghost_files_track_path(const Store *store, int run_id) {
    const Path folder = store_run_folder(store, run_id);
    return path_of("%s/track.txt", folder.text);
}

// One for each table that a run can lead. Each day's daily takes the place of the last.
static Path kept_path(const Store *store, const RunRecord *record) {
    const char *class_name = run_class_name(record->run_class);
    const Phrase name =
        run_record_is_daily(record)
            ? phrase_of("ghosts/%s-%s.z", period_adjective(record->daily), class_name)
            : phrase_of("ghosts/%016" PRIx64 "-%s-%d.z", record->level_fingerprint, class_name,
                        record->rules);
    return store_path(store, name.text);
}

static Label label_of(const RunRecord *record) {
    return run_record_is_daily(record) ? (Label){text_of(record->daily), record->score}
                                       : (Label){text_of("level"), -record->tick};
}

static bool unpack(const Path *path, Buffer *text, Problem *problem) {
    Buffer packed = {0};
    uLongf length = GHOST_MOST_BYTES;
    const bool is_read = file_read(path->text, GHOST_MOST_BYTES, &packed, problem) &&
                         (uncompress((Bytef *)buffer_reserve(text, length), &length,
                                     (const Bytef *)packed.bytes, packed.length) == Z_OK ||
                          problem_set(problem, 0, 0, "it is damaged, or too large for a ghost"));
    if (is_read) {
        buffer_commit(text, length);
    }
    buffer_free(&packed);
    return is_read;
}

static bool pack(const Path *path, Text text, Problem *problem) {
    Buffer packed = {0};
    uLongf length = compressBound(text.length);
    char *bytes = buffer_reserve(&packed, length);
    const bool is_written =
        compress((Bytef *)bytes, &length, (const Bytef *)text.start, text.length) == Z_OK
            ? file_replace(path->text, (Text){bytes, length}, problem)
            : problem_set(problem, 0, 0, "there is no memory to pack a ghost");
    buffer_free(&packed);
    return is_written;
}

// Takes the first line. False unless it is for the same contest as `own`.
static bool take_result(Text *rest, Label own, int64_t *result) {
    Text line;
    return text_take_line(rest, &line) && text_is(text_take_word(&line), own.contest.start) &&
           text_to_integer(text_trim(line), result);
}

static bool has_one_as_good(const Path *path, Label own) {
    Buffer text = {0};
    Problem ignored;
    int64_t result = 0;
    const bool is_read = unpack(path, &text, &ignored);
    Text rest = buffer_text(&text);
    const bool is_as_good = is_read && take_result(&rest, own, &result) && result >= own.result;
    buffer_free(&text);
    return is_as_good;
}

bool ghost_files_keep(const Store *store, const RunRecord *record, Problem *problem) {
    const Path path = kept_path(store, record);
    const Label label = label_of(record);
    if (has_one_as_good(&path, label)) {
        return true;
    }
    const Path track_path = ghost_files_track_path(store, record->id);
    const Path folder = store_path(store, "ghosts");
    Buffer track = {0};
    Buffer text = {0};
    const bool is_read = file_read(track_path.text, TRACK_MOST_BYTES, &track, problem);
    buffer_format(&text, "%.*s %" PRId64 "\n", TEXT_PRINTF(label.contest), label.result);
    buffer_add(&text, buffer_text(&track));
    const bool is_kept = is_read && file_make_folders(folder.text, problem) &&
                         pack(&path, buffer_text(&text), problem);
    buffer_free(&track);
    buffer_free(&text);
    return is_kept;
}

void ghost_files_forget(const Store *store, const RunRecord *record) {
    const Path path = kept_path(store, record);
    Label better = label_of(record);
    better.result++;
    if (has_one_as_good(&path, label_of(record)) && !has_one_as_good(&path, better)) {
        unlink(path.text);
    }
}

static bool is_there(const Path *path, Problem *problem) {
    *problem = (Problem){0};
    return access(path->text, F_OK) == 0;
}

bool ghost_files_read_kept(const Store *store, const RunRecord *record, Track *track,
                           Problem *problem) {
    const Path path = kept_path(store, record);
    const Label own = label_of(record);
    Buffer text = {0};
    int64_t result = 0;
    const bool is_unpacked = is_there(&path, problem) && unpack(&path, &text, problem);
    Text rest = buffer_text(&text);
    const bool is_read = is_unpacked && take_result(&rest, own, &result) && result == own.result &&
                         track_text_parse(rest, track, problem);
    buffer_free(&text);
    return is_read;
}

bool ghost_files_read_run(const Store *store, int run_id, Track *track, Problem *problem) {
    const Path path = ghost_files_track_path(store, run_id);
    Buffer text = {0};
    const bool is_read = is_there(&path, problem) &&
                         file_read(path.text, TRACK_MOST_BYTES, &text, problem) &&
                         track_text_parse(buffer_text(&text), track, problem);
    buffer_free(&text);
    return is_read;
}
