// The hand-made levels of a stored run, which outlast the files that they came from.
#pragma once

#include "saving/run_writer.h"

// A recording has them, but a pack cannot go on without them, so it gets a second copy.
void run_pack_write_copy(RunWriter *writer);
// For a writer that has loaded its save and opened its recording. NULL if every copy is lost.
const Pack *run_pack_read(const RunWriter *writer);
