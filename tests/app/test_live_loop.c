// The live loop on a real pseudo-terminal. Given an argument, this program is the loop's client.
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "../support/pseudo_terminal.h"
#include "underheel/base/array.h"
#include "underheel/io/clock.h"
#include "underheel/term/live_loop.h"
#include "underheel/view/canvas_text.h"

#define CLIENT "\"$LIVE_CLIENT\" client"

enum {
    EXIT_BASE = 10, // The client exits with this plus its LiveEnd.
};

// It shows all that it is told. r runs, f floods, p pauses, q quits, x exits and a aborts.
// A digit runs for that many updates, each of which takes longer than a tick.
typedef struct {
    int updates;
    int slow_updates_left;
    int frames;
    int presses;
    int releases;
    int piped_bytes;
    bool running;
    bool flooding;
    bool done;
    bool reads_pipe;
    const char *reason;
    Capabilities capabilities;
} Client;

static int client_update_ms(void *client) {
    return ((Client *)client)->running ? TICK_MS : 0;
}

static void client_update(void *context) {
    Client *client = context;
    client->updates++;
    if (client->slow_updates_left > 0) {
        poll(NULL, 0, TICK_MS * 3 / 2);
        client->running = --client->slow_updates_left > 0;
    }
}

static void client_input(void *context, Input input, int64_t now_ms) {
    (void)now_ms;
    Client *client = context;
    client->presses += input.kind == INPUT_PRESS ? 1 : 0;
    client->releases += input.kind == INPUT_RELEASE ? 1 : 0;
    client->flooding = client->flooding || input.key == 'f';
    client->running = (client->running || input.key == 'r' || input.key == 'f') && input.key != 'p';
    client->done = input.key == 'q';
    if (input.key > '0' && input.key <= '9') {
        client->running = true;
        client->slow_updates_left = (int)(input.key - '0');
        client->frames = 0;
    }
    if (input.key == 'x') {
        exit(0);
    }
    if (input.key == 'a') {
        abort();
    }
}

static void client_draw(void *context, Canvas *canvas) {
    Client *client = context;
    client->frames++;
    canvas_clear(canvas);
    for (int i = 0; client->flooding && i < canvas->columns * canvas->rows / 2; i++) {
        const int noise = (i * i + client->updates * (i + 1)) % 23;
        canvas->glyphs[canvas->columns * canvas->rows - 1 - i] =
            (Glyph){(uint32_t)('A' + noise), {.fg = (Colour)(100 + noise)}};
    }
    char text[256];
    (void)snprintf(
        text, sizeof text, "%s\nbeats %d\nframes %d\npresses %d.\nreleases %d of %s\npiped %d\n%s",
        client->running ? "running" : "paused", client->updates, client->frames, client->presses,
        client->releases, client->capabilities.reports_releases ? "all" : "none",
        client->piped_bytes, client->reason);
    text_draw_wrapped(canvas, canvas_area(canvas), text, (Pen){0});
}

static bool client_is_done(void *client) {
    return ((Client *)client)->done;
}

static void client_set_capabilities(void *client, Capabilities capabilities) {
    ((Client *)client)->capabilities = capabilities;
}

static void client_pause(void *client, const char *reason) {
    ((Client *)client)->running = false;
    ((Client *)client)->reason = reason;
}

static int client_watches(void *client, int descriptors[LIVE_EXTRA_FDS_MAX]) {
    descriptors[0] = STDIN_FILENO;
    return ((Client *)client)->reads_pipe ? 1 : 0;
}

static void client_readable(void *context, int descriptor) {
    Client *client = context;
    char byte = 0;
    client->reads_pipe = read(descriptor, &byte, 1) == 1;
    client->piped_bytes += client->reads_pipe ? 1 : 0;
}

static int run_client(void) {
    Client client = {.reason = "", .reads_pipe = !isatty(STDIN_FILENO)};
    const LiveClient live = {.context = &client,
                             .update_ms = client_update_ms,
                             .update = client_update,
                             .input = client_input,
                             .draw = client_draw,
                             .is_done = client_is_done,
                             .set_capabilities = client_set_capabilities,
                             .pause = client_pause,
                             .extra_fds = client_watches,
                             .readable = client_readable};
    Problem problem;
    return EXIT_BASE + (int)live_run(&live, &problem);
}

static Pty *start(const char *command, const char *keys) {
    Pty *pty = pty_start(command);
    pty_await_text(pty, "paused");
    pty_type(pty, keys);
    return pty;
}

static Pty *start_running(void) {
    Pty *pty = start("exec " CLIENT, "r");
    pty_await_text(pty, "running");
    return pty;
}

