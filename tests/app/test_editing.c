// The real editor on a pseudo-terminal, with real files, and behind a real sshd.
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "../support/hall.h"
#include "../support/live_game.h"
#include "../support/scratch.h"
#include "underheel/io/file.h"
#include "underheel/store/drafts.h"

#define LEFT "\033[D"
#define RIGHT "\033[C"
#define DOWN "\033[B"
#define ESCAPE "\033[27u"
#define EDITING "esc all keys"
#define LANE "; mine\r\n[map]\r\n@...>"

static Path path_in(void **state, const char *name) {
    return path_of("%s/%s", (const char *)*state, name);
}

static void write_file(void **state, const char *name, const char *text) {
    Problem problem;
    assert_true(file_write(path_in(state, name).text, text_of(text), &problem));
}

static void assert_file(Path path, const char *part, bool is_whole) {
    Buffer text = {0};
    Problem problem;
    assert_true(file_read(path.text, INT32_MAX, &text, &problem));
    if (is_whole || strstr(text.bytes, part) == NULL) {
        assert_string_equal(text.bytes, part);
    }
    buffer_free(&text);
}

static Pty *start(void **state, const char *before, const char *arguments, const char *first_text) {
    return game_start(
        path_of("cd %s; %s " GAME "%s --data-dir data", (const char *)*state, before, arguments)
            .text,
        first_text);
}

static void type(Pty *pty, const char *keys, const char *then) {
    pty_type(pty, keys);
    pty_await_text(pty, then);
}

static void leave(Pty *pty, const char *keys) {
    pty_type(pty, keys);
    assert_int_equal(pty_await_exit(pty), 0);
    pty_free(pty);
}

static void a_new_level_is_drawn_checked_played_and_saved_in_plain_ascii(void **state) {
    Pty *pty = start(state, "LANG=C NO_COLOR=1", "edit new.txt", "A new level");
    type(pty, DOWN "\r", "ok, finishable");
    assert_true(pty_shows(pty, ": : : :"));
    type(pty, RIGHT RIGHT "l\033[5~ ", "FAILED: the exit at 27,12 is out of reach");
    assert_true(pty_shows(pty, "4,0 wall"));
    pty_await_sleep(pty);
    type(pty, "\033[6~\033[A\033[F" LEFT "p" LEFT, "Won in");
    type(pty, ESCAPE "u", "ok, finishable");
    type(pty, "s", "Saved new.txt");
    for (size_t i = 0; i < pty->received.length; i++) {
        assert_in_range((unsigned char)pty->received.bytes[i], 0, LAST_ASCII);
    }
    leave(pty, "q");
    assert_file(path_in(state, "new.txt"), "name: new\nview: side\n", false);
    assert_int_not_equal(access(path_in(state, "data/runs/1").text, F_OK), 0);
}

static bool has_draft(Pty *pty, const void *context) {
    (void)pty;
    const Path root = path_of("%s/data", (const char *)context);
    const Store store = {.root = root.text, .player_folder = "."};
    const DraftKey key = draft_key(&store, path_of("%s/a.txt", (const char *)context).text);
    return draft_exists(&store, &key);
}

static void work_outlasts_a_kill_and_a_hang_up(void **state) {
    write_file(state, "a.txt", LANE);
    Pty *pty = start(state, "chmod 640 a.txt; ln -s a.txt link.txt;", "edit a.txt", EDITING);
    type(pty, RIGHT "$", "1,0 coin");
    pty_await(pty, has_draft, *state, "a draft");
    Pty *second = start(state, "", "edit ./link.txt", "another terminal");
    pty_free(second);
    kill(pty->process, SIGKILL);
    pty_await_exit(pty);
    pty_free(pty);

    pty = start(state, "", "edit a.txt", "unsaved work is back");
    type(pty, RIGHT RIGHT "!", "2,0 heart");
    pty_hang_up(pty);
    pty_await_exit(pty);
    pty_free(pty);
    assert_file(path_in(state, "a.txt"), LANE, true);

    leave(start(state, "", "edit link.txt", "unsaved work is back"), "q\r");
    assert_file(path_in(state, "a.txt"), "; mine\r\n[map]\r\n@$!.>", true);
    assert_false(has_draft(NULL, *state));
    struct stat status;
    assert_int_equal(stat(path_in(state, "link.txt").text, &status), 0);
    assert_int_equal(status.st_mode & 0777U, 0640);
}

