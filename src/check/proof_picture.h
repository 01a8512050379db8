// A level drawn with the places that a proof reached.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/prover/prover.h"

// Of a level too large for a terminal, it draws the part around `focus_tile`.
void proof_picture_draw(const Level *level, const Proof *proof, Point focus_tile, Buffer *text);
