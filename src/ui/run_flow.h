// Going into and out of runs: which run comes next, and on which screen.
#pragma once

#include "ui/ui.h"

void run_flow_start(Ui *ui, const RunPlan *plan, LevelSeries series);
// The chosen hero, mode and rank, with no seed.
RunOptions run_flow_chosen_options(const Ui *ui);
// A new run, with the chosen hero, mode and rank.
void run_flow_start_chosen(Ui *ui);
// The same, with the bot as a companion.
void run_flow_start_with_bot(Ui *ui);
// The same, having chosen the dungeon.
void run_flow_start_dungeon(Ui *ui);
void run_flow_start_daily(Ui *ui);
void run_flow_start_weekly(Ui *ui);
void run_flow_start_series(Ui *ui, LevelSeries series);
// Into a suspended run, paused.
void run_flow_resume(Ui *ui, const World *world, const RunHistory *history, const RunPlan *plan);
// The same plan again: with a fresh seed unless one was chosen, and with a level file read anew.
// A party goes back to its lobby.
void run_flow_retry(Ui *ui);
// Call it once the run is over. It opens an end screen, or goes on with the tutorial.
void run_flow_end(Ui *ui);
// Ends a stored run for good, and goes to the title.
void run_flow_give_up(Ui *ui);
// Back to the title, telling the backend.
void run_flow_leave(Ui *ui);
