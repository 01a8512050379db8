#include "underheel/content/harms.h"

const HarmType harm_types[HARM_KIND_COUNT] = {
    [HARM_NONE] = {.name = "none", .tip = "Monsters never look back."},
    [HARM_MONSTER] = {.name = "monster"},
    [HARM_MISSILE] = {.name = "missile"},
    [HARM_BEAM] = {.name = "beam"},
    [HARM_VENT] = {.name = "vent", .tip = "A vent smokes before it burns. Cross just after."},
    [HARM_LAVA] = {.name = "lava",
                   .tip = "Lava climbs from the bottom, and then drains. Wait above it."},
    [HARM_ROCK] = {.name = "rock",
                   .tip = "Dust shows where a rock will fall. Stop short, or turn."},
    [HARM_DART] = {.name = "dart", .tip = "A plate clicks before its dart flies. Leave the lane."},
    [HARM_SPIKES] = {.name = "spikes", .tip = "Jump just before spikes, and you clear them."},
    [HARM_FALL] = {.name = "fall", .tip = "A run halts at the lip of a drop. Jump from there."},
    [HARM_BLAST] = {.name = "blast", .tip = "A blast is a cross, two tiles each way."},
    [HARM_PORTCULLIS] = {.name = "portcullis",
                         .tip = "A portcullis drops soon after its plate clicks. Do not linger."},
};

static bool blames_monster(Cause cause) {
    return harm_types[cause.harm].tip == NULL;
}

const char *cause_name(Cause cause) {
    return blames_monster(cause) ? monster_types[cause.monster].name : harm_types[cause.harm].name;
}

const char *cause_tip(Cause cause, View view) {
    return blames_monster(cause) ? monster_types[cause.monster].hints[view]
                                 : harm_types[cause.harm].tip;
}
