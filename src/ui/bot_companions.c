#include "ui/bot_companions.h"

// Quick enough to be a help, and not so quick that it never needs any.
enum { REACTION_TICKS = 6 };

void bot_companions_clear(BotCompanions *bots) {
    for (int i = 0; i < HEROES_MAX; i++) {
        bot_free(bots->all[i]);
    }
    *bots = (BotCompanions){0};
}

Commands bot_companions_add(BotCompanions *bots, const World *world, Commands commands) {
    for (int i = 1; world->run.options.with_bot && i < world->hero_count; i++) {
        if (bots->all[i] == NULL) {
            bots->all[i] = bot_create(REACTION_TICKS);
        }
        commands_set(&commands, i, bot_command(bots->all[i], viewpoint_of(world, i)));
    }
    return commands;
}
