// The files of one run, and the world that they describe. The autosave's thread works through it.
#pragma once

#include "saving/track_writer.h"
#include "underheel/film/film.h"
#include "underheel/game/timeline.h"
#include "underheel/store/ownership.h"
#include "underheel/store/recording.h"
#include "underheel/store/runs.h"
#include "underheel/store/spare.h"

typedef struct {
    const Store *store;
    RunRecord record;
    Ownership ownership;
    World *world; // NULL while the writer rests.
    WorldImage *resting_world;
    const Pack *pack; // NULL in the dungeon, or if it is lost.
    bool has_pack_copy;
    RunHistory history; // Of that world. Its owner keeps it up.
    Journal recording;
    TrackWriter track;
    Film *film;
    int64_t film_first_tick;
    bool is_given_up;
    bool is_saved;      // The save on the disk is of this world, whatever the other files lack.
    bool has_committed; // Its last try at a save ended with a whole new file in place.
    bool has_pending_score;
    bool has_left_party;
    Buffer save; // Of this world, from when it is first tried until all the files are written.

    Spare spare;
    bool is_spare_current;   // It has all that the run's folder lacks.
    SpareContents inherited; // The ends of files that an earlier sitting could not write.
} RunWriter;

// Touches no file.
void run_writer_start(RunWriter *writer, const Store *store, const RunRecord *record,
                      const World *world, const Pack *pack);
// Takes the run over and loads it. After a failure there is nothing to close.
bool run_writer_resume(RunWriter *writer, const Store *store, int id, Problem *problem);
// Takes up a spare that the caller owns, even of a run that is over. As above after a failure, and
// the spare is no longer the caller's in either case.
bool run_writer_recover(RunWriter *writer, const Store *store, Spare spare);
// Whether another process has the run now. Nothing more may be written then.
bool run_writer_is_displaced(const RunWriter *writer);
// Plays on from the writer's world. Wherever that differs from a keyframe, the keyframe wins.
void run_writer_follow(RunWriter *writer, const Timeline *timeline);
// Ends the run where it stands, in its record alone: the world and its hash do not change.
void run_writer_give_up(RunWriter *writer);
// Brings the files up to the world. On a full disk the save comes first, then the score, the
// recording, the summary and the film. After a failure the rest goes to a spare, until a later
// call makes up for it.
bool run_writer_write(RunWriter *writer, Problem *problem);
// Whether the run is over, and all that its score needs is on the disk.
bool run_writer_can_file_score(const RunWriter *writer);
// Packs the world away, since a writer nearly always waits. Only waking may follow.
void run_writer_rest(RunWriter *writer);
// Does nothing unless it rests.
void run_writer_wake(RunWriter *writer);
void run_writer_close(RunWriter *writer);
