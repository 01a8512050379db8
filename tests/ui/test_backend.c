// What a session asks of its backend and tells it.
#include <stdio.h>

#include "../support/cmocka_all.h"
#include "../support/session_rig.h"
#include "../support/worlds.h"
#include "underheel/game/run.h"

typedef struct {
    SessionRig *rig;
    ListSource source;
    World *follower; // Kept in step by the commands alone.
    bool has_suspended;
    RunPlan plan;
    int runs_begun;
    int runs_left;
    int rows_read;
    int chosen_row;
    int page_number;
} Fake;

static bool run_began(void *context, const RunPlan *plan, const World *world, Problem *problem) {
    (void)problem;
    Fake *fake = context;
    fake->runs_begun++;
    fake->plan = *plan;
    world_copy(fake->follower, world);
    return true;
}

static void run_stepped(void *context, Commands commands, const World *world) {
    Fake *fake = context;
    Events events;
    run_step(fake->follower, commands, &events);
    assert_int_equal(world_hash(fake->follower), world_hash(world));
}

static void run_left(void *context) {
    Fake *fake = context;
    fake->runs_left++;
    fake->has_suspended = fake->runs_begun > 0;
}

static bool describe_suspended(void *context, char text[LIST_TEXT_SIZE]) {
    (void)snprintf(text, LIST_TEXT_SIZE, "Floor 1, a moment ago");
    return ((Fake *)context)->has_suspended;
}

static void continue_run(void *context) {
    Fake *fake = context;
    const RunPlan plan = {.options = fake->plan.options};
    session_resume(fake->rig->session, fake->follower, &(RunHistory){0}, &plan);
}

static void read_best_times(void *context, LevelBest *levels, int count) {
    (void)context;
    levels[count - 1].ticks = 1;
    levels[0].ticks = 67 * TICKS_PER_SECOND + 6;
}

static void open_source(void *context, int page_number, ListPage *page) {
    ((Fake *)context)->page_number = page_number;
    *page = (ListPage){.title = "Best runs",
                       .heading = "Rank",
                       .empty = "Nobody yet.",
                       .choice = "watch",
                       .row_count = page_number == 0 ? 100000 : 0,
                       .page_count = 3};
}

static void read_row(void *context, int index, SourcedRow *row) {
    ((Fake *)context)->rows_read++;
    (void)snprintf(row->text, sizeof row->text, "row %d", index);
    (void)snprintf(row->detail, sizeof row->detail, "about %d", index);
}

static void choose_row(void *context, int index) {
    Fake *fake = context;
    fake->chosen_row = index;
    session_tell(fake->rig->session, "That replay is gone.");
}

static bool accept_name(void *context, Text text, Problem *problem) {
    assert_non_null(((Fake *)context)->follower);
    return !text_is(text, "taken") || problem_set(problem, 0, 0, "somebody has that name");
}

static SessionRig *open_fake(Fake *fake, bool is_newcomer) {
    *fake = (Fake){
        .source = {.context = fake, .open = open_source, .row = read_row, .choose = choose_row},
        .follower = world_create()};
    const Backend backend = {.context = fake,
                             .sources[SOURCE_SCORES] = &fake->source,
                             .is_newcomer = is_newcomer,
                             .name_is_fixed = true,
                             .run_began = run_began,
                             .run_stepped = run_stepped,
                             .run_left = run_left,
                             .describe_suspended = describe_suspended,
                             .continue_run = continue_run,
                             .read_best_times = read_best_times};
    fake->rig = rig_open_with(&backend);
    return fake->rig;
}

static void close_fake(Fake *fake) {
    rig_close(fake->rig);
    free(fake->follower);
}

static void choose_from_pause(SessionRig *rig, const char *label) {
    rig_type(rig, "p\r");
    rig_choose(rig, label);
}

TEST(a_run_is_followed_left_and_continued_paused) {
    Fake fake;
    SessionRig *rig = open_fake(&fake, false);
    assert_false(rig_shows(rig, "Continue"));
    rig_type(rig, "\rlj");
    choose_from_pause(rig, "Title");
    assert_int_equal(fake.follower->run.tick, 10);
    assert_int_equal(fake.runs_left, 1);
    assert_true(rig_shows(rig, "Floor 1, a moment ago"));

    rig_type(rig, "\r");
    assert_true(rig_shows(rig, "Paused"));
    rig_type(rig, "ph");
    assert_int_equal(fake.follower->run.tick, 15);
    assert_int_equal(fake.runs_begun, 1);

    session_show_title(rig->session);
    session_tell(rig->session, "Another terminal has the run.");
    assert_true(rig_shows(rig, "Another terminal has the run."));
    assert_int_equal(fake.runs_left, 1);
    close_fake(&fake);
}

