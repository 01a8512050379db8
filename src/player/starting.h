// Starting a new run: its seed, whether it is allowed and ranked, and its first save.
#pragma once

#include "underheel/player/player.h"

uint64_t starting_fresh_seed(const Player *player);
const char *starting_player_name(const Player *player);
const char *starting_level_name(const Pack *pack);

// Goes into today's dungeon or this week's, or back into the try at it if that is suspended.
bool starting_enter_daily(Player *player, RunOptions options, bool is_weekly, Problem *problem);
// `locked` is left empty if the run is open to the player, or if no table would rank it anyway.
bool starting_find_locked(const Player *player, const RunPlan *plan, Phrase *locked,
                          Problem *problem);
// By a server's rules. The plan's seed is checked unless the run shows no secret whatever it is.
bool starting_is_allowed(Player *player, const RunPlan *plan, bool shows_no_secret,
                         Problem *problem);
// The record of a run that starts now.
RunRecord starting_record(const Player *player, const RunPlan *plan, RunClass run_class);
