// The bot as a player's companion in live play.
#pragma once

#include "underheel/base/command.h"
#include "underheel/bot/bot.h"

// Start from {0}.
typedef struct {
    Bot *all[HEROES_MAX]; // By hero. Each is created when it first plays.
} BotCompanions;

void bot_companions_clear(BotCompanions *bots);
// The commands, with those of any companions that the bot plays in this run.
Commands bot_companions_add(BotCompanions *bots, const World *world, Commands commands);
