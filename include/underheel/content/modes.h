// The ways to play a run. Ranks, dailies and single levels belong to the dungeon alone.
#pragma once

typedef enum {
    MODE_DUNGEON,
    MODE_HUNT,   // It is won when its time is up.
    MODE_PLUNGE, // It is never won, and its score is its depth in metres.
    MODE_COUNT,
} Mode;

typedef struct {
    const char *name;
    const char *title;
    const char *summary;
    const char *hint;        // What the summary leaves out.
    const char *score_title; // What its score is called.
    const char *score_unit;  // Follows the number.
} ModeType;

extern const ModeType mode_types[MODE_COUNT];
