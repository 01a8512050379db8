// A run that has ended stays so, and no number is used twice. The note has a number on each line:
// how many runs there were, the newest of them, and those that were unfinished, newest first.
#include "store/unfinished_note.h"

#include <limits.h>
#include <stdlib.h>

#include "underheel/base/array.h"
#include "underheel/io/file.h"

enum {
    FEWEST_WORTH_NOTING = 100, // Of finished runs that had to be asked.
    MOST_BYTES = 1 << 20,
};

// All zero covers no run.
typedef struct {
    int run_count;
    int newest_id;
    RunIds unfinished;
} Note;

static Path note_path(const Store *store) {
    return store_path(store, "unfinished");
}

static bool take_number(Text *rest, int *number) {
    Text line;
    int64_t value = 0;
    const bool is_good = text_take_line(rest, &line) && text_to_integer(line, &value) &&
                         value > 0 && value <= INT_MAX;
    *number = is_good ? (int)value : 0;
    return is_good;
}

static bool parse_note(Text rest, Note *note) {
    if (!take_number(&rest, &note->run_count) || !take_number(&rest, &note->newest_id)) {
        return false;
    }
    for (int above = note->newest_id, id = 0; rest.length > 0; above = id - 1) {
        if (!take_number(&rest, &id) || id > above) {
            return false;
        }
        ARRAY_APPEND(note->unfinished.all, note->unfinished.count, id);
    }
    return true;
}

// It is no good if runs have since been copied in among those that it covers.
static bool still_holds(const Note *note, RunIds ids) {
    return ids.count <= note->run_count ||
           ids.all[ids.count - note->run_count - 1] > note->newest_id;
}

static Note read_note(const Store *store, RunIds ids) {
    Note note = {0};
    Buffer text = {0};
    Problem ignored;
    if (!file_read(note_path(store).text, MOST_BYTES, &text, &ignored) ||
        !parse_note(buffer_text(&text), &note) || !still_holds(&note, ids)) {
        free(note.unfinished.all);
        note = (Note){0};
    }
    buffer_free(&text);
    return note;
}

static void write_note(const Store *store, const Note *note) {
    Buffer text = {0};
    Problem ignored;
    buffer_format(&text, "%d\n%d\n", note->run_count, note->newest_id);
    for (int i = 0; i < note->unfinished.count; i++) {
        buffer_format(&text, "%d\n", note->unfinished.all[i]);
    }
    file_replace(note_path(store).text, buffer_text(&text), &ignored);
    buffer_free(&text);
}

// Drops those that the note shows to have ended, and returns how many are left.
static int drop_finished(const Note *note, RunIds ids) {
    const RunIds *listed = &note->unfinished;
    int kept = 0;
    for (int i = 0, place = 0; i < ids.count; i++) {
        const int id = ids.all[i];
        while (place < listed->count && listed->all[place] > id) {
            place++;
        }
        if (id > note->newest_id || (place < listed->count && listed->all[place] == id)) {
            ids.all[kept++] = id;
        }
    }
    return kept;
}

int unfinished_note_keep(const Store *store, RunIds ids) {
    const int newest_id = ids.count > 0 ? ids.all[0] : 0;
    const Note note = read_note(store, ids);
    const int asked = drop_finished(&note, ids);
    const int count = runs_keep_unfinished(store, ids.all, asked);
    if (asked - count >= FEWEST_WORTH_NOTING) {
        write_note(store, &(Note){.run_count = ids.count,
                                  .newest_id = newest_id,
                                  .unfinished = {.all = ids.all, .count = count}});
    }
    free(note.unfinished.all);
    return count;
}
