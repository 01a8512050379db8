// Runs that were left while they could not be written. Each keeps its autosave until it is.
#pragma once

#include "underheel/player/player.h"

void unsaved_runs_add(Player *player, Autosave *autosave);
// Takes a run's autosave off the list. NULL if it is not there.
Autosave *unsaved_runs_take(Player *player, int id);
// Lets go of those that are written by now, and warns of the rest, and of the run in play.
void unsaved_runs_review(Player *player);
// Whether leaving now would lose anything, of these or of the run in play.
bool unsaved_runs_are_at_risk(const Player *player);
// Tries each once more, and says on standard error what is lost.
void unsaved_runs_close(Player *player);
// What they have earned is the player's already.
void unsaved_runs_add_deeds(const Player *player, Progress *progress);
