// The words about a finished run that both pages of its end screen use.
#pragma once

#include "ui/ui.h"
#include "underheel/base/buffer.h"

// Two lines: the score and the counts, and then the seed, the hero and the place in the tables.
Phrase run_summary_statistics(const Ui *ui);
// For a run that is not a single level. It holds no seed that is still secret.
Phrase run_summary_result(const Ui *ui);
// A hero, a rank or a personal best. Empty if there is none.
Phrase run_summary_unlocks(const Ui *ui);
// The feats to show: those that are new to the player, or in a run that is not stored, all.
bool run_summary_shows_feat(const Ui *ui, Feat feat);
// Adds their names, if there are any.
void run_summary_add_feats(const Ui *ui, Buffer *text);
// Why the run earns nothing, or NULL if it can.
const char *run_summary_why_unearned(const Ui *ui);