static void a_file_that_another_program_has_changed_is_not_overwritten(void **state) {
    write_file(state, "a.txt", LANE);
    Pty *pty = start(state, "", "edit a.txt", EDITING);
    write_file(state, "a.txt", "@..>\n");
    type(pty, RIGHT "$s", "The file has changed");
    leave(pty, "\r\003");
    pty = start(state, "", "edit a.txt", "the file has changed since");
    type(pty, "s", "The file has changed");
    type(pty, DOWN "\rb\r", "Saved b.txt");
    leave(pty, "q");
    assert_file(path_in(state, "a.txt"), "@..>\n", true);
    assert_file(path_in(state, "b.txt"), "; mine\r\n[map]\r\n@$..>", true);
    assert_false(has_draft(NULL, *state));
}

static void a_disk_that_takes_nothing_loses_nothing(void **state) {
    enum { OVER_THE_LIMIT_BYTES = 70000 };
    Buffer text = {0};
    buffer_format(&text, ";%*s" LANE, OVER_THE_LIMIT_BYTES, "");
    write_file(state, "a.txt", text.bytes);
    Pty *pty = start(state, "ulimit -f 64;", "edit a.txt", EDITING);
    type(pty, RIGHT "$", "No draft is being kept");
    type(pty, "s", "File too large. S saves it");
    type(pty, "\003", "@$..>");
    pty_free(pty);
    assert_file(path_in(state, "a.txt"), text.bytes, true);

    // Only the data folder fails, so the draft goes to a spare place.
    pty = start(state, "rm -r data/drafts; touch data/drafts;", "edit a.txt", EDITING);
    leave(pty, RIGHT "$\003");
    leave(start(state, "", "edit a.txt", "unsaved work is back"), "q" DOWN "\r");
    assert_false(has_draft(NULL, *state));
    assert_file(path_in(state, "a.txt"), text.bytes, true);
    buffer_free(&text);
}

static void a_link_to_a_missing_file_stays_a_link(void **state) {
    write_file(state, "a.txt", LANE);
    Pty *pty = start(state, "ln -s a.txt link.txt;", "edit link.txt", EDITING);
    assert_int_equal(unlink(path_in(state, "a.txt").text), 0);
    type(pty, RIGHT "$s", "Not saved: it is a link to a file that is missing");
    leave(pty, "Sb\rq");
    assert_file(path_in(state, "b.txt"), "; mine\r\n[map]\r\n@$..>", true);
    pty_free(start(state, "", "edit link.txt", "link.txt: it is a link"));
    assert_int_not_equal(access(path_in(state, "link.txt").text, F_OK), 0);
}

static void other_files_open_as_copies_or_are_refused(void **state) {
    write_file(state, "sheet.csv", "@,,$,>\n");
    write_file(state, "sheet.txt", "taken");
    leave(start(state, "", "edit sheet.csv", "as sheet-2.txt"), "sq");
    assert_file(path_in(state, "sheet.csv"), "@,,$,>\n", true);
    assert_file(path_in(state, "sheet-2.txt"), "@.$>", false);
    write_file(state, "stale.txt", LANE "\n[solution]\nright 1\n");
    leave(start(state, "", "edit stale.txt", "finishable in 0.64 s. Its solution fails"), "q");
    write_file(state, "startless.csv", "#,,$,>\n");
    leave(start(state, "", "edit startless.csv", EDITING), "Sother/place\rq");
    assert_file(path_in(state, "other/place.txt"), "@", false);
    write_file(state, "numbers.csv", "0,-1,1\n");
    write_file(state, "legend.json", "{\"tiles\": {\"0\": [\"start\"], \"1\": [\"exit\"]}}");
    leave(start(state, "", "edit numbers.csv", "as numbers.txt"), "sq");
    assert_file(path_in(state, "numbers.txt"), "@.>", false);
    leave(start(state, "", "edit pinball", "as pinball.txt"), "sq");
    assert_file(path_in(state, "pinball.txt"), "name: Pinball", false);
    leave(start(state, "", "edit sheet.txt", "Fault"), "sq");
    assert_file(path_in(state, "sheet.txt"), "taken", true);
    pty_free(start(state, "printf 'a\\0b' >bin.txt;", "edit bin.txt", "binary file"));
    pty_free(start(state, "mkfifo pipe;", "edit pipe", "not an ordinary file"));
}

