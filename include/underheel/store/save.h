// The text of a save file.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/store/run_record.h"
#include "underheel/store/upgrade.h"

enum { SAVE_MOST_BYTES = 16 << 20 };

typedef enum {
    SAVE_GOOD,
    SAVE_MISSING,
    SAVE_DAMAGED,
    SAVE_TOO_NEW,
} SaveState;

void save_encode(const RunRecord *record, const World *world, Buffer *text);
// With a NULL world it reads only the record, which is far quicker.
SaveState save_decode(Text text, RunRecord *record, World *world, Problem *problem);
