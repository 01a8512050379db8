// Keeps a run on disk while it is played: its save, recording and film, and in the end its score.
// A thread follows the run's timeline on a world of its own, so a slow disk never stalls a frame.
#pragma once

#include "underheel/level/pack.h"
#include "underheel/store/runs.h"

typedef struct Autosave Autosave;

// How the saving stands.
typedef struct {
    // As of the last write that was tried. Its id is 0 until the run has a folder.
    RunRecord record;
    bool taken_over; // Another terminal has the run now.
    bool failing;    // The last write failed, as `problem` says. It keeps trying.
    bool is_saved;   // Even so, the save itself is up to date.
    bool has_spare;  // Even so, nothing is lost: what is unwritten is in a spare.
    bool is_unfiled; // The score could not be filed, as `filing_problem` says. It is pending.
    Problem problem;
    Problem filing_problem;
    int rank; // In the run's table once it is over and filed, or 0.
} AutosaveStatus;

// `store` outlives the autosave. `wake_fd` is a WakePipe's, written to when the status changes.
Autosave *autosave_start(const Store *store, const RunRecord *record, const World *world,
                         const Pack *pack, int wake_fd);
// Takes a suspended run, and loads it into `world` and `record`. NULL if it cannot.
// As with runs_load, `problem` may have something to tell even after success.
Autosave *autosave_resume(const Store *store, int id, World *world, RunRecord *record, int wake_fd,
                          Problem *problem);

// `world` is what the commands led to. If the thread's own comes out differently, this one is
// saved. It never waits for the disk.
void autosave_add(Autosave *autosave, Commands commands, const World *world,
                  const RunHistory *history, RunClass run_class);
// Sets `world` to the last that it was given.
void autosave_copy_world(const Autosave *autosave, World *world);
// Likewise. Of a resumed run, these are at first the saved ones.
const RunHistory *autosave_history(const Autosave *autosave);
// The run's hand-made levels. NULL in the dungeon, or if every copy of them is lost.
const Pack *autosave_pack(const Autosave *autosave);
// Ends the run after the commands so far, and waits as autosave_flush does.
void autosave_give_up(Autosave *autosave);
// Waits until every command so far is on disk, or the write has failed.
void autosave_flush(Autosave *autosave);
AutosaveStatus autosave_status(Autosave *autosave);
// For a run that is left while its writes fail. It keeps trying, and leaves requests for a takeover
// to the autosave of the run in play.
void autosave_to_background(Autosave *autosave);
// Undoes that.
void autosave_to_foreground(Autosave *autosave);
// Flushes, lets go of the run and frees the autosave. Returns its last status.
AutosaveStatus autosave_close(Autosave *autosave);
// The same, for a run that is to be deleted. It leaves no spare.
AutosaveStatus autosave_discard(Autosave *autosave);
