// Choosing the next move: the route's own if it goes well, or else the best of the rest.
#pragma once

#include "bot/lookahead.h"

// `under_way` is the motion that the hero is in the middle of, or NULL at a foothold.
Motion tactics_choose(const Lookahead *lookahead, const Motion *under_way);
