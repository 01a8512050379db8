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
    const int reaction_ticks = autoplayer_reaction_ticks(options);
    if (options.skill == SKILL_NONE) {
        autoplayer->bot = bot_create(reaction_ticks);
    } else {
        autoplayer->person = person_create(options.skill, reaction_ticks);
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
