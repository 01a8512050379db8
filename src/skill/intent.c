#include "skill/intent.h"

#include <string.h>

#include "skill/fingering.h"

// False while a key that is due has to wait for a hand.
static bool press_opening(Intent *intent, const Typist *typist) {
    while (intent->opening_count > 0 && intent->opening[0].tick <= typist->world->floor.tick) {
        if (!typist_press_key(typist, intent->opening[0])) {
            return false;
        }
        intent->opening_count--;
        memmove(intent->opening, intent->opening + 1, sizeof intent->opening - sizeof(KeyPress));
    }
    return true;
}

static void tap_in_rhythm(const Typist *typist) {
    const int rate = typist->style->hops_per_second;
    const int64_t last_tick = keyboard_last_press_tick(typist->keyboard, ACTION_JUMP);
    if (typist->world->floor.tick * rate / TICKS_PER_SECOND > last_tick * rate / TICKS_PER_SECOND) {
        typist_press(typist, ACTION_JUMP);
    }
}

void intent_press_keys(Intent *intent, const Typist *typist) {
    const World *world = typist->world;
    if (style_is_heedless(typist->style, world->grid.view)) {
        tap_in_rhythm(typist);
    }
    if (!press_opening(intent, typist) || world->floor.tick < intent->coast_until_tick ||
        world->floor.tick < intent->follow_through_tick || own_hero(world)->grappling) {
        return;
    }
    if (world->grid.view == VIEW_TOP) {
        fingering_top_down(intent, typist);
    } else {
        fingering_side(intent, typist);
    }
}
