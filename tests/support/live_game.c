#include "live_game.h"

#include "cmocka_all.h"
#include "underheel/view/canvas.h"

Pty *game_start(const char *command, const char *first_text) {
    Pty *pty = pty_start(command);
    pty_await_text(pty, first_text);
    return pty;
}

void game_interrupt(Pty *pty) {
    pty_type(pty, "\003");
    assert_int_equal(pty_await_exit(pty), 0);
    pty_assert_restored(pty);
}

void game_interrupt_and_free(Pty *pty) {
    game_interrupt(pty);
    pty_free(pty);
}

Point game_find_hero(Pty *pty) {
    for (Point at = {0}; at.y < SCREEN_ROWS; at.y++) {
        for (at.x = 0; at.x < SCREEN_COLUMNS; at.x++) {
            if (emulator_cell(&pty->emulator, at).chars[0] == '@') {
                const Point left = {int_max(at.x - 1, 0), at.y};
                const uint32_t arrow = emulator_cell(&pty->emulator, left).chars[0];
                return arrow == U'◄' || arrow == U'◂' ? left : at;
            }
        }
    }
    return (Point){0};
}

static bool hero_is_at(Pty *pty, const void *tile) {
    return point_equals(game_find_hero(pty), *(const Point *)tile);
}

void game_assert_moves(Pty *pty, const char *keys, Direction way) {
    pty_await_text(pty, "@");
    const Point wanted = point_step(game_find_hero(pty), way, direction_is_horizontal(way) ? 2 : 1);
    pty_type(pty, keys);
    pty_await(pty, hero_is_at, &wanted, keys + (keys[0] == '\033' ? 1 : 0));
}
