#include "view/party_messages.h"

#include "underheel/game/coop/coop.h"
#include "view/companions.h"

typedef struct {
    const char *own;   // For the hero that it happened to, or NULL.
    const char *other; // It follows a companion's name, or is NULL.
    Ink ink;
} PartyMessage;

static const PartyMessage party_messages[EVENT_KIND_COUNT] = {
    [EVENT_FELL] =
        {.own = "You have fallen, but your spirit goes on. Any heart brings you back.",
         .other = "has fallen. Any heart brings them back: give them one of yours, or find one.",
         .ink = INK_DANGER},
    [EVENT_REVIVED] = {.own = "You are back on your feet.",
                       .other = "is back on their feet.",
                       .ink = INK_GOOD},
    [EVENT_STEPPED_OUT] = {.own = "You have stepped out of harm's way.",
                           .other = "is away, and has stepped out of harm's way."},
    [EVENT_CAME_BACK] = {.own = "You are back.", .other = "is back.", .ink = INK_GOOD},
    [EVENT_REACHED_EXIT] = {.own = "You wait at the exit for the others.",
                            .other = "is waiting at the exit.",
                            .ink = INK_WARNING},
    [EVENT_POINTED] = {.own = "You point.",
                       .other = "points: look for the mark in their colour.",
                       .ink = INK_WARNING},
};

// Those whose usual words say "you".
static bool is_personal(EventKind kind) {
    switch (kind) {
    case EVENT_HURT:
    case EVENT_BLOCKED:
    case EVENT_HEALED:
    case EVENT_SCARRED:
    case EVENT_GEAR_TAKEN:
    case EVENT_ITEM_FAILED:
    case EVENT_BOUGHT:
    case EVENT_SACRIFICED:
    case EVENT_REFUSED:
    case EVENT_RELIC_WORKED:
    case EVENT_CHAIN_STEP:
    case EVENT_EXIT_LOCKED:
        return true;
    default:
        return false;
    }
}

// A companion's news never cuts a warning short.
static void tell_of_companion(MessageLog *messages, const World *world, Ink ink, Phrase words) {
    const Message *current = messages_current(messages, world);
    if (current == NULL || current->ink != INK_DANGER || ink != INK_TEXT) {
        messages_add(messages, world, ink, words);
    }
}

static bool tell_all(MessageLog *messages, const World *world, const Event *event) {
    if (event->kind == EVENT_DIED) {
        messages_add(
            messages, world, INK_DANGER,
            phrase_of("The party's last heart is lost to the %s.", cause_name(event->cause)));
    } else if (event->kind == EVENT_VAULT_OPENED) {
        messages_add(messages, world, INK_GOOD,
                     phrase_of("The vault opens. There is a prize in it for each of you."));
    }
    return event->kind == EVENT_DIED || event->kind == EVENT_VAULT_OPENED;
}

bool party_messages_add_event(MessageLog *messages, Viewpoint viewpoint, const char *member_names,
                              const Event *event) {
    const World *world = viewpoint.world;
    const Hero *hero = &world->heroes[event->hero_index];
    const PartyMessage *message = &party_messages[event->kind];
    if (tell_all(messages, world, event)) {
        return true;
    }
    if (hero == viewpoint.hero) {
        if (message->own != NULL) {
            messages_add(messages, world, message->ink, phrase_copy(message->own));
        }
        return message->own != NULL;
    }
    const Phrase name = companions_name(world, hero, member_names);
    if (message->other != NULL) {
        tell_of_companion(messages, world, message->ink,
                          phrase_of("%s %s", name.text, message->other));
    } else if (event->kind == EVENT_GEAR_TAKEN) {
        tell_of_companion(messages, world, INK_TEXT,
                          phrase_of("%s takes the %s.", name.text, gear_types[event->gear].name));
    }
    return message->other != NULL || is_personal(event->kind);
}

static bool stands_on_twin_plate(Viewpoint viewpoint) {
    const Things *things = &viewpoint.world->things;
    for (int i = 0; i < things->count; i++) {
        const Thing *thing = &things->all[i];
        if (thing->kind == THING_TWIN_PLATE && !thing->spent && hero_is_in_play(viewpoint.hero) &&
            point_equals(thing->tile, hero_tile(viewpoint.hero))) {
            return true;
        }
    }
    return false;
}

bool party_messages_prompt(Viewpoint viewpoint, const char *member_names, const char *act_key,
                           Message *line) {
    const World *world = viewpoint.world;
    const Hero *spirit = coop_spirit_in_reach(world, viewpoint.hero);
    Phrase words;
    if (spirit != NULL) {
        words = phrase_of("%s has fallen. %s gives them one of your hearts.",
                          companions_name(world, spirit, member_names).text, act_key);
    } else if (viewpoint.hero->presence == PRESENCE_FALLEN && world->run.status == STATUS_PLAYING &&
               coop_count(world, PRESENCE_IN_PLAY) > 0) {
        words =
            phrase_of("Drift to a heart, or to a friend with one to spare. Jump chills a monster.");
    } else if (stands_on_twin_plate(viewpoint)) {
        words = phrase_of("A twin plate. The vault opens when a companion stands on the other.");
    } else {
        return false;
    }
    *line = (Message){words, INK_WARNING};
    return true;
}
