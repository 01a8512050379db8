// Lets the bot play a level, for a goal that takes more purpose than random play has.
#pragma once

#include "underheel/check/trial_play.h"

// With the monsters in. On a win it sets `route`, whose steps are to be freed.
Trial bot_trial_play(const Level *level, Budget *budget, StepList *route);
