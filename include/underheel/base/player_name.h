// The room for a player's name, which both the settings and a stored run hold.
#pragma once

enum { PLAYER_NAME_SIZE = 33 };
