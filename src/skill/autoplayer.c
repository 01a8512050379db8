#include "underheel/skill/autoplayer.h"

#include "underheel/base/memory.h"
#include "underheel/bot/bot.h"

struct Autoplayer {
    Bot *bot;
};

Autoplayer *autoplayer_create(AutoplayerOptions options) {
    Autoplayer *autoplayer = memory_zeroed(1, sizeof *autoplayer);
    autoplayer->bot = bot_create(autoplayer_reaction_ticks(options));
    return autoplayer;
}

void autoplayer_free(Autoplayer *autoplayer) {
    if (autoplayer != NULL) {
        bot_free(autoplayer->bot);
        free(autoplayer);
    }
}

Command autoplayer_command(Autoplayer *autoplayer, Viewpoint viewpoint) {
    return bot_command(autoplayer->bot, viewpoint);
}
