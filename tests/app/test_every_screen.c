// Each screen of the real game, when its terminal closes or changes size.
#include <signal.h>

#include "../support/cmocka_all.h"
#include "../support/live_game.h"
#include "../support/runs.h"
#include "underheel/base/array.h"
#include "underheel/store/store.h"

#define SCRIPT "cd; echo wait 30000 >long.play; "
#define TITLE .command = GAME, .first_text = "New run"
#define RUN(line) .command = (line), .first_text = PLAYING, .has_run = true
#define IN_STEPS HALL GAME IN_HALL "--pace step"

// The way to a screen: a command, then keys, then choices from menus.
typedef struct {
    const char *command;
    const char *first_text;
    const char *keys;
    const char *choices[2];
    const char *text;
    const char *resized_text; // If it differs.
    bool repeats_keys;
    bool has_run;
} Screen;

static const Screen screens[] = {
    {TITLE, .text = "New run"},
    {TITLE, .keys = "?", .text = "shift+direction"},
    {TITLE, .choices = {"Levels"}, .text = "enter play"},
    {TITLE, .choices = {"Heroes & modes"}, .text = "(gorgon)"},
    {TITLE, .choices = {"Record"}, .text = "What kills you"},
    {TITLE, .choices = {"Help", "Demo"}, .text = "Demo"},
    {TITLE, .choices = {"Party"}, .text = "No party is open"},
    {TITLE, .choices = {"Party", "Make an open party"}, .text = "Waiting for 1"},
    {TITLE, .choices = {"Scores"}, .text = "Nobody yet"},
    {TITLE, .choices = {"Replays"}, .text = "Runs and replays"},
    {RUN(GAME "--seed 1"), .keys = ".", .text = PLAYING, .resized_text = "Paused"},
    {RUN(GAME "--seed 1 --floor 2"), .keys = "p", .text = "Paused"},
    {RUN(IN_STEPS), .keys = "q", .text = "Resume"},
    {RUN(IN_STEPS), .keys = "q", .choices = {"Bestiary"}, .text = "hedgehog"},
    {RUN(IN_STEPS), .keys = "q", .choices = {"Items"}, .text = "hourglass"},
    {RUN(IN_STEPS), .keys = "q", .choices = {"Message log"}, .text = "scroll"},
    {RUN(IN_STEPS), .keys = "q", .choices = {"Settings"}, .text = "Less flashing"},
    {RUN(IN_STEPS), .keys = "q", .choices = {"Settings", "Name"}, .text = "enter accept"},
    {RUN(IN_STEPS), .keys = "q", .choices = {"Settings", "Left"}, .text = "the new key"},
    {RUN(IN_STEPS), .keys = "llll", .text = "Level complete"},
    {RUN("cd; printf '#@^#' >hall.txt; " GAME IN_HALL "--pace step"), .keys = "l.........",
     .repeats_keys = true, .text = "You died"},
    {.command = SCRIPT GAME "replay long.play", .first_text = "esc leave", .text = "esc leave"},
    {.command = SCRIPT GAME "--watch <long.play", .first_text = "failed", .text = "failed"},
};

static bool shows_or_types_again(Pty *pty, const void *context) {
    enum { GAP_MS = 25 }; // After a hit, step pace drops the rest of a burst.
    const Screen *screen = context;
    pty_idle(pty, GAP_MS);
    if (pty_shows(pty, screen->text)) {
        return true;
    }
    pty_type(pty, screen->keys);
    return false;
}

static Pty *open_screen(const Screen *screen) {
    Pty *pty = game_start(screen->command, screen->first_text);
    if (screen->repeats_keys) {
        pty_await(pty, shows_or_types_again, screen, screen->text);
    } else if (screen->keys != NULL) {
        pty_await_effect(pty, screen->keys);
    }
    for (int i = 0; i < COUNT_OF(screen->choices) && screen->choices[i] != NULL; i++) {
        pty_choose(pty, screen->choices[i]);
    }
    pty_await_text(pty, screen->text);
    return pty;
}

static void assert_ends_saved(Pty *pty, const Screen *screen) {
    assert_int_equal(pty_await_exit(pty), 0);
    if (screen->has_run) {
        const Path root = path_of("%s/.local/share/underheel", (const char *)pty->home);
        assert_int_equal(stored_record(&(Store){.root = root.text, .player_folder = "."}, 1).id, 1);
    }
}

TEST(every_screen_ends_cleanly_on_a_hang_up_or_sigterm) {
    for (int i = 0; i < COUNT_OF(screens); i++) {
        Pty *pty = open_screen(&screens[i]);
        pty_hang_up(pty);
        assert_ends_saved(pty, &screens[i]);
        pty_free(pty);

        pty = open_screen(&screens[i]);
        kill(pty->process, SIGTERM);
        assert_ends_saved(pty, &screens[i]);
        pty_assert_restored(pty);
        pty_free(pty);
    }
}

static bool is_redrawn(Pty *pty, const void *context) {
    (void)context;
    return text_trim(text_of(pty_screen(pty))).length > 0;
}

TEST(every_screen_survives_any_size_and_too_small_pauses) {
    const Point sizes[] = {{1, 1}, {300, 100}, {2, 100}, {40, 12}, {300, 1}, {79, 23}, {39, 24}};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        Pty *pty = open_screen(&screens[i]);
        for (int size = 0; size < COUNT_OF(sizes); size++) {
            pty_resize(pty, sizes[size]);
            pty_await(pty, is_redrawn, NULL, "a redraw");
        }
        pty_await_text(pty, "too small");
        pty_resize(pty, (Point){80, 24});
        pty_await_text(pty,
                       screens[i].resized_text != NULL ? screens[i].resized_text : screens[i].text);
        game_interrupt(pty);
        pty_free(pty);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_ends_cleanly_on_a_hang_up_or_sigterm),
        cmocka_unit_test(every_screen_survives_any_size_and_too_small_pauses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
