#include "underheel/bot/outing.h"

#include "underheel/bot/bot.h"

Outing outing_play(World *world, int reaction_ticks) {
    Outing outing = {0};
    Bot *bot = bot_create(reaction_ticks);
    Events events;
    while (world->run.status == STATUS_PLAYING && world->floor.tick < OUTING_STALL_TICKS) {
        const int depth = world->floor.id.depth;
        world_step(world, bot_command(bot, world), &events);
        outing.floor_ticks[depth]++;
        for (int i = 0; i < events.count; i++) {
            outing.floor_hits[depth] += events.all[i].kind == EVENT_HURT ? 1 : 0;
        }
    }
    bot_free(bot);
    outing.run = world->run;
    outing.depth = world->floor.id.depth;
    return outing;
}
