// Each fills in its part of the session's backend, from the file of the same name.
#pragma once

#include "underheel/player/player.h"

void settings_sync_connect(Player *player);
void current_run_connect(Player *player);
void starting_connect(Player *player);
void resuming_connect(Player *player);
void ghosts_connect(Player *player);
void progress_sync_connect(Player *player);
void party_lobby_connect(Player *player);
void runs_list_connect(Player *player);
void scores_list_connect(Player *player);
void own_levels_connect(Player *player);
