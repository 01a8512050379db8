// The halves of intent_press_keys that differ between the views, and what they share.
#pragma once

#include "skill/intent.h"

void fingering_top_down(const Intent *intent, const Typist *typist);
void fingering_side(Intent *intent, const Typist *typist);

// False if the hands are not ready for it.
static inline bool typist_press_key(const Typist *typist, KeyPress key) {
    key.tick = typist->world->floor.tick;
    if (!keyboard_press(typist->keyboard, viewpoint_of(typist->world, 0), key)) {
        return false;
    }
    key_list_add(typist->pressed, key);
    return true;
}

static inline bool typist_press(const Typist *typist, Action action) {
    return typist_press_key(typist, (KeyPress){.action = action});
}

// With Shift: one tile exactly, for one key.
static inline bool typist_step(const Typist *typist, Direction way) {
    return typist_press_key(typist, (KeyPress){.action = action_towards(way), .shift = true});
}

static inline Move intent_move_from(const Intent *intent, const Typist *typist, Point tile) {
    const bool is_done = intent->policy == POLICY_FOLLOW && intent->has_arrived;
    return typist->world->floor.tick < intent->wait_until_tick
               ? (Move){0}
               : policy_move_from(tile, is_done ? POLICY_CHASE : intent->policy, typist->world,
                                  typist->route, typist->goal);
}
