#include "view/messages.h"
#include "view/goal_words.h"

#include <stdlib.h>
#include <string.h>

#include "underheel/base/memory.h"
#include "underheel/game/modes/echoes.h"
#include "underheel/game/modes/hunt_mode.h"
#include "underheel/game/sight.h"
#include "underheel/view/monster_words.h"

enum { GLANCE_TICKS = 2 * TICKS_PER_SECOND };

typedef struct {
    const char *text;
    Ink ink;
    bool only_in_sight;
    bool is_routine;
} EventMessage;

static const EventMessage event_messages[EVENT_KIND_COUNT] = {
    [EVENT_WON] = {.text = "You made it.", .ink = INK_GOOD},
    [EVENT_HEALED] = {.text = "A heart comes back.", .ink = INK_GOOD, .is_routine = true},
    [EVENT_CHEST] = {.text = "The chest springs open.", .ink = INK_GOOD, .is_routine = true},
    [EVENT_KEY_DROPPED] = {.text = "The key falls to the floor. Pick it up.", .ink = INK_WARNING},
    [EVENT_GATE_OPENED] = {.text = "A gate grinds open.", .ink = INK_GOOD},
    [EVENT_GATE_DROPPED] = {.text = "The portcullis slams down.",
                            .only_in_sight = true,
                            .is_routine = true},
    [EVENT_TRAP_CLICKED] = {.text = "Click.", .ink = INK_DANGER, .only_in_sight = true},
    [EVENT_ROBBED] = {.text = "Thief! The keeper will not forget this.", .ink = INK_DANGER},
    [EVENT_SCARRED] = {.text = "That one leaves a scar: you lose a heart container.",
                       .ink = INK_DANGER},
    [EVENT_WITHERED] = {.text = "The hearts on this floor wither.", .ink = INK_WARNING},
    [EVENT_ECHO_ROSE] = {.text =
                             "It is over. Behind you, where you came in, something takes a step.",
                         .ink = INK_GOOD},
    [EVENT_TORCH_LOW] = {.text = "Your torch is burning low. Strikes feed it.", .ink = INK_WARNING},
    [EVENT_TORCH_OUT] = {.text = "The torch is out. Coins pay double, and the reapers are coming.",
                         .ink = INK_DANGER},
};

void messages_clear(MessageLog *messages) {
    free(messages->lines);
    *messages = (MessageLog){0};
}

const Message *messages_line(const MessageLog *messages, int index) {
    return &messages->lines[(messages->next + MESSAGE_LOG_LINES - messages->count + index) %
                            MESSAGE_LOG_LINES];
}

const Message *messages_current(const MessageLog *messages, const World *world) {
    const bool shows = messages->count > 0 && world->run.tick < messages->until_tick;
    return shows ? messages_line(messages, messages->count - 1) : NULL;
}

bool messages_is_new(const MessageLog *messages, const World *world) {
    const Message *current = messages_current(messages, world);
    return current != NULL &&
           world->run.tick < messages->until_tick - (int64_t)strlen(current->words.text);
}

void messages_add(MessageLog *messages, const World *world, Ink ink, Phrase words) {
    phrase_capitalise(&words);
    // People read about a character a tick.
    messages->until_tick = world->run.tick + GLANCE_TICKS + (int64_t)strlen(words.text);
    messages->reading_until_tick = 0;
    if (messages->lines == NULL ||
        strcmp(words.text, messages_line(messages, messages->count - 1)->words.text) != 0) {
        messages->count = int_min(messages->count + 1, MESSAGE_LOG_LINES);
        messages->lines = memory_resize(messages->lines, (size_t)messages->count * sizeof(Message));
        messages->lines[messages->next] = (Message){words, ink};
        messages->next = (messages->next + 1) % MESSAGE_LOG_LINES;
    }
}

void messages_add_hint(MessageLog *messages, const World *world, Ink ink, Phrase words) {
    messages_add(messages, world, ink, words);
    messages->reading_until_tick = messages->until_tick - GLANCE_TICKS;
}

void messages_dismiss(MessageLog *messages) {
    messages->until_tick = 0;
    messages->reading_until_tick = 0;
}

