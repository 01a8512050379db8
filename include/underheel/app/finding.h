// What a proof says about one level, in words, as a picture, as a script and as JSON.
#pragma once

#include <jansson.h>

#include "underheel/base/buffer.h"
#include "underheel/prover/aids.h"
#include "underheel/prover/prover.h"

typedef struct {
    const Level *level;
    Proof proof;
    bool must_be_flawless; // As a generated floor must. Otherwise a trap is only a warning.
    // Why the verdict is VERDICT_UNDECIDED. With neither, the search met its bound.
    Aids aids;
    const char *doubt;
} Finding;

// The verdict on a level file, which holds for real play by the default hero. Free its proof.
Finding finding_of_level(const Level *level);

bool finding_is_ok(const Finding *finding);

// A line that starts with the label, then any warning, and a picture of any fault.
void finding_describe(const Finding *finding, const char *label, Buffer *text);
// A script that wins the level when it has no monsters. The verdict is VERDICT_FINISHABLE.
void finding_write_route(const Finding *finding, Buffer *text);
void finding_add_fields(const Finding *finding, json_t *object);