TEST(every_ending_is_told_apart_and_restores_the_terminal) {
    const struct {
        const char *keys;
        int signal;
        int status;
    } endings[] = {
        {"q", 0, EXIT_BASE + LIVE_END_DONE},
        {"\003", 0, EXIT_BASE + LIVE_END_INTERRUPTED},
        {"\033[99;5u", 0, EXIT_BASE + LIVE_END_INTERRUPTED},
        {"", SIGTERM, EXIT_BASE + LIVE_END_SIGNALLED},
        {"", SIGHUP, EXIT_BASE + LIVE_END_HUNG_UP},
        {"x", 0, 0},
        {"a", 0, 128 + SIGABRT},
        {"", SIGSEGV, 128 + SIGSEGV},
        {"", SIGQUIT, 128 + SIGQUIT},
    };
    for (int i = 0; i < COUNT_OF(endings); i++) {
        Pty *pty = start("ASAN_OPTIONS=handle_segv=0 UBSAN_OPTIONS= exec " CLIENT, "r");
        pty_await_text(pty, "running");
        assert_true(pty->emulator.on_alternate_screen && pty->emulator.cursor_is_hidden);
        pty_type(pty, endings[i].keys);
        kill(pty->process, endings[i].signal);
        assert_int_equal(pty_await_exit(pty), endings[i].status);
        pty_assert_restored(pty);
        pty_free(pty);
    }
}

TEST(ctrl_z_gives_the_shell_its_terminal_and_comes_back_paused) {
    Pty *pty = start("set -m; " CLIENT "; echo in the shell; read -r line; fg", "r");
    pty_await_text(pty, "running");
    pty_type(pty, "\032");
    pty_await_text(pty, "in the shell");
    pty_assert_restored(pty);
    pty_type(pty, "\n");
    pty_await_text(pty, "suspended");
    assert_true(pty_shows(pty, "paused") && pty->emulator.on_alternate_screen);
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), EXIT_BASE + LIVE_END_DONE);
    pty_assert_restored(pty);
    pty_free(pty);
}

TEST(ctrl_z_with_no_shell_and_losing_focus_only_pause) {
    Pty *pty = start_running();
    pty_type(pty, "\032");
    pty_await_text(pty, "suspended");
    pty_type(pty, "r");
    pty_await_text(pty, "running");
    pty_type(pty, "\033[O");
    pty_await_text(pty, "lost focus");
    assert_true(pty_shows(pty, "paused"));
    pty_await_sleep(pty);
    pty_free(pty);
}

TEST(a_paste_is_not_play_and_ctrl_s_does_not_freeze) {
    Pty *pty = start("exec " CLIENT, "\033[200~rq\003\033[201~\023.");
    pty_await_text(pty, "presses 2.");
    pty_type(pty, ".");
    pty_await_text(pty, "presses 3.");
    assert_true(pty_shows(pty, "paused"));
    pty_free(pty);
}

TEST(a_flood_of_keys_leaves_no_backlog_and_does_not_hurry_time) {
    const int64_t started_ms = clock_now_ms();
    Pty *pty = start_running();
    char keys[201] = {0};
    memset(keys, 'l', sizeof keys - 1);
    pty_type(pty, keys);
    pty_await_text(pty, "presses 201.");
    for (int i = 0; i < 40; i++) {
        pty_type(pty, "l");
        pty_idle(pty, 1);
    }
    pty_await_text(pty, "presses 241.");
    assert_true(pty_number_after(pty, "beats") <= (clock_now_ms() - started_ms) / TICK_MS + 2);
    pty_free(pty);
}

TEST(late_updates_go_undrawn_but_never_the_last) {
    for (int count = 8; count <= 9; count++) {
        Pty *pty = start("exec " CLIENT, count == 8 ? "8" : "9");
        pty_await_text(pty, count == 8 ? "beats 8" : "beats 9");
        pty_await_text(pty, "paused");
        assert_in_range(pty_number_after(pty, "frames"), count / 2, count - 1);
        pty_free(pty);
    }
}

TEST(releases_and_synchronized_output_are_used_only_once_offered) {
    Pty *pty = start("exec " CLIENT, "\033[?1u.");
    pty_await_text(pty, "presses 1.");
    assert_true(pty_shows(pty, "of none"));
    assert_false(pty_has_received(pty, "\033[?2026h"));
    pty_type(pty, "\033[?2026;2$y\033[?31u\033[108;1:3u");
    pty_await_text(pty, "releases 1 of all");
    assert_false(pty_has_received(pty, "\033[?2026h"));
    pty_type(pty, "f");
    pty_await_text(pty, "presses 2.");
    pty_type(pty, ".");
    pty_await_text(pty, "presses 3.");
    assert_true(pty_has_received(pty, "\033[?2026h") && pty_has_received(pty, "\033[?2026l"));
    pty_free(pty);
}