static void add_unless_warning(MessageLog *messages, const World *world, Ink ink, Phrase words) {
    const Message *current = messages_current(messages, world);
    if (current == NULL || current->ink != INK_DANGER) {
        messages_add(messages, world, ink, words);
    }
}

// The map or the status lines show it too, so it cuts no hint short either.
static void add_routine(MessageLog *messages, const World *world, Ink ink, Phrase words) {
    if (world->run.tick >= messages->reading_until_tick) {
        add_unless_warning(messages, world, ink, words);
    }
}

static const char *why_item_failed(const Event *event) {
    if (event->amount > 0) {
        return "is not ready yet";
    }
    return gear_base_of(event->gear) == GEAR_MIRROR ? "needs a monster ahead, and room past it"
                                                    : "has no room here";
}

static void report_gear(MessageLog *messages, const World *world, const Event *event) {
    const GearType *gear = &gear_types[event->gear];
    switch (event->kind) {
    case EVENT_GEAR_TAKEN:
        messages_add_hint(
            messages, world, gear->cursed ? INK_WARNING : INK_GOOD,
            phrase_of("%s: %s", gear->name, gear_hint(event->gear, world->grid.view)));
        break;
    case EVENT_ITEM_FAILED:
        if (event->gear == GEAR_NONE) {
            messages_add(messages, world, INK_TEXT, phrase_of("You hold no item."));
        } else {
            messages_add(messages, world, INK_TEXT,
                         phrase_of("The %s %s.", gear->name, why_item_failed(event)));
        }
        break;
    case EVENT_BOUGHT:
        messages_add(messages, world, INK_GOOD,
                     phrase_of("You pay $%d for the %s.", event->amount, gear->name));
        break;
    case EVENT_RELIC_WORKED:
        if (gear->powers[0].on == HOOK_HIT) {
            messages_add(messages, world, INK_WARNING,
                         phrase_of("Your %s takes the blow, and %s.", gear->name,
                                   gear->limit == LIMIT_BREAKS ? "breaks. A long chain mends it"
                                                               : "is spent"));
        }
        break;
    case EVENT_SACRIFICED:
        messages_add(messages, world, INK_WARNING, phrase_of("The altar takes a heart container."));
        break;
    case EVENT_REFUSED:
        messages_add(messages, world, INK_TEXT,
                     phrase_of("You cannot take the %s now.", gear->name));
        break;
    default:
        break;
    }
}

static void report_phase(MessageLog *messages, const World *world, MonsterKind boss) {
    for (int i = 0; i < world->monster_count; i++) {
        const BossPhase *phase = monster_phase(&world->monsters[i]);
        if (world->monsters[i].kind == boss && phase != NULL) {
            messages_add(messages, world, INK_DANGER, phrase_copy(phase->hint));
            return;
        }
    }
}

static void report_combat(MessageLog *messages, Viewpoint viewpoint, const Event *event) {
    const World *world = viewpoint.world;
    const MonsterType *monster = &monster_types[event->monster];
    const bool is_boss = (monster->traits & TRAIT_BOSS) != 0;
    if (event->kind == EVENT_HURT) {
        messages_add(messages, world, INK_DANGER,
                     phrase_of("%s %s", cause_report(event->cause, event->touch).text,
                               monster_words_tip(viewpoint, event->cause, event->touch)));
    } else if (event->kind == EVENT_BLOCKED && event->amount > 0) {
        messages_add(messages, world, INK_DANGER,
                     phrase_of("%s Your torch takes it, and loses %d s.",
                               cause_report(event->cause, TOUCH_PLAIN).text,
                               event->amount / TICKS_PER_SECOND));
    } else if (event->kind == EVENT_DIED) {
        messages_add(messages, world, INK_DANGER,
                     phrase_of("Your last heart is lost to the %s.", cause_name(event->cause)));
    } else if (event->kind == EVENT_STUNNED && is_boss) {
        messages_add(messages, world, INK_GOOD,
                     phrase_of("The %s reels. Strike now!", monster->name));
    } else if (event->kind == EVENT_SLAIN && is_boss) {
        messages_add(messages, world, INK_GOOD, phrase_of("The %s falls!", monster->name));
    } else if (event->kind == EVENT_PHASE) {
        report_phase(messages, world, event->monster);
    } else if (event->kind == EVENT_CHAIN_STEP) {
        add_routine(messages, world, INK_GOOD,
                    phrase_of("Chain reward: %s", chain_step_types[event->amount].hint));
    } else if (event->kind == EVENT_DEFLECTED && sight_reaches(viewpoint, tile_under(event->at))) {
        add_unless_warning(messages, world, INK_TEXT,
                           phrase_of("It glances off the %s.", monster->name));
    }
}

