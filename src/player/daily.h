// The daily or weekly dungeon's one ranked try.
#pragma once

#include "underheel/player/player.h"

// Whether starting this plan would be the player's try: the whole of a daily not yet tried.
bool daily_is_first_try(const Player *player, const RunPlan *plan);
// Notes on the disk that the try is used. False if it cannot, or if another terminal was first.
bool daily_use_try(const Player *player, const RunPlan *plan, Problem *problem);
// For a try that could not start after all.
void daily_return_try(const Player *player, const RunPlan *plan);
// Whether the try at that day's dungeon has been used, and its end is on the disk.
bool daily_try_is_over(const Player *player, const char *date, uint64_t seed);
// Tells the player whether the daily that they have entered is their try.
void daily_announce(const Player *player);

// Today's dungeon or this week's, with these options.
bool daily_plan_today(const Player *player, RunOptions options, bool is_weekly, RunPlan *plan,
                      Problem *problem);
// The id of the suspended try that starting this plan should resume, or 0.
int daily_suspended_try(const Player *player, const RunPlan *plan);
