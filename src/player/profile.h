// What anyone on a server may know of a player.
#pragma once

#include "player/boards.h"

// `period` is in the week whose standing it tells.
bool profile_read(const Store *owner, const char *period, Board *board, Problem *problem);