static void report_progress(MessageLog *messages, const World *world, const Event *event) {
    if (event->kind == EVENT_ECHO_MET) {
        messages_add_hint(
            messages, world, INK_GOOD,
            phrase_of("You looked back. The echo meets your eye, and is gone: %d of %d.",
                      event->amount, ECHO_COUNT));
    } else if (event->kind == EVENT_HUNT_WAVE) {
        messages_add(messages, world, INK_WARNING,
                     phrase_of("Wave %d of %d: a fresh torch, a heart, and worse company.",
                               event->amount, HUNT_WAVES));
    }
}

// What follows from the last key, or from the goal.
static Phrase way_on(const World *world) {
    if (exit_is_locked(world)) {
        return phrase_copy(goal_words_task(world));
    }
    if (!world->floor.info.has_exit) {
        return phrase_copy("");
    }
    return phrase_of("%s open.",
                     world->floor.info.has_fork ? "Both exits [] are" : "The exit [] is");
}

static void report_key(MessageLog *messages, const World *world, int keys_left) {
    messages_add(messages, world, INK_GOOD,
                 keys_left > 0 ? phrase_of("You have a key, and need %d more.", keys_left)
                               : phrase_of("You have the key. %s", way_on(world).text));
}

static void report_goal(MessageLog *messages, const World *world) {
    const bool is_coins = world->floor.info.goal == LEVEL_GOAL_COINS;
    messages_add(messages, world, INK_GOOD,
                 phrase_of("%s %s", is_coins ? "You have every coin." : "No monster is left.",
                           way_on(world).text));
}

// In a level that is built round a plate, nothing else tells the player that the try is lost.
static bool has_lost_last_walker(const World *world, const Event *event) {
    if (event->kind != EVENT_SLAIN || !world->run.single_level || world->monster_count > 0 ||
        (monster_types[event->monster].traits & TRAIT_RISES) != 0) {
        return false;
    }
    for (int i = 0; i < world->things.count; i++) {
        if (world->things.all[i].kind == THING_CAGE_PLATE && !world->things.all[i].spent) {
            return true;
        }
    }
    return false;
}

void messages_add_event(MessageLog *messages, Viewpoint viewpoint, const Event *event) {
    const World *world = viewpoint.world;
    const EventMessage *message = &event_messages[event->kind];
    if (event->kind == EVENT_TORCH_OUT && world->run.options.mode == MODE_PLUNGE) {
        return; // No reaper comes, and the hit that follows says why.
    }
    if (has_lost_last_walker(world, event)) {
        messages_add(messages, world, INK_DANGER,
                     phrase_of("No monster is left to press the plate. Restart to try again."));
    } else if (event->kind == EVENT_KEY_TAKEN) {
        report_key(messages, world, event->amount);
    } else if (event->kind == EVENT_GOAL_MET) {
        report_goal(messages, world);
    } else if (event->kind == EVENT_EXIT_LOCKED) {
        messages_add(messages, world, INK_WARNING,
                     phrase_of("The exit is locked. %s", goal_words_task(world)));
    } else if (message->text == NULL) {
        report_gear(messages, world, event);
        report_combat(messages, viewpoint, event);
        report_progress(messages, world, event);
    } else if (!message->only_in_sight || sight_reaches(viewpoint, tile_under(event->at))) {
        (message->is_routine ? add_routine : messages_add)(messages, world, message->ink,
                                                           phrase_copy(message->text));
    }
}
