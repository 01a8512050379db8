// The daily dungeon's one ranked try.
#pragma once

#include "underheel/player/player.h"

// Whether starting this plan would be the player's try: the whole of a daily not yet tried.
bool daily_is_first_try(const Player *player, const RunPlan *plan);
// Notes on the disk that the try is used. False if it cannot, or if another terminal was first.
bool daily_use_try(const Player *player, const RunPlan *plan, Problem *problem);
// For a try that could not start after all.
void daily_return_try(const Player *player, const RunPlan *plan);
// Tells the player whether the daily that they have entered is their try.
void daily_announce(Player *player);

// Goes into today's dungeon with these options, or back into the try at it if that is suspended.
bool daily_start(Player *player, RunOptions options, Problem *problem);
