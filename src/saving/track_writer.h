// A run's track on the disk. Nothing else depends on it, so a failure is never reported.
#pragma once

#include "underheel/store/journal.h"
#include "underheel/store/run_record.h"
#include "underheel/store/track_text.h"

// {0} for a run that nobody can race.
typedef struct {
    bool is_recording;
    TrackRecorder recorder;
    Journal journal;
} TrackWriter;

// Goes on from the run's track, if it has a sound one. It reads no file for a new run.
void track_writer_open(TrackWriter *writer, const Store *store, const RunRecord *record,
                       const World *world);
// Call it after each tick.
void track_writer_add(TrackWriter *writer, const World *world, const Events *events);
// Writes what it has gathered, and keeps a finished run's track if that is the player's best.
void track_writer_write(TrackWriter *writer, const Store *store, const RunRecord *record);
void track_writer_close(TrackWriter *writer);
