// Ranked scores, summed by player or by day. These change no file, and may wait.
#pragma once

#include "underheel/store/scores.h"

typedef enum {
    // For each class and player: their dailies and their weekly in one week, the highest sum first.
    GROUPING_WEEK,
    // For each daily or weekly, under each rules and class: all the tries at it, the newest first.
    GROUPING_DAILIES,
    // For each player: their dungeon runs alone, the best first.
    GROUPING_PLAYERS,
} Grouping;

typedef struct {
    Score best; // With the name and the folder that its player has now.
    int place;  // From 1, among the groups of its class that come together.
    int count;
    int64_t total;
} ScoreGroup;

typedef struct {
    ScoreGroup *all; // Release it with free().
    int count;
} ScoreGroups;

// `period` is a day in the week that GROUPING_WEEK is for, or that week.
bool standings_read(const Store *store, Grouping grouping, const char *period, ScoreGroups *groups,
                    Problem *problem);

typedef enum {
    OVERTAKEN_AT_DAILY,    // By the latest who did better at a daily or a weekly.
    OVERTAKEN_AT_LEVEL,    // By the first who beat a time that led its table.
    OVERTAKEN_OF_ALL_TIME, // Likewise, for a score.
} OvertakenAt;

// The runs of others that have lately passed this player's, the newest first.
bool standings_read_overtakers(const Store *store, OvertakenAt where, Scores *rivals,
                               Problem *problem);
