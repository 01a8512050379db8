// No ranked run on a server can be rehearsed.
#include <inttypes.h>
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/hall.h"
#include "../support/runs.h"
#include "../support/scratch.h"
#include "underheel/base/phrase.h"
#include "underheel/saving/discard.h"
#include "underheel/store/calendar.h"
#include "underheel/store/secret_seeds.h"
#include "underheel/store/seed_secrecy.h"

static RunRecord first_run(const Visitor *visitor) {
    const Store store = visitor_store(visitor);
    return stored_record(&store, 1);
}

// A table cuts a long seed short.
static Phrase leading_digits(uint64_t seed) {
    return phrase_of("%.7s", phrase_of("%" PRIu64, seed).text);
}

static Pty *open_menu(const Visitor *visitor, const char *item) {
    Pty *pty = visitor_connect(visitor, "");
    pty_await_text(pty, "Watch");
    pty_choose(pty, item);
    return pty;
}

static void quit(Pty *pty) {
    pty_type(pty, "\003");
    assert_int_equal(pty_await_exit(pty), 0);
}

static void quit_without_having_seen(Pty *pty, uint64_t seed) {
    quit(pty);
    assert_false(pty_has_received(pty, leading_digits(seed).text));
    pty_free(pty);
}

static void give_up_in_replays(Pty *pty) {
    pty_await_text(pty, "g give up");
    pty_type(pty, "g");
    pty_await_text(pty, "Give up run");
    pty_choose(pty, "Give up");
    pty_await_text(pty, "You gave up");
}

static void a_ranked_seed_is_told_only_once_the_run_is_over(void **state) {
    const Visitor ann = visitor_named(*state, "Ann");
    Pty *pty = visitor_connect(&ann, "--floor 1");
    pty_await_text(pty, "$ 0");
    quit(pty);
    const RunRecord run = first_run(&ann);
    assert_int_equal(run.run_class, CLASS_LIVE);
    assert_true(run.seed > UINT32_MAX);
    assert_false(pty_has_received(pty, leading_digits(run.seed).text));
    pty_free(pty);

    pty = visitor_connect(&ann, "");
    pty_await_text(pty, "seed secret");
    pty_choose(pty, "Replays");
    pty_await_text(pty, "suspended");
    pty_await_text(pty, "seed secret");
    quit_without_having_seen(pty, run.seed);

    pty = open_menu(&ann, "Replays");
    give_up_in_replays(pty);
    pty_type(pty, "j");
    pty_await_text(pty, phrase_of("seed %" PRIu64, run.seed).text);
    pty_free(pty);
}

static void the_report_on_a_daily_that_is_given_up_hides_its_seed(void **state) {
    const Visitor kit = visitor_named(*state, "Kit");
    Pty *pty = visitor_connect(&kit, "--daily");
    pty_await_text(pty, "ranked try");
    pty_type(pty, "q");
    pty_choose(pty, "Give up");
    pty_await_text(pty, "> Cancel");
    pty_choose(pty, "Give up");
    pty_await_text(pty, "Seed secret");
    pty_await_text(pty, "To share");
    quit_without_having_seen(pty, first_run(&kit).seed);
}

static Pty *start_watching(const Visitor *watcher, const char *name) {
    Pty *pty = open_menu(watcher, "Watch");
    pty_await_text(pty, name);
    pty_choose(pty, name);
    return pty;
}

static void assert_is_refused(Pty *pty, uint64_t seed) {
    pty_await_text(pty, "Finish your own try first");
    quit_without_having_seen(pty, seed);
}

static void the_daily_is_the_servers_own_and_stays_secret_all_day(void **state) {
    const Visitor dee = visitor_named(*state, "Dee");
    const Visitor eli = visitor_named(*state, "Eli");
    Pty *player = visitor_connect(&dee, "--daily");
    pty_await_text(player, "ranked try");
    const uint64_t seed = first_run(&dee).seed;
    assert_true(seed > UINT32_MAX);
    assert_is_refused(start_watching(&eli, "Dee"), seed);
    assert_is_refused(visitor_connect(&eli, "--daily --floor 3"), seed);
    assert_is_refused(visitor_connect(&eli, phrase_of("--seed %" PRIu64, seed).text), seed);
    quit_without_having_seen(player, seed);

    player = open_menu(&dee, "Replays");
    give_up_in_replays(player);
    pty_type(player, "j");
    pty_await_text(player, "seed secret");
    quit_without_having_seen(player, seed);

    Pty *pty = visitor_connect(&eli, "--daily");
    pty_await_text(pty, "ranked try");
    quit_without_having_seen(pty, seed);
    assert_int_equal(first_run(&eli).seed, seed);
    pty = open_menu(&eli, "Scores");
    pty_await_text(pty, "Dee");
    pty_type(pty, "\r");
    assert_is_refused(pty, seed);

    const Path listing = path_of(
        "u='%s'; { $u scores --data-dir data && $u scores --data-dir data --json; } >listed "
        "&& grep -q 'Dee.*secret' listed && grep -q '\"seed\": null' listed && "
        "! grep %s listed",
        getenv("UNDERHEEL"), leading_digits(seed).text);
    hall_run(*state, listing.text);

    player = visitor_connect(&dee, "--daily");
    pty_await_text(player, "practice");
    assert_is_refused(start_watching(&eli, "Dee"), seed);
    pty = open_menu(&eli, "Replays");
    give_up_in_replays(pty);
    pty_free(pty);
    pty = start_watching(&eli, "Dee");
    pty_await_text(pty, "$ 0");
    quit_without_having_seen(pty, seed);
    quit_without_having_seen(player, seed);
}

