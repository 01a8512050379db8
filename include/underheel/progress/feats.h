// Things worth doing once, which show a player what is possible. The rules never read them.
#pragma once

#include "underheel/base/bit_set.h"
#include "underheel/base/vocabulary.h"
#include "underheel/game/events.h"
#include "underheel/progress/outcome.h"

// In the order of the record screen.
typedef enum {
    FEAT_UNDERFOOT,
    FEAT_FROM_ABOVE,
    FEAT_LEAPFROG,
    FEAT_DIVIDE_AND_RULE,
    FEAT_SEEING_STARS,
    FEAT_KNOCK_KNOCK,
    FEAT_MIND_THE_STEP,
    FEAT_HEAVY_LIFTING,

    FEAT_PARTING_WAYS,
    FEAT_SWEET_DREAMS,
    FEAT_STAY_DOWN,
    FEAT_WITH_INTEREST,
    FEAT_SIDE_DOOR,
    FEAT_HEAD_ON,
    FEAT_TAIL_FIRST,
    FEAT_GIANT_KILLER,

    FEAT_WARMING_UP,
    FEAT_HEARTBEAT,
    FEAT_UNBROKEN,
    FEAT_STEPPING_STONES,
    FEAT_SKITTLES,

    FEAT_FINE_TOOLS,
    FEAT_FAMILY_TIES,
    FEAT_BLOOD_PRICE,
    FEAT_LIGHT_FINGERS,
    FEAT_DEMOLITION,

    FEAT_IN_AND_OUT,
    FEAT_LIVE_AND_LET_LIVE,
    FEAT_CLEAN_SWEEP,
    FEAT_REKINDLED,
    FEAT_NIGHT_SHIFT,
    FEAT_BY_A_THREAD,
    FEAT_UNTOUCHED,

    FEAT_OUT_OF_THE_CELLARS,
    FEAT_HALFWAY_DOWN,
    FEAT_INTO_THE_FIRE,
    FEAT_DAYLIGHT,
    FEAT_MASTER,
    FEAT_SECOND_THOUGHTS,
    FEAT_LOOKING_BACK,
    FEAT_GOOD_HUNTING,
    FEAT_FREE_FALL,
    FEAT_COUNT,
} Feat;

typedef enum {
    FEAT_GROUP_MOVES,
    FEAT_GROUP_MONSTERS,
    FEAT_GROUP_CHAINS,
    FEAT_GROUP_GEAR,
    FEAT_GROUP_FLOORS,
    FEAT_GROUP_RUNS,
    FEAT_GROUP_COUNT,
} FeatGroup;

typedef struct FeatMoment FeatMoment;

typedef struct {
    const char *name; // Runs store it, so a released one never changes.
    const char *how;
    FeatGroup group;

    // Either an event earns it,
    EventKind on;
    Traits traits;                           // if the event's kind of monster has these,
    bool (*holds)(const FeatMoment *moment); // and this holds, unless it is NULL.
    // Or a run that gets at least this far does, even one from before the feat existed.
    const RunOutcome *milestone;
} FeatType;

extern const FeatType feat_types[FEAT_COUNT];
extern const Vocabulary feat_names;

const char *feat_group_name(FeatGroup group);
// Adds each feat whose milestone the run has reached.
void feats_add_milestones(BitWord feats[], const RunOutcome *outcome);
