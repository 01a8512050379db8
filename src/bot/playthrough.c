#include "underheel/bot/playthrough.h"

#include "underheel/bot/bot.h"
#include "underheel/game/run.h"

Playthrough playthrough_run(World *world, int reaction_ticks) {
    Playthrough playthrough = {0};
    Bot *bot = bot_create(reaction_ticks);
    Events events;
    while (world->run.status == STATUS_PLAYING && world->floor.tick < PLAYTHROUGH_STALL_TICKS) {
        const int depth = world->floor.id.depth;
        run_step(world, commands_for(0, bot_command(bot, viewpoint_of(world, 0))), &events);
        playthrough.floor_ticks[depth]++;
        for (int i = 0; i < events.count; i++) {
            playthrough.floor_hits[depth] += events.all[i].kind == EVENT_HURT ? 1 : 0;
        }
    }
    bot_free(bot);
    playthrough.run = world->run;
    playthrough.depth = world->floor.id.depth;
    return playthrough;
}