static void draw_new_level(Pty *pty, const char *keys) {
    type(pty, "n", "What is it called?");
    type(pty, keys, "ok, finishable");
    type(pty, "q\r", "r rename");
}

TEST(a_guest_makes_a_pack_from_the_screen_and_reaches_only_their_own_folder) {
    Hall *hall = hall_open("--max-disk 200");
    const Visitor ann = visitor_named(hall, "Ann");
    const Store store = visitor_store(&ann);
    const Path levels = store_levels_folder(&store);
    Pty *pty = visitor_connect(&ann, "");
    pty_await_text(pty, "New run");
    pty_choose(pty, "Levels");
    type(pty, RIGHT, "Press n");
    type(pty, "n../out\r", "no slash");
    pty_type(pty, ESCAPE);
    draw_new_level(pty, "cave\r\r");
    draw_new_level(pty, "shaft\r" DOWN "\r");
    pty_await_text(pty, "2 of 2");
    type(pty, "r\025a\r", "1 of 2");
    type(pty, "r\025shaft\r", "2 of 2");
    type(pty, "\033[Ar\0251 Cave\r", "1 Cave.txt");
    type(pty, "mtour\r", "in the pack tour");
    type(pty, "m\r", "in the pack tour");
    type(pty, "p" DOWN "\r", "Published as ann/tour");
    const Visitor bob = visitor_named(hall, "Bob");
    Pty *friend = visitor_connect(&bob, "--level ann/tour");
    pty_await_text(friend, "Level 1 of 2");
    type(friend, RIGHT, "Level 2 of 2");
    leave(friend, "\003");
    type(pty, "e", "Yours: tour");
    type(pty, DOWN "x" DOWN "\r", "1 of 1");
    assert_file(path_of("%s/tour/1 Cave.txt", levels.text), "name: 1 Cave\nview: top\n", false);
    assert_int_not_equal(access(path_of("%s/tour/shaft.txt", levels.text).text, F_OK), 0);

    type(pty, "e", EDITING);
    type(pty,
         "h"
         "\033[F\033[A\r900x200\r",
         "space on this server is full");
    type(pty, ESCAPE RIGHT "$", "coin");
    Pty *second = visitor_connect(&ann, "edit \"'tour/1 Cave'\"");
    pty_await_text(second, "unsaved work is back");
    pty_await_text(pty, "has taken over");
    pty_free(pty);
    leave(second, "\003");
    pty = visitor_connect(&ann, "");
    pty_await_text(pty, "unsaved work is back");
    leave(pty, "\003");

    pty = visitor_connect(&ann, "edit ../config.ini");
    pty_await_text(pty, "no slash");
    assert_int_equal(pty_await_exit(pty), 2);
    pty_free(pty);
    hall_stop(hall);
    hall_free(hall);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_new_level_is_drawn_checked_played_and_saved_in_plain_ascii),
        scratch_test(work_outlasts_a_kill_and_a_hang_up),
        scratch_test(a_file_that_another_program_has_changed_is_not_overwritten),
        scratch_test(a_disk_that_takes_nothing_loses_nothing),
        scratch_test(a_link_to_a_missing_file_stays_a_link),
        scratch_test(other_files_open_as_copies_or_are_refused),
        cmocka_unit_test(a_guest_makes_a_pack_from_the_screen_and_reaches_only_their_own_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
