// What is known of a stored run without opening its world.
#pragma once

#include "underheel/base/player_name.h"
#include "underheel/progress/deeds.h"

enum {
    DATE_SIZE = sizeof "2027-01-02",
    CAUSE_NAME_SIZE = 32,
};

// Runs are ranked only against their own class.
typedef enum {
    CLASS_LIVE,
    CLASS_SLOWED,
    CLASS_STEP,
    CLASS_UNRANKED,
    CLASS_COUNT,
} RunClass;

// The class of a run that has been played in both: the one that gave the player more help.
RunClass run_class_after(RunClass before, RunClass now);

// What makes a run one member's copy of a party's. All zero for any other.
typedef struct {
    uint64_t id;
    int size;
    int seat;                                        // The index of the member's hero.
    char names[HEROES_MAX * (PLAYER_NAME_SIZE + 1)]; // "ann, bob".
} Membership;

typedef struct {
    int id; // From 1, in the order of starting. 0 until the run has a folder.
    char player[PLAYER_NAME_SIZE];
    int64_t started_at; // Seconds since 1970.
    int64_t saved_at_ms;
    RunClass run_class;
    char daily[DATE_SIZE];       // A daily's day or a weekly's week, or empty.
    char level[LEVEL_NAME_SIZE]; // The name of a level or a pack, or empty.
    uint64_t level_fingerprint;  // Of that level, or 0. The first release kept none.
    bool is_challenge;           // A level with the standard options, which keeps best times.
    bool is_from_file;           // Such a level, but not a bundled one.
    Membership party;
    int segment;            // From 1. New rules start another, with its own recording.
    int64_t recorded_bytes; // How much of that recording leads to this state.

    // As the world stood.
    int rules; // The rules number that it was last played under.
    uint64_t seed;
    HeroKind hero;
    Mode mode;
    int difficulty;
    Status status;
    int depth;
    int64_t tick;
    int64_t score;
    char cause[CAUSE_NAME_SIZE];
    uint64_t hash;
    Deeds deeds;
} RunRecord;

extern const Field run_record_fields[];

const char *run_class_name(RunClass run_class);
void run_record_note_world(RunRecord *record, const World *world);
RunOutcome run_record_outcome(const RunRecord *record);

// A weekly is one too.
static inline bool run_record_is_daily(const RunRecord *record) {
    return record->daily[0] != '\0';
}

// On a level or a pack, and not on generated floors.
static inline bool run_record_is_level(const RunRecord *record) {
    return record->level[0] != '\0';
}

// Whether it adds to its player's progress.
static inline bool run_record_earns(const RunRecord *record) {
    return record->run_class != CLASS_UNRANKED && !run_record_is_level(record);
}
