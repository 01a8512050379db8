#include "underheel/store/name_changes.h"

#include <inttypes.h>
#include <time.h>

#include "underheel/base/memory.h"
#include "underheel/io/file.h"
#include "underheel/store/player_names.h"

enum { MOST_CHANGES_BYTES = 16 * MEBIBYTE };

// No name has brackets.
#define REMOVED_NAME "(gone)"

// Each line is "TIME,OLD,NEW".
static Path changes_path(const char *root) {
    return path_of("%s/name-changes", root);
}

bool name_note_change(const char *root, const char *old_name, const char *new_name,
                      Problem *problem) {
    const Phrase line = phrase_of("%" PRId64 ",%s,%s\n", (int64_t)time(NULL), old_name,
                                  new_name[0] != '\0' ? new_name : REMOVED_NAME);
    return file_append(changes_path(root).text, text_of(line.text), problem);
}

static Text name_after_changes(Text name, int64_t since, Text changes) {
    for (Text line; text_take_line(&changes, &line);) {
        Text time;
        Text old_name;
        int64_t changed_at = 0;
        if (text_take_part(&line, ',', &time) && text_take_part(&line, ',', &old_name) &&
            text_to_integer(time, &changed_at) && changed_at >= since &&
            text_equals(old_name, name)) {
            name = line;
        }
    }
    return name;
}

static void rename_members(const char *root, RunRecord *record) {
    Buffer changes = {0};
    Buffer names = {0};
    Problem ignored; // There is none until a name changes.
    file_read(changes_path(root).text, MOST_CHANGES_BYTES, &changes, &ignored);
    for (Text rest = text_of(record->party.names), name; rest.length > 0;) {
        text_take_part(&rest, ',', &name);
        buffer_add_string(&names, names.length > 0 ? ", " : "");
        buffer_add(&names,
                   name_after_changes(text_trim(name), record->started_at, buffer_text(&changes)));
    }
    text_copy_printable(record->party.names, sizeof record->party.names, buffer_text(&names));
    buffer_free(&changes);
    buffer_free(&names);
}

bool names_bring_up_to_date(const Store *owner, RunRecord *record) {
    char name[PLAYER_NAME_SIZE];
    if (!store_is_guests(owner) || !name_load(owner, name)) {
        return false;
    }
    memcpy(record->player, name, sizeof name);
    if (record->party.id != 0) {
        rename_members(owner->root, record);
    }
    return true;
}
