// The text of a save file.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/progress/history.h"
#include "underheel/store/run_record.h"
#include "underheel/store/upgrade.h"

enum { SAVE_MOST_BYTES = 16 << 20 };

typedef enum {
    SAVE_GOOD,
    SAVE_MISSING,
    SAVE_DAMAGED,
    SAVE_TOO_NEW,
} SaveState;

// `history` may be NULL.
void save_encode(const RunRecord *record, const World *world, const RunHistory *history,
                 Buffer *text);
// With a NULL world it reads only the record, which is far quicker.
SaveState save_decode(Text text, RunRecord *record, World *world, Problem *problem);
// False, with an empty history, if it has none. No run is refused for that.
bool save_decode_history(Text text, RunHistory *history);
