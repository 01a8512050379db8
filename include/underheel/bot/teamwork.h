// How the bot, or a player of any skill, plays with companions.
#pragma once

#include "underheel/bot/candidates.h"

Company teamwork_study(Viewpoint viewpoint);
// For twin plates, a place that is pointed at, and keeping up with a player.
void teamwork_propose(Candidates *candidates, const Situation *situation);
// True if the party's rules leave nothing to plan on this tick, and `command` is then the one to
// give: the hero is out of play, or is letting another go first.
bool teamwork_command(Viewpoint viewpoint, Command *command);
// What to press on top of any plan: act, to give a heart to a spirit.
Command teamwork_extra_buttons(Viewpoint viewpoint);