TEST(a_resumed_level_with_no_text_retries_to_the_title) {
    Fake fake;
    SessionRig *rig = open_fake(&fake, false);
    World *world = world_on_level("###\n#@#\n###\n", 1);
    session_resume(rig->session, world, &(RunHistory){0}, &(RunPlan){0});
    rig_type(rig, "\r");
    rig_choose(rig, "Restart");
    assert_true(rig_shows(rig, "New run"));
    free(world);
    close_fake(&fake);
}

TEST(a_newcomer_is_offered_the_tutorial_which_is_not_reported) {
    Fake fake;
    SessionRig *rig = open_fake(&fake, true);
    assert_true(rig_shows(rig, "New here?"));
    assert_true(rig_shows(rig, "> New run"));
    rig_type(rig, "tl");
    assert_true(rig_world(rig)->run.single_level);
    assert_int_equal(fake.runs_begun, 0);
    choose_from_pause(rig, "Title");
    assert_false(rig_shows(rig, "New here?"));
    close_fake(&fake);
}

TEST(a_challenge_shows_its_best_time_and_is_marked_as_one) {
    Fake fake;
    SessionRig *rig = open_fake(&fake, false);
    rig_choose(rig, "Levels");
    assert_true(rig_shows(rig, "1:07.24   bronze"));
    rig_type(rig, "\r");
    assert_true(fake.plan.is_challenge);
    close_fake(&fake);
}

TEST(a_shelf_reads_only_the_rows_in_sight_and_turns_pages) {
    Fake fake;
    SessionRig *rig = open_fake(&fake, false);
    assert_false(rig_shows(rig, "Replays"));
    rig_choose(rig, "Scores");
    rig_tap(rig, KEY_CODE_END, 0);
    assert_true(rig_shows(rig, "about 99999"));
    assert_in_range(fake.rows_read, 1, SCREEN_ROWS);
    for (int rows = 1; rows < 10; rows++) {
        rig_screen(rig, rows, rows);
    }
    rig_type(rig, "\r");
    assert_int_equal(fake.chosen_row, 99999);
    assert_true(rig_shows(rig, "That replay is gone."));
    rig_type(rig, "h\r");
    assert_int_equal(fake.page_number, 2);
    assert_true(rig_shows(rig, "Nobody yet."));
    close_fake(&fake);
}

TEST(a_warning_outlasts_keys_and_a_rank_text_lasts_for_the_run) {
    Fake fake;
    SessionRig *rig = open_fake(&fake, false);
    session_set_warning(rig->session, "Not saved");
    rig_type(rig, "\r.");
    assert_true(rig_shows(rig, "Not saved"));
    session_set_warning(rig->session, NULL);
    assert_false(rig_shows(rig, "Not saved"));

    session_set_rank_text(rig->session, "Rank 3");
    for (int run = 0; run < 2; run++) {
        rig_world(rig)->heroes[0].hearts = fake.follower->heroes[0].hearts = 0;
        session_step(rig->session, 0);
        assert_int_equal(rig_shows(rig, "Rank 3"), run == 0);
        rig_type(rig, "r");
    }
    close_fake(&fake);
}

TEST(a_name_is_asked_for_until_one_is_taken_and_then_is_fixed) {
    Fake fake;
    SessionRig *rig = open_fake(&fake, false);
    session_ask(rig->session, "Welcome", "Pick a name.", accept_name);
    rig_type(rig, "taken\r");
    assert_true(rig_shows(rig, "somebody has that name"));
    rig_type(rig, "2\r");
    rig_choose(rig, "Settings");
    rig_type(rig, "\r");
    assert_true(rig_shows(rig, "cannot be changed"));

    session_ask(rig->session, "Welcome", "Pick a name.", accept_name);
    rig_type(rig, "\033");
    assert_true(session_has_quit(rig->session));
    close_fake(&fake);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_is_followed_left_and_continued_paused),
        cmocka_unit_test(a_resumed_level_with_no_text_retries_to_the_title),
        cmocka_unit_test(a_newcomer_is_offered_the_tutorial_which_is_not_reported),
        cmocka_unit_test(a_challenge_shows_its_best_time_and_is_marked_as_one),
        cmocka_unit_test(a_shelf_reads_only_the_rows_in_sight_and_turns_pages),
        cmocka_unit_test(a_warning_outlasts_keys_and_a_rank_text_lasts_for_the_run),
        cmocka_unit_test(a_name_is_asked_for_until_one_is_taken_and_then_is_fixed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
