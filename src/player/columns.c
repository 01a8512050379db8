#include "underheel/player/columns.h"

#include <inttypes.h>

#include "underheel/view/canvas_text.h"

// printf pads by bytes, and a name may have wider or longer characters than that.
void column_add(Buffer *row, const char *text, int columns) {
    const size_t start = row->length;
    buffer_add_string(row, "");
    for (Text rest = text_of(text); rest.length > 0;) {
        const size_t before = row->length;
        buffer_add_character(row, text_take_character(&rest));
        if (text_columns_of(row->bytes + start) >= columns) {
            row->length = before;
            buffer_commit(row, 0);
            break;
        }
    }
    buffer_format(row, "%*s", columns - text_columns_of(row->bytes + start), "");
}

Phrase column_score(const RunRecord *record) {
    return phrase_of("%" PRId64 "%s", record->score, mode_types[record->mode].score_unit);
}

const char *column_outcome(const RunRecord *record) {
    if (record->status == STATUS_PLAYING) {
        return "suspended";
    }
    if (record->status == STATUS_DEAD) {
        return record->cause;
    }
    return record->mode == MODE_HUNT ? "lasted" : "won";
}

Phrase column_seed(const RunRecord *record, bool hides_seed) {
    return hides_seed ? phrase_of("secret") : phrase_of("%" PRIu64, record->seed);
}
