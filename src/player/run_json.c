#include "player/run_json.h"

#include <inttypes.h>

#include "underheel/player/columns.h"

static const char *state_name(const StoredRun *run) {
    if (run->state == SAVE_GOOD) {
        return status_name(run->record.status);
    }
    return run->state == SAVE_TOO_NEW ? "newer" : "damaged";
}

static const char *text_or_null(const char *text) {
    return text[0] != '\0' && text_is_utf8(text_of(text)) ? text : NULL;
}

static void write_party(JsonWriter *json, const Membership *membership) {
    if (membership->id == 0) {
        json_write_string(json, "party", NULL);
        return;
    }
    json_begin_object(json, "party");
    json_write_string(json, "id", phrase_of("%016" PRIx64, membership->id).text);
    json_write_integer(json, "size", membership->size);
    json_write_integer(json, "seat", membership->seat);
    json_write_string(json, "names", membership->names);
    json_end_object(json);
}

static void write_record(JsonWriter *json, const RunRecord *record, bool hides_seed) {
    const Phrase seed = column_seed(record, false);
    json_write_string(json, "seed", hides_seed ? NULL : seed.text);
    json_write_integer(json, "floor", record->depth);
    json_write_integer(json, "tick", record->tick);
    const Phrase hash = phrase_of("%016" PRIx64, record->hash);
    json_write_string(json, "hash", hides_seed ? NULL : hash.text);
    json_write_integer(json, "score", record->score);
    json_write_string(json, "hero", hero_types[record->hero].name);
    json_write_string(json, "mode", mode_types[record->mode].name);
    json_write_integer(json, "difficulty", record->difficulty);
    json_write_string(json, "cause", text_or_null(record->cause));
    json_write_string(json, "name", record->player);
    json_write_string(json, "class", run_class_name(record->run_class));
    json_write_string(json, "daily", text_or_null(record->daily));
    json_write_string(json, "level", text_or_null(record->level));
    json_write_integer(json, "started", record->started_at);
    write_party(json, &record->party);
}

void run_json_write_members(JsonWriter *json, const Store *store, const StoredRun *run,
                            RunOmissions omits) {
    const RunRecord *record = &run->record;
    const Path recording = runs_recording_path(store, record->id, int_max(record->segment, 1));
    json_write_string(json, "id", phrase_of("%d", record->id).text);
    json_write_string(json, "status", state_name(run));
    if (run->state == SAVE_GOOD) {
        write_record(json, record, omits.seed);
    }
    json_write_string(json, "recording", omits.recording ? NULL : text_or_null(recording.text));
}
