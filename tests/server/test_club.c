// A club behind a real sshd: tables and recordings by command, news, the weekly, and `admin`.
#include <inttypes.h>
#include <sqlite3.h>
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/hall_commands.h"
#include "../support/runs.h"
#include "underheel/store/calendar.h"
#include "underheel/store/player_names.h"

static const char rich_level[] = "#@$$>#\n";

// Returns the score.
static int64_t win(const Visitor *visitor, const char *level, RunRecord record) {
    const Store store = visitor_store(visitor);
    memcpy(record.player, visitor->name, sizeof record.player);
    Autosave *autosave = autosave_on_level(&store, level, record);
    autosave_hold(autosave, BUTTON_RIGHT, 12);
    return autosave_close(autosave).record.score;
}

static void standings_sum_a_week_and_lead_to_profiles(void **state) {
    const Visitor ann = visitor_named(*state, "Ann Lee");
    const Visitor bob = visitor_named(*state, "Bob");
    const int64_t total = win(&ann, rich_level, (RunRecord){.daily = "2020-12-28"}) +
                          win(&ann, short_level, (RunRecord){.daily = "2021-01-03"}) +
                          win(&ann, short_level, (RunRecord){.daily = "2020-W53"});
    win(&bob, rich_level, (RunRecord){.daily = "2021-01-03"});
    win(&bob, rich_level, (RunRecord){.daily = "2020-W52"});
    win(&bob, rich_level, (RunRecord){.daily = "2021-01-04"});
    win(&bob, rich_level, (RunRecord){.daily = "2020-12-28", .run_class = CLASS_UNRANKED});
    fetch(&bob, "scores --standings --date 2021-01-01 --json");
    says(phrase_of("Ann Lee\", \"week\": \"2020-W53\", \"class\": \"live\", \"rank\": 1, "
                   "\"total\": %" PRId64 ", \"played\": 3",
                   total)
             .text);
    says("\"played\": 1,");
    fetch(&bob, "scores --player annlee");
    says("Dailies led   2");
    says("annlee/2");
    host(*state, "replay annlee/2 --verify");
    host_is_refused(*state, "replay annlee/9", "there is no run");
    host_is_refused(*state, "scores --date 2021-W53", "--date is a day");
    fetch_is_refused(&bob, "scores --data-dir /", "unknown option");

    Pty *pty = connect_and_see(&bob, "", "Watch");
    pty_choose(pty, "Scores");
    pty_await_text(pty, "All time");
    pty_type(pty, "lll");
    pty_await_text(pty, "Past dailies");
    pty_choose(pty, "2021-01-03");
    pty_await_text(pty, "Daily dungeon, 2021-01-03");
    pty_type(pty, "l\r");
    pty_await_text(pty, "Profile of Ann Lee");
    leave(pty);
}

static void news_is_told_once_beside_the_message(void **state) {
    const Visitor ann = visitor_named(*state, "Ann");
    const Visitor bob = visitor_named(*state, "Bob");
    const RunRecord challenge = {.level = "Sprint", .is_challenge = true};
    win(&ann, short_level, (RunRecord){.daily = "2021-01-03"});
    win(&bob, rich_level, (RunRecord){.daily = "2021-01-03"});
    win(&ann, short_level, challenge);
    win(&bob, "#@>#\n", challenge);
    run_shell(*state, true,
              path_of("printf '\\357\\273\\277Hi\\033[2J\\342\\200\\256\\r\\nall' >m"));
    host(*state, "admin message --file m");
    says("\nHi?[2J?\nall\n");
    host_is_refused(*state, "admin message \"$(seq 200 | xargs)\"", "too long");

    Pty *pty = connect_and_see(&ann, "", "daily score of 2021-01-03 was beaten by Bob");
    pty_await_text(pty, "Your record at Sprint was beaten by Bob");
    pty_await_text(pty, "Hi?[2J?");
    pty_type(pty, "\r");
    pty_await_text(pty, "$ 0");
    leave(pty);
    win(&bob, "#@$$$>#\n", (RunRecord){0});
    for (int i = 0; i < 2; i++) {
        pty = connect_and_see(i == 0 ? &ann : &bob, "--seed 3", "Hi?[2J? all");
        assert_false(pty_has_received(pty, "beaten"));
        leave(pty);
    }
    leave(connect_and_see(&ann, "--party 2 --join word", "Hi?[2J? all"));
    run_shell(*state, true, path_of("grep 'Ann (SHA256:.*) has connected' log"));
}

static void the_weekly_has_one_try_and_no_command_tells_its_seed(void **state) {
    const Visitor ann = visitor_named(*state, "Ann");
    const Visitor bob = visitor_named(*state, "Bob");
    pty_free(connect_and_see(&ann, "--weekly", "no weekly dungeon"));
    host(*state, "admin weekly 918273645546372");
    Pty *pty = connect_and_see(&ann, "", "Weekly dungeon");
    pty_choose(pty, "Weekly dungeon");
    pty_await_text(pty, "this is your one ranked try");
    leave(pty);
    host_is_refused(*state, "admin weekly 5", "its seed stays");
    fetch(&ann, "runs --json");
    says("\"seed\": null");
    says("\"hash\": null");
    says("\"recording\": null");
    fetch_is_refused(&bob, "replay ann/1 --cast -", "once it is over");
    fetch(&ann, "runs --give-up 1");
    says(phrase_of("1st in %s", calendar_week(calendar_today().text).name.text).text);
    fetch_is_refused(&bob, "replay ann/1 --cast -", "Finish your own try first");
    fetch_is_refused(&ann, "replay 1 --cast file", "--cast -");
    const char *const commands[] = {"scores", "scores --json --player ann", "replay 1 --cast -"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        fetch(&ann, commands[i]);
        says(i < 2 ? "Ann" : "\"version\": 2");
        never_says("9182736");
        never_says(ann.key.text);
    }
    leave(connect_and_see(&ann, "--weekly", "unranked practice"));
}

