#include "underheel/content/harms.h"

#include "underheel/base/array.h"

const HarmType harm_types[HARM_KIND_COUNT] = {
    [HARM_NONE] = {.name = "none", .report = "You are hurt", .tip = "Monsters never look back."},
    [HARM_MONSTER] = {.name = "monster", .report = "hit you"},
    [HARM_MISSILE] = {.name = "missile", .report = "shot you"},
    [HARM_BEAM] = {.name = "beam", .report = "burnt you with its beam"},
    [HARM_VENT] = {.name = "vent",
                   .report = "A vent burnt you",
                   .tip = "A vent smokes before it burns. Cross just after."},
    [HARM_LAVA] = {.name = "lava",
                   .report = "Lava burnt you",
                   .tip = "Lava climbs from the bottom, and then drains. Wait above it."},
    [HARM_ROCK] = {.name = "rock",
                   .report = "A rock fell on you",
                   .tip = "Dust shows where a rock will fall. Stop short, or turn."},
    [HARM_DARK] = {.name = "dark",
                   .report = "The dark bit you",
                   .tip = "Stomps feed the torch. Take what is on your way, and keep falling."},
    [HARM_DART] = {.name = "dart",
                   .report = "A dart hit you",
                   .tip = "A plate clicks before its dart flies. Leave the lane."},
    [HARM_SPIKES] = {.name = "spikes",
                     .report = "Spikes pierced you",
                     .tip = "Jump just before spikes, and you clear them."},
    [HARM_FALL] = {.name = "fall",
                   .report = "You fell",
                   .tip = "A run halts at the lip of a drop. Jump from there."},
    [HARM_BLAST] = {.name = "blast",
                    .report = "A blast caught you",
                    .tip = "A blast is a cross, two tiles each way."},
    [HARM_PORTCULLIS] = {.name = "portcullis",
                         .report = "A portcullis fell on you",
                         .tip = "A portcullis drops soon after its plate clicks. Do not linger."},
};

static const char *const touch_reasons[TOUCH_KIND_COUNT] = {
    [TOUCH_PLAIN] = "",
    [TOUCH_FRONT] = " from its front",
    [TOUCH_FLANK] = " from its flank, which is not weak",
    [TOUCH_ARMOUR] = " from its flank, which is armoured",
    [TOUCH_NOT_BEHIND] = " from its flank",
    [TOUCH_BACK] = " from its back, which is not weak",
    [TOUCH_CAUGHT] = " as it ran into you",
    [TOUCH_NOT_FROM_ABOVE] = ", as you did not land on it",
    [TOUCH_SPINES] = " with its spines",
    [TOUCH_STING] = " as it bristled",
    [TOUCH_BURNING] = " as it burned",
    [TOUCH_UNSTUNNED] = ", as it was not stunned",
    [TOUCH_BODY] = " with its body, ahead of its tail",
    [TOUCH_LANCE] = " with its pike",
};

bool cause_blames_monster(Cause cause) {
    return harm_types[cause.harm].tip == NULL;
}

const char *cause_name(Cause cause) {
    return cause_blames_monster(cause) ? monster_types[cause.monster].name
                                       : harm_types[cause.harm].name;
}

// A boss reaches ahead with a horn, a claw or a beak.
static const char *touch_reason(MonsterKind kind, TouchKind touch) {
    const bool is_boss = (monster_types[kind].traits & TRAIT_BOSS) != 0;
    return is_boss && touch == TOUCH_LANCE ? ", as it reaches a tile ahead" : touch_reasons[touch];
}

Phrase cause_report(Cause cause, TouchKind touch) {
    const char *report = harm_types[cause.harm].report;
    return cause_blames_monster(cause) ? phrase_of("The %s %s%s.", cause_name(cause), report,
                                                   touch_reason(cause.monster, touch))
                                       : phrase_of("%s.", report);
}

// NULL if the monster's kind can deal such a hit with no twist.
static const char *hint_of_twist_to_blame(Cause cause, TouchKind touch, View view) {
    static const struct {
        HarmKind harm;
        TouchKind touch;
        Twist twist;
    } hits[] = {
        {.harm = HARM_MISSILE, .touch = TOUCH_PLAIN, .twist = TWIST_ARMED},
        {.harm = HARM_MONSTER, .touch = TOUCH_ARMOUR, .twist = TWIST_ARMOURED},
        {.harm = HARM_MONSTER, .touch = TOUCH_BURNING, .twist = TWIST_FIERY},
        {.harm = HARM_MONSTER, .touch = TOUCH_LANCE, .twist = TWIST_PIKED},
        {.harm = HARM_MONSTER, .touch = TOUCH_STING, .twist = TWIST_STINGING},
    };
    const Traits own = monster_types[cause.monster].traits;
    for (int i = 0; i < COUNT_OF(hits); i++) {
        const TwistType *twist = &twist_types[hits[i].twist];
        if (hits[i].harm == cause.harm && hits[i].touch == touch && (own & twist->traits) == 0) {
            return twist_hint(hits[i].twist, view);
        }
    }
    return NULL;
}

const char *cause_tip(Cause cause, TouchKind touch, View view) {
    if (!cause_blames_monster(cause)) {
        return harm_types[cause.harm].tip;
    }
    if (touch == TOUCH_NOT_BEHIND) {
        return "Where a back is weak, you strike only from behind.";
    }
    // A boss gains traits by its phases, and not by twists.
    const bool is_boss = (monster_types[cause.monster].traits & TRAIT_BOSS) != 0;
    return is_boss ? NULL : hint_of_twist_to_blame(cause, touch, view);
}
