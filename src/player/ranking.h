// Which runs are ranked, and how a rank is told.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/store/run_record.h"
#include "underheel/ui/backend.h"

// From the first floor, with its monsters, and with a player for each hero.
bool ranking_is_whole_dungeon(const RunPlan *plan);
// A challenge, or a whole dungeon with a fresh seed. The first try at a daily is ranked as well.
bool ranking_admits(const RunPlan *plan);
// The class that play at these settings is ranked in.
RunClass ranking_class(const Settings *settings);
RunRanking ranking_of(const RunRecord *record);
// "3rd of all time". `today` is a date.
Phrase ranking_describe(const RunRecord *record, int rank, const char *today);
// "You gave up with a score of 120. 3rd of all time." The rank may be 0.
Phrase ranking_describe_giving_up(const RunRecord *record, int rank, const char *today);
