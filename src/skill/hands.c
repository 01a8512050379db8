#include "skill/hands.h"

enum {
    // The sum of twelve uniform draws is near enough normal, and its deviation is their width.
    ERROR_DRAWS = 12,
    DRAW_WIDTH = 1000,
    CENTITICKS_PER_TICK = 100,
};

int hands_draw_error_ticks(Random *random, int deviation_centiticks) {
    int sum = 0;
    for (int i = 0; i < ERROR_DRAWS; i++) {
        sum += random_between(random, -DRAW_WIDTH / 2, DRAW_WIDTH / 2);
    }
    const int tick = DRAW_WIDTH * CENTITICKS_PER_TICK;
    return (sum * deviation_centiticks + int_sign(sum) * tick / 2) / tick;
}

void hands_add(Hands *hands, KeyPress key, int error_ticks) {
    key_list_add(&hands->meant, key);
    hands->error_ticks[hands->meant.count - 1] = error_ticks;
}

void hands_press(Hands *hands, Keyboard *keyboard, Viewpoint viewpoint) {
    bool is_busy[2] = {false, false};
    int kept = 0;
    for (int i = 0; i < hands->meant.count; i++) {
        const KeyPress key = hands->meant.all[i];
        const bool steers = action_is_direction(key.action) || key.action == ACTION_STOP;
        if (is_busy[steers] || key.tick + hands->error_ticks[i] > viewpoint.world->floor.tick ||
            !keyboard_press(keyboard, viewpoint, key)) {
            is_busy[steers] = true;
            hands->error_ticks[kept] = hands->error_ticks[i];
            hands->meant.all[kept++] = key;
        }
    }
    hands->meant.count = kept;
}
