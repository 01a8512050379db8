// The tracks of a player's best runs, kept in ghosts/ so that they outlast the runs' folders.
#pragma once

#include "underheel/game/track.h"
#include "underheel/store/run_record.h"
#include "underheel/store/store.h"

// A track in a run's folder.
Path ghost_files_track_path(const Store *store, int run_id);
// Copies a finished run's track into ghosts/, unless one as good is there.
bool ghost_files_keep(const Store *store, const RunRecord *record, Problem *problem);
// Removes the kept ghost if it has this run's result, so that the next best can take its place.
void ghost_files_forget(const Store *store, const RunRecord *record);
// Each replaces the track, and changes no file. If there is none to read, the problem is empty.
bool ghost_files_read_kept(const Store *store, const RunRecord *record, Track *track,
                           Problem *problem);
bool ghost_files_read_run(const Store *store, int run_id, Track *track, Problem *problem);
