// A party that is gathering, in words.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/party/terms.h"

// "ann, bob".
Phrase lobby_words_names(const Lobby *lobby);
// "The dungeon at rank 2, unranked". It tells no seed but a chosen one.
Phrase lobby_words_run(const Lobby *lobby);
