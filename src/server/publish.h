// A guest gives a level or a pack to the others, or takes it back. A text can make publishing
// slow, so that belongs in a process that is held to the script caps.
#pragma once

#include "server/published.h"
#include "underheel/import/level_source.h"
#include "underheel/server/caps.h"

// For remote_caps_impose.
#define PUBLISH_NOUN "proof"
#define PUBLISH_ADVICE "a level that you have won needs none"

typedef struct {
    const Store *player;
    const Caps *caps;
    // A level in any format, or several with `[next level]` between them. It can name no file.
    Text text;
    const char *name;    // Or NULL for that in a single level's header.
    LevelSource options; // Without a name.
} Submission;

// Each sets `outcome` to what the player is to be told.
// Every level must be proved, unless the player has won it or the whole pack.
bool publish(const Submission *submission, Phrase *outcome, Problem *problem);
// Adds a single level to the player's levels folder, where they can win it or edit it.
bool publish_privately(const Submission *submission, Phrase *outcome, Problem *problem);
bool publish_withdraw(const Store *player, const Publication *publication, Phrase *outcome,
                      Problem *problem);
