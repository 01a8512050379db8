// The columns that lists of runs and tables of scores share.
#pragma once

#include "underheel/store/run_record.h"

enum { NAME_COLUMNS = 14, PLACE_COLUMNS = 20, OUTCOME_COLUMNS = 14 };

// "4200", or in a plunge "310m".
Phrase column_score(const RunRecord *record);
// "suspended", "won", or what killed the hero.
const char *column_outcome(const RunRecord *record);
// Its digits, or "secret".
Phrase column_seed(const RunRecord *record, bool hides_seed);
