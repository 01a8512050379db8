// The built-in player. It knows only what a player could, and gives ordinary commands.
#pragma once

#include "underheel/game/viewpoint.h"

enum { BOT_MAX_REACTION_TICKS = 50 };

typedef struct Bot Bot;

// It sees monsters and missiles as they were `reaction_ticks` ago, from 0 to the most, and takes
// that for the present.
Bot *bot_create(int reaction_ticks);
// At each fork it will take the exit that the run's options name, and not choose.
void bot_keep_to_path(Bot *bot);
void bot_free(Bot *bot);
// The hero's command for the next tick. It can take over any world at any tick.
Command bot_command(Bot *bot, Viewpoint viewpoint);
