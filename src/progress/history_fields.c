#include "underheel/game/state/field_macros.h"
#include "underheel/game/state/vocabularies.h"
#include "underheel/progress/history.h"

static const Field floor_note_fields[] = {
    INT(FloorNote, depth, 1, MAX_DEPTH),
    INT(FloorNote, stage, 0, 1),
    KIND(FloorNote, zone, zone_names),
    KIND(FloorNote, view, view_names),
    BOOL(FloorNote, is_lair),
    BOOL(FloorNote, is_torch_out),
    BOOL(FloorNote, is_on_last_heart),
    TEXT(FloorNote, title),
    LONG(FloorNote, first_score),
    LONG(FloorNote, score),
    LONG(FloorNote, ticks),
    INT(FloorNote, kills, 0, MOST_COUNT),
    INT(FloorNote, hits, 0, MOST_COUNT),
    INT(FloorNote, best_chain, 0, MAX_CHAIN),
    SET(FloorNote, gear, gear_names),
    {0},
};

static const Field streak_fields[] = {
    INT(Streaks, air_stomps, 0, MOST_COUNT),
    INT(Streaks, gear_kills, 0, MOST_COUNT),
    LONG(Streaks, gear_kill_tick),
    {0},
};

const Field run_history_fields[] = {
    SET(RunHistory, earned_feats, feat_names),
    RECORD(RunHistory, streaks, streak_fields),
    {LIST_IN(RunHistory, "floors", floors, floor_count, FloorNote, HISTORY_MAX_FLOORS,
             floor_note_fields)},
    {0},
};
