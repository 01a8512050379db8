// What a party's members agree to play, and who they are.
#pragma once

#include "underheel/base/party_word.h"
#include "underheel/base/player_name.h"
#include "underheel/game/world.h"
#include "underheel/store/player_folders.h"

enum { PARTY_FEWEST_MEMBERS = 2 };

typedef struct {
    PartyWord word;
    bool is_private;    // It is not listed.
    RunOptions options; // But for the kinds of hero, which the members bring.
    bool seed_chosen;
    char level[LEVEL_NAME_SIZE]; // The name of a level or a pack, or empty.
    int rules;
} PartyTerms;

static inline int party_terms_size(const PartyTerms *terms) {
    return 1 + terms->options.companions;
}

typedef struct {
    char name[PLAYER_NAME_SIZE];
    char player_folder[PLAYER_FOLDER_SIZE];
    HeroKind hero;
    bool may_rank; // Their own run on these terms would be ranked.
} Member;

// A party that has not started. A member's seat is their hero's index.
typedef struct {
    PartyTerms terms;
    Member members[HEROES_MAX];
    bool is_taken[HEROES_MAX];
    int taken_count;
    int own_seat; // Or -1.
} Lobby;

typedef struct {
    Lobby *all; // Release it with free().
    int count;
} Lobbies;

// How a member takes part in the next tick.
typedef enum {
    ATTENDANCE_ABSENT,   // Paused, in a menu or gone. Their hero is away, and nothing wakes them.
    ATTENDANCE_WATCHING, // Their hero is away until they press a key.
    ATTENDANCE_PLAYING,
    ATTENDANCE_COUNT,
} Attendance;
