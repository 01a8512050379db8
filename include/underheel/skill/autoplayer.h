// Whoever plays for a script's `bot` line or a sweep: the plain bot, or a player of some skill.
#pragma once

#include "underheel/game/viewpoint.h"
#include "underheel/skill/skill.h"

// All zero is the plain bot, with no delay.
typedef struct {
    SkillKind skill;
    bool has_reaction; // `reaction_ticks` overrides the skill's own.
    int reaction_ticks;
    bool keeps_to_path; // At a fork it takes the exit that the run's options name.
} AutoplayerOptions;

typedef struct Autoplayer Autoplayer;

static inline int autoplayer_reaction_ticks(AutoplayerOptions options) {
    return options.has_reaction ? options.reaction_ticks
                                : skill_types[options.skill].reaction_ticks;
}

Autoplayer *autoplayer_create(AutoplayerOptions options);
void autoplayer_free(Autoplayer *autoplayer);
// The hero's command for the next tick. It can take over any world at any tick. A skill's errors
// follow from the run's seed, so the same world always gives the same play.
Command autoplayer_command(Autoplayer *autoplayer, Viewpoint viewpoint);