static void the_end_screen_keeps_a_dailys_seed(void **state) {
    const Visitor fay = visitor_named(*state, "Fay");
    const Store store = visitor_store(&fay);
    RunRecord record = {.player = "Fay", .run_class = CLASS_UNRANKED};
    memcpy(record.daily, calendar_today().text, sizeof record.daily);
    autosave_close(autosave_on_level(&store, "#@>#\n", record));
    Pty *pty = open_menu(&fay, "Continue");
    pty_await_text(pty, "$ 0");
    pty_type(pty, " l");
    pty_await_text(pty, "Seed secret");
    pty_free(pty);
}

static bool is_secret_on(const char *today, const Store *owner, const RunRecord *record) {
    OpenDays days = {0};
    text_copy_printable(days.today.text, sizeof days.today.text, text_of(today));
    const bool is_secret = seed_is_secret(&days, owner, record);
    open_days_free(&days);
    return is_secret;
}

static void a_past_day_is_secret_until_its_last_try_is_over(void **state) {
    const Store ann = {.root = *state, .player_folder = "players/ann"};
    const Store bea = {.root = *state, .player_folder = "players/bea"};
    const RunRecord finished = {.daily = "2027-01-02", .status = STATUS_DEAD};
    autosave_close(autosave_on_level(&bea, short_level, (RunRecord){.daily = "2027-01-02"}));
    assert_true(is_secret_on("2027-01-09", &ann, &finished));
    assert_false(is_secret_on("2027-01-09", &ann,
                              &(RunRecord){.daily = "2027-01-03", .status = STATUS_DEAD}));
    assert_true(seed_is_in_ranked_play(&bea, stored_record(&bea, 1).seed));

    RunRecord given_up;
    int rank = 0;
    Problem problem;
    assert_true(discard_give_up(&bea, 1, &given_up, &rank, &problem));
    assert_false(seed_is_in_ranked_play(&bea, given_up.seed));
    assert_false(is_secret_on("2027-01-03", &ann, &finished));
    assert_true(is_secret_on("2027-01-02", &ann, &finished));
    assert_false(
        is_secret_on("2027-01-02", &(Store){.root = *state, .player_folder = "."}, &finished));
}

static uint64_t seed_of_day(const char *folder, const char *server, const char *date) {
    const Path root = path_of("%s/%s", folder, server);
    uint64_t seed = 0;
    Problem problem;
    assert_true(secret_seed_of_period(root.text, date, &seed, &problem));
    return seed;
}

static void each_server_and_day_has_a_seed_that_lasts(void **state) {
    const uint64_t seed = seed_of_day(*state, "one", "2027-01-02");
    assert_int_not_equal(seed_of_day(*state, "one", "2027-01-03"), seed);
    assert_int_not_equal(seed_of_day(*state, "two", "2027-01-02"), seed);
    assert_int_equal(seed_of_day(*state, "one", "2027-01-02"), seed);
}

static int open_hall(void **state) {
    *state = hall_open("");
    return 0;
}

#define hall_test(test) cmocka_unit_test_setup_teardown(test, open_hall, hall_teardown)

int main(void) {
    const struct CMUnitTest tests[] = {
        hall_test(a_ranked_seed_is_told_only_once_the_run_is_over),
        hall_test(the_daily_is_the_servers_own_and_stays_secret_all_day),
        hall_test(the_end_screen_keeps_a_dailys_seed),
        hall_test(the_report_on_a_daily_that_is_given_up_hides_its_seed),
        scratch_test(a_past_day_is_secret_until_its_last_try_is_over),
        scratch_test(each_server_and_day_has_a_seed_that_lasts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
