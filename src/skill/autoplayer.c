#include "underheel/skill/autoplayer.h"

#include "skill/person.h"
#include "underheel/base/memory.h"
#include "underheel/bot/bot.h"

struct Autoplayer {
    // One of the two is NULL.
    Bot *bot;
    Person *person;
};

Autoplayer *autoplayer_create(AutoplayerOptions options) {
    Autoplayer *autoplayer = memory_zeroed(1, sizeof *autoplayer);
    if (options.skill == SKILL_NONE) {
        autoplayer->bot = bot_create(autoplayer_reaction_ticks(options));
        if (options.keeps_to_path) {
            bot_keep_to_path(autoplayer->bot);
        }
    } else {
        autoplayer->person = person_create(options);
    }
    return autoplayer;
}

void autoplayer_free(Autoplayer *autoplayer) {
    if (autoplayer != NULL) {
        bot_free(autoplayer->bot);
        person_free(autoplayer->person);
        free(autoplayer);
    }
}

Command autoplayer_command(Autoplayer *autoplayer, Viewpoint viewpoint) {
    return autoplayer->bot != NULL ? bot_command(autoplayer->bot, viewpoint)
                                   : person_command(autoplayer->person, viewpoint);
}