TEST(a_silent_link_pauses_queues_little_and_says_why_when_it_returns) {
    Pty *pty = start("exec " CLIENT, "f");
    pty_await_text(pty, "running");
    const long updates = pty_number_after(pty, "beats");
    pty->link_is_down = true;
    pty_await_sleep(pty);
    // A frame here is over 10,000 bytes, and 15 or more were due.
    assert_true(pty->received.length - pty->shown_bytes < 80000);
    pty_type(pty, "r");
    pty->link_is_down = false;
    pty_await_text(pty, "connection stalled");
    assert_true(pty_shows(pty, "paused") && pty_shows(pty, "presses 1."));
    assert_true(pty_number_after(pty, "beats") - updates < TICKS_PER_SECOND);
    pty_free(pty);
}

static bool runs_again(Pty *pty, const void *context) {
    (void)context;
    pty_type(pty, "r");
    pty_idle(pty, 100);
    return pty_shows(pty, "running") && pty_shows(pty, "stalled");
}

TEST(lost_answers_do_not_lock_the_player_out) {
    Pty *pty = start_running();
    pty->never_answers = true;
    pty_await(pty, runs_again, NULL, "play resuming");
    pty_free(pty);
}

static bool has_beaten_for_a_second(Pty *pty, const void *context) {
    (void)context;
    return pty_number_after(pty, "beats") > TICKS_PER_SECOND;
}

TEST(a_terminal_that_never_answers_plays_on_until_it_stops_reading) {
    Pty *pty = pty_start("exec " CLIENT);
    pty->never_answers = true;
    pty_await_text(pty, "paused");
    pty_type(pty, "r");
    pty_await(pty, has_beaten_for_a_second, NULL, "a second of beats");
    pty_type(pty, "f");
    sleep(1);
    kill(pty->process, SIGTERM);
    int status = 0;
    assert_int_equal(waitpid(pty->process, &status, 0), pty->process);
    pty->has_exited = true;
    assert_int_equal(WEXITSTATUS(status), EXIT_BASE + LIVE_END_SIGNALLED);
    pty_free(pty);
}

TEST(with_a_pipe_on_standard_input_it_uses_the_controlling_terminal) {
    Pty *pty = start("printf abc | " CLIENT, ".");
    pty_await_text(pty, "piped 3");
    pty_await_text(pty, "presses 1.");
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), EXIT_BASE + LIVE_END_DONE);
    pty_assert_restored(pty);
    pty_free(pty);

    pty = pty_start("setsid -w " CLIENT " </dev/null");
    assert_int_equal(pty_await_exit(pty), EXIT_BASE + LIVE_END_NO_TERMINAL);
    pty_free(pty);
}

static bool has_sent_farewell(Pty *pty, const void *context) {
    (void)context;
    return pty_has_received(pty, "\033[<u");
}

// Until the farewell reaches it, the terminal still reports releases and focus.
TEST(what_a_lagging_terminal_sends_last_is_not_typed_into_the_shell) {
    enum { LAG_MS = 120 };
    const char *const last_keys[] = {"\033[113;;113u", "\033[1089::99;5u", "\033[1103::122;5u"};
    for (int i = 0; i < COUNT_OF(last_keys); i++) {
        Pty *pty = start("set -m; " CLIENT "; echo prompt; read -r line; echo \"got ${#line}.\"",
                         "\033[?31u.");
        pty_await_text(pty, "presses 1.");
        pty->link_is_down = true;
        pty_type(pty, last_keys[i]);
        pty_await(pty, has_sent_farewell, NULL, "the farewell");
        pty_idle(pty, LAG_MS);
        pty_type(pty, "\033[113;1:3u\033[O");
        pty->link_is_down = false;
        pty_await_text(pty, "prompt");
        pty_type(pty, "ls\n");
        pty_await_text(pty, "got ");
        assert_int_equal(pty_number_after(pty, "got "), 2);
        pty_free(pty);
    }
}

int main(int argc, char **argv) {
    if (argc > 1) {
        return run_client();
    }
    setenv("LIVE_CLIENT", argv[0], 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ending_is_told_apart_and_restores_the_terminal),
        cmocka_unit_test(ctrl_z_gives_the_shell_its_terminal_and_comes_back_paused),
        cmocka_unit_test(ctrl_z_with_no_shell_and_losing_focus_only_pause),
        cmocka_unit_test(what_a_lagging_terminal_sends_last_is_not_typed_into_the_shell),
        cmocka_unit_test(a_paste_is_not_play_and_ctrl_s_does_not_freeze),
        cmocka_unit_test(a_flood_of_keys_leaves_no_backlog_and_does_not_hurry_time),
        cmocka_unit_test(late_updates_go_undrawn_but_never_the_last),
        cmocka_unit_test(releases_and_synchronized_output_are_used_only_once_offered),
        cmocka_unit_test(a_silent_link_pauses_queues_little_and_says_why_when_it_returns),
        cmocka_unit_test(lost_answers_do_not_lock_the_player_out),
        cmocka_unit_test(a_terminal_that_never_answers_plays_on_until_it_stops_reading),
        cmocka_unit_test(with_a_pipe_on_standard_input_it_uses_the_controlling_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