static void a_kick_saves_and_a_ban_lasts_until_it_is_lifted(void **state) {
    const Visitor ann = visitor_named(*state, "Ann");
    const char *const commands[] = {"admin kick ANN", "admin ban Ann.pub"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Pty *pty = connect_and_see(&ann, i == 0 ? "--seed 3" : "", i == 0 ? "$ 0" : "Paused");
        host(*state, commands[i]);
        pty_await_text(pty, i == 0 ? "host has disconnected you" : "host has banned");
        pty_free(pty);
    }
    host(*state, "admin remove Ann");
    fetch_is_refused(&ann, "scores", "banned");
    host(*state, "admin list");
    says("Ann           banned");
    host(*state, "admin unban ann");
    fetch(&ann, "runs");
    says("No runs yet");
    host_is_refused(*state, "admin kick ../players", "is not one public key");
    host_is_refused(*state, "admin kick nobody", "no player is called");
    host_is_refused(*state, "admin kik", "kick");
    host_is_refused(*state, "admin rename ann", "usage: underheel admin rename PLAYER NAME");
}

static void renaming_and_moving_keep_all_and_removing_nothing(void **state) {
    const Visitor ann = visitor_named(*state, "Ann");
    const Visitor bob = visitor_named(*state, "Bob");
    const Visitor new_key = visitor_unnamed(*state, "new");
    const RunRecord party = {.party = {.id = 9, .size = 2, .names = "Ann, Bob"}};
    win(&ann, rich_level, (RunRecord){0});
    win(&ann, short_level, party);
    win(&bob, short_level, party);
    win(&bob, short_level, (RunRecord){0});
    host_is_refused(*state, "admin rename ann B.o.b", "is taken");
    host_is_refused(*state, "admin rename ann \"$(printf 'a\\033b')\"", "only letters");
    host_is_refused(*state, "admin move ann Bob.pub", "that key is Bob's");
    host(*state, "admin rename ann Zoë");
    host(*state, "admin move zoe new.pub");
    fetch(&new_key, "scores --player zoe");
    says("1 run, 1 win");
    says("Zoë, Bob");
    never_says("Ann");

    host(*state, "admin strike bob/2");
    host_is_refused(*state, "admin strike bob/2", "no score");
    host(*state, "admin remove zoe");
    visitor_named(*state, "Zoë");
    const char *const losses[] = {"none", "scores.sqlite", "scores.sqlite data/scores.jsonl"};
    for (int i = 0; i < COUNT_OF(losses); i++) {
        run_shell(*state, true, path_of("rm -f data/%s", losses[i]));
        host(*state, "scores");
        says("(gone), Bob");
        never_says("Zoë");
        never_says("bob/2");
    }
    host(*state, "admin strike bob/1");
    host(*state, "scores");
    says("No scores yet");
}

// The server's own database is replaced last, in one step.
static void give_the_releases_files(const Visitor *visitor) {
    const Hall *hall = visitor->hall;
    run_shell(hall, true,
              path_of("old=\"$TESTS/stored/format-1\" && cp -R \"$old/runs\" data/%s && "
                      "install -m 600 \"$old/scores.sqlite\" data/old",
                      visitor->home));
    sqlite3 *database = NULL;
    const Path update = path_of("UPDATE scores SET home = '%s'", visitor->home);
    sqlite3_open(path_of("%s/old", hall->root.text).text, &database);
    assert_int_equal(sqlite3_exec(database, update.text, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);
    run_shell(hall, true, path_of("mv data/old data/scores.sqlite"));
}

static void a_backup_of_the_releases_files_restores_exactly(void **state) {
    const Visitor old_key = visitor_named(*state, "Zoë");
    const Visitor zoe = visitor_unnamed(*state, "new-key");
    const Visitor bob = visitor_named(*state, "Bob");
    give_the_releases_files(&old_key);
    host(*state, "admin move zoe \"$(cat new-key.pub)\"");
    host(*state, "admin strike zoe/4");
    Pty *pty = connect_and_see(&bob, "--seed 3 --pace step", "$ 0");
    host(*state, "admin backup club.tgz");
    says("Players: 2. Runs: ");
    host_is_refused(*state, "admin backup club.tgz", "File exists");
    run_shell(*state, true, path_of("test -z \"$(find data ! -uid $(stat -c %%u data))\""));
    run_shell(*state, true,
              path_of("mkdir new && tar -xf club.tgz -C new && "
                      "diff -r --no-dereference -x server -x seats -x '*%s' data new && "
                      "cmp data/server/host_key new/server/host_key && "
                      "u replay bob/1 --data-dir new --cast out && u scores --data-dir new",
                      bob.key.text));
    says("zoe/3");
    never_says("zoe/4");
    fetch(&zoe, "replay 3 --json");
    says("\"version\": 2");
    leave(pty);
}

static int open_hall(void **state) {
    *state = hall_open("");
    return 0;
}

#define hall_test(test) cmocka_unit_test_setup_teardown(test, open_hall, hall_teardown)

int main(void) {
    const struct CMUnitTest tests[] = {
        hall_test(standings_sum_a_week_and_lead_to_profiles),
        hall_test(news_is_told_once_beside_the_message),
        hall_test(the_weekly_has_one_try_and_no_command_tells_its_seed),
        hall_test(a_kick_saves_and_a_ban_lasts_until_it_is_lifted),
        hall_test(renaming_and_moving_keep_all_and_removing_nothing),
        hall_test(a_backup_of_the_releases_files_restores_exactly),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    buffer_free(&said);
    return failures;
}
