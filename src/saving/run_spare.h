// What a run's writer puts in a spare, and takes back from one.
#pragma once

#include "saving/run_writer.h"

// Puts in the spare all that the run's folder lacks. The save must be encoded.
void run_spare_write(RunWriter *writer, bool ends_film);
// Takes over the run's spare, if it has one, as ownership_take does.
void run_spare_take(RunWriter *writer, int id);
// Loads the writer's spare, if it has one: the world, the save and the files' ends. A spare that
// is of no use is removed.
bool run_spare_load(RunWriter *writer, RunRecord *record);
// Goes on with the end of the record's recording, if that was loaded.
bool run_spare_continue_recording(RunWriter *writer);
// Writes the other ends to the run's folder.
bool run_spare_flush_ends(RunWriter *writer, Problem *problem);
