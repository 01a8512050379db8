// What a floor asks of the player, in words.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/game/world.h"

// What to do next about a locked exit, as a sentence.
const char *goal_words_task(const World *world);
// What a level says as it starts, after its hint: its goal and its author. It may be empty.
Phrase goal_words_opening(const World *world);
