// The real game in a large window.
#include "../support/cmocka_all.h"
#include "../support/live_game.h"
#include "underheel/base/array.h"

static bool shows_sprites(Pty *pty, const void *context) {
    (void)context;
    return (pty_shows(pty, "▄") || pty_shows(pty, "▀")) && !pty_shows(pty, "@");
}

static Pty *start_large(const char *command) {
    Pty *pty = game_start(command, PLAYING);
    pty_await_text(pty, "@");
    pty_resize(pty, (Point){160, 48});
    return pty;
}

TEST(a_large_window_zooms_and_the_key_goes_round) {
    Pty *pty = start_large(HALL GAME IN_HALL "--pace step");
    pty_await(pty, shows_sprites, NULL, "sprites");
    pty_type(pty, "z");
    pty_await_text(pty, "Zoom: letters");
    pty_await_text(pty, "@");
    pty_type(pty, "xz"); // Straight after the first, it would be taken for a repeat.
    pty_await_text(pty, "Zoom: small");
    pty_await(pty, shows_sprites, NULL, "sprites");
    pty_await_sleep(pty);
    pty_free(pty);
}

TEST(without_unicode_or_256_colours_it_keeps_to_letters) {
    const char *const commands[] = {
        HALL "TERM=xterm " GAME IN_HALL "--pace step",
        HALL "LANG=C " GAME IN_HALL "--pace step",
        HALL "NO_COLOR=1 " GAME IN_HALL "--pace step",
        HALL GAME IN_HALL "--pace step --ascii",
    };
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Pty *pty = start_large(commands[i]);
        pty_await_text(pty, "Gear");
        pty_type(pty, "z");
        pty_await_text(pty, "Zoom needs");
        assert_true(pty_shows(pty, "@"));
        pty_free(pty);
    }
}

TEST(replays_and_watched_scripts_zoom) {
    const char *const commands[] = {
        "cd; printf 'new --level from-behind\\nwait 20000\\n' >s.play; " GAME "replay s.play",
        "cd; printf 'new --level from-behind\\nwait 20000\\n' >s.play; " GAME "--watch <s.play",
    };
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Pty *pty = start_large(commands[i]);
        pty_await(pty, shows_sprites, NULL, "sprites");
        pty_type(pty, "z");
        pty_await_text(pty, "@");
        pty_free(pty);
    }
}

static bool has_fallen_back(Pty *pty, const void *context) {
    (void)context;
    return pty_shows(pty, "too slow for sprites") && pty_shows(pty, "@");
}

TEST(a_slow_link_goes_back_to_letters_and_pauses) {
    Pty *pty = game_start(GAME "--seed 1 --floor 2 --no-monsters", PLAYING);
    pty_type(pty, "p");
    pty_await_text(pty, "Paused");
    pty_await_sleep(pty);
    pty->bytes_per_second = 4000;
    pty_resize(pty, (Point){160, 48});
    pty_await(pty, shows_sprites, NULL, "sprites");
    pty_type(pty, "pl");
    pty_await(pty, has_fallen_back, NULL, "letters");
    pty_await_text(pty, "Paused");
    pty_free(pty);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_window_zooms_and_the_key_goes_round),
        cmocka_unit_test(without_unicode_or_256_colours_it_keeps_to_letters),
        cmocka_unit_test(replays_and_watched_scripts_zoom),
        cmocka_unit_test(a_slow_link_goes_back_to_letters_and_pauses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
