// Keeps a run on disk while it is played: its save, recording and film, and in the end its score.
// A thread follows the commands on a world of its own, so a slow disk never stalls a frame.
#pragma once

#include "underheel/store/runs.h"

typedef struct Scribe Scribe;

// What the thread has to tell.
typedef struct {
    RunRecord
        record;      // As of the last write that was tried. Its id is 0 until the run has a folder.
    bool taken_over; // Another terminal has the run now.
    bool failing;    // The last write failed, as `problem` says. It keeps trying.
    bool is_saved;   // Even so, the save itself is up to date.
    bool is_unfiled; // The score could not be filed, as `filing_problem` says. It waits.
    Problem problem;
    Problem filing_problem;
    int rank; // In the run's table once it is over and filed, or 0.
} ScribeNews;

// `store` outlives the scribe. `bell` is an eventfd, rung whenever the news changes.
Scribe *scribe_start(const Store *store, const RunRecord *record, const World *world,
                     const Level *level, int bell);
// Takes a suspended run, and loads it into `world` and `record`. NULL if it cannot.
// As with runs_load, `problem` may have something to tell even after success.
Scribe *scribe_resume(const Store *store, int id, World *world, RunRecord *record, int bell,
                      Problem *problem);

// Never waits.
void scribe_add(Scribe *scribe, Command command, RunClass run_class);
// Ends the run after the commands so far, and waits as scribe_flush does.
void scribe_give_up(Scribe *scribe);
// Waits until every command so far is on disk, or the write has failed.
void scribe_flush(Scribe *scribe);
ScribeNews scribe_news(Scribe *scribe);
// For a run that is left while its writes fail. It keeps trying, and leaves requests for a takeover
// to the scribe of the run in play.
void scribe_set_aside(Scribe *scribe);
// Undoes that, and gives the world as it was left.
void scribe_take_up(Scribe *scribe, World *world);
// Flushes, lets go of the run and frees the scribe. Returns its last news.
ScribeNews scribe_close(Scribe *scribe);
