// The tiles of a layer, in each of Tiled's encodings.
#pragma once

#include <jansson.h>

#include "underheel/base/problem.h"

// Fills `numbers` from the `data` of a chunk of the layer, or of the layer itself. It must hold
// exactly `count`, and no more than that is ever unpacked.
bool layer_data_read(const json_t *layer, const json_t *chunk, uint32_t *numbers, size_t count,
                     Problem *problem);
