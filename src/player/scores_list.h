// The menus of score tables.
#pragma once

#include "underheel/player/player.h"

void scores_list_free(Player *player);
