// How the bot, or a player of any skill, plays with companions.
#pragma once

#include "underheel/bot/candidates.h"

Company teamwork_study(Viewpoint viewpoint);
// For twin plates, a place that is pointed at, and keeping up with a player.
void teamwork_propose(Candidates *candidates, const Situation *situation);
// How one player, given as `player`, would play with no companions.
typedef Command (*OwnPlay)(void *player, Viewpoint viewpoint);
// That play, but for what a party's rules ask: of a hero who is out of play, who lets another go
// first, or who can give a heart to a spirit.
Command teamwork_command(Viewpoint viewpoint, OwnPlay play, void *player);
