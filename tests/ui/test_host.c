// What a session asks of its host and tells it.
#include <stdio.h>

#include "../support/cmocka_all.h"
#include "../support/sitting.h"
#include "../support/worlds.h"
#include "underheel/game/run.h"

typedef struct {
    Sitting *sitting;
    Shelf shelf;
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

static void run_stepped(void *context, Command command, const World *world) {
    Fake *fake = context;
    Events events;
    run_step(fake->follower, commands_for(0, command), &events);
    assert_int_equal(world_hash(fake->follower), world_hash(world));
}

static void run_left(void *context) {
    Fake *fake = context;
    fake->runs_left++;
    fake->has_suspended = fake->runs_begun > 0;
}

static bool describe_suspended(void *context, char text[SHELF_TEXT_SIZE]) {
    (void)snprintf(text, SHELF_TEXT_SIZE, "Floor 1, a moment ago");
    return ((Fake *)context)->has_suspended;
}

static void continue_run(void *context) {
    Fake *fake = context;
    const RunPlan plan = {.options = fake->plan.options};
    session_resume(fake->sitting->session, fake->follower, &plan);
}

static int64_t best_ticks(void *context, const char *level_name) {
    (void)context;
    return level_name[0] != '\0' ? 67 * TICKS_PER_SECOND + 6 : 0;
}

static void open_shelf(void *context, int page_number, ShelfPage *page) {
    ((Fake *)context)->page_number = page_number;
    *page = (ShelfPage){.title = "Best runs",
                        .heading = "Rank",
                        .empty = "Nobody yet.",
                        .choice = "watch",
                        .row_count = page_number == 0 ? 100000 : 0,
                        .page_count = 3};
}

static void read_row(void *context, int index, ShelfRow *row) {
    ((Fake *)context)->rows_read++;
    (void)snprintf(row->text, sizeof row->text, "row %d", index);
    (void)snprintf(row->detail, sizeof row->detail, "about %d", index);
}

static void choose_row(void *context, int index) {
    Fake *fake = context;
    fake->chosen_row = index;
    session_tell(fake->sitting->session, "That replay is gone.");
}

static bool accept_name(void *context, Text text, Problem *problem) {
    assert_non_null(((Fake *)context)->follower);
    return !text_is(text, "taken") || problem_set(problem, 0, 0, "somebody has that name");
}

static Sitting *open_fake(Fake *fake, bool is_newcomer) {
    *fake = (Fake){
        .shelf = {.context = fake, .open = open_shelf, .row = read_row, .choose = choose_row},
        .follower = world_create()};
    const Host host = {.context = fake,
                       .shelves[SHELF_SCORES] = &fake->shelf,
                       .is_newcomer = is_newcomer,
                       .name_is_fixed = true,
                       .run_began = run_began,
                       .run_stepped = run_stepped,
                       .run_left = run_left,
                       .describe_suspended = describe_suspended,
                       .continue_run = continue_run,
                       .best_ticks = best_ticks};
    fake->sitting = sitting_open_with(&host);
    return fake->sitting;
}

static void close_fake(Fake *fake) {
    sitting_close(fake->sitting);
    free(fake->follower);
}

static void choose_from_pause(Sitting *sitting, const char *label) {
    sitting_type(sitting, "p\r");
    sitting_choose(sitting, label);
}

TEST(a_run_is_followed_left_and_continued_paused) {
    Fake fake;
    Sitting *sitting = open_fake(&fake, false);
    assert_false(sitting_shows(sitting, "Continue"));
    sitting_type(sitting, "\rlj");
    choose_from_pause(sitting, "Title");
    assert_int_equal(fake.follower->run.tick, 10);
    assert_int_equal(fake.runs_left, 1);
    assert_true(sitting_shows(sitting, "Floor 1, a moment ago"));

    sitting_type(sitting, "\r");
    assert_true(sitting_shows(sitting, "Paused"));
    sitting_type(sitting, "ph");
    assert_int_equal(fake.follower->run.tick, 15);
    assert_int_equal(fake.runs_begun, 1);

    session_show_title(sitting->session);
    session_tell(sitting->session, "Another terminal has the run.");
    assert_true(sitting_shows(sitting, "Another terminal has the run."));
    assert_int_equal(fake.runs_left, 1);
    close_fake(&fake);
}

TEST(a_resumed_level_with_no_text_retries_to_the_title) {
    Fake fake;
    Sitting *sitting = open_fake(&fake, false);
    World *world = world_on_level("###\n#@#\n###\n", 1);
    session_resume(sitting->session, world, &(RunPlan){0});
    sitting_type(sitting, "\r");
    sitting_choose(sitting, "Restart");
    assert_true(sitting_shows(sitting, "New run"));
    free(world);
    close_fake(&fake);
}

TEST(a_newcomer_is_offered_the_tutorial_which_is_not_reported) {
    Fake fake;
    Sitting *sitting = open_fake(&fake, true);
    assert_true(sitting_shows(sitting, "New here?"));
    assert_true(sitting_shows(sitting, "> New run"));
    sitting_type(sitting, "tl");
    assert_true(sitting_world(sitting)->run.single_level);
    assert_int_equal(fake.runs_begun, 0);
    choose_from_pause(sitting, "Title");
    assert_false(sitting_shows(sitting, "New here?"));
    close_fake(&fake);
}

TEST(a_challenge_shows_its_best_time_and_is_marked_as_one) {
    Fake fake;
    Sitting *sitting = open_fake(&fake, false);
    sitting_choose(sitting, "Levels");
    assert_true(sitting_shows(sitting, "best 1:07.24"));
    sitting_type(sitting, "\r");
    assert_true(fake.plan.is_challenge);
    close_fake(&fake);
}

TEST(a_shelf_reads_only_the_rows_in_sight_and_turns_pages) {
    Fake fake;
    Sitting *sitting = open_fake(&fake, false);
    assert_false(sitting_shows(sitting, "Replays"));
    sitting_choose(sitting, "Scores");
    sitting_tap(sitting, KEY_CODE_END, 0);
    assert_true(sitting_shows(sitting, "about 99999"));
    assert_in_range(fake.rows_read, 1, SCREEN_ROWS);
    for (int rows = 1; rows < 10; rows++) {
        sitting_screen(sitting, rows, rows);
    }
    sitting_type(sitting, "\r");
    assert_int_equal(fake.chosen_row, 99999);
    assert_true(sitting_shows(sitting, "That replay is gone."));
    sitting_type(sitting, "h\r");
    assert_int_equal(fake.page_number, 2);
    assert_true(sitting_shows(sitting, "Nobody yet."));
    close_fake(&fake);
}

TEST(a_warning_outlasts_keys_and_a_standing_lasts_for_the_run) {
    Fake fake;
    Sitting *sitting = open_fake(&fake, false);
    session_set_warning(sitting->session, "Not saved");
    sitting_type(sitting, "\r.");
    assert_true(sitting_shows(sitting, "Not saved"));
    session_set_warning(sitting->session, NULL);
    assert_false(sitting_shows(sitting, "Not saved"));

    session_set_standing(sitting->session, "Rank 3");
    for (int run = 0; run < 2; run++) {
        sitting_world(sitting)->heroes[0].hearts = fake.follower->heroes[0].hearts = 0;
        session_step(sitting->session, 0);
        assert_int_equal(sitting_shows(sitting, "Rank 3"), run == 0);
        sitting_type(sitting, "r");
    }
    close_fake(&fake);
}

TEST(a_name_is_asked_for_until_one_is_taken_and_then_is_fixed) {
    Fake fake;
    Sitting *sitting = open_fake(&fake, false);
    session_ask(sitting->session, "Welcome", "Pick a name.", accept_name);
    sitting_type(sitting, "taken\r");
    assert_true(sitting_shows(sitting, "somebody has that name"));
    sitting_type(sitting, "2\r");
    sitting_choose(sitting, "Settings");
    sitting_type(sitting, "\r");
    assert_true(sitting_shows(sitting, "cannot be changed"));

    session_ask(sitting->session, "Welcome", "Pick a name.", accept_name);
    sitting_type(sitting, "\033");
    assert_true(session_has_quit(sitting->session));
    close_fake(&fake);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_is_followed_left_and_continued_paused),
        cmocka_unit_test(a_resumed_level_with_no_text_retries_to_the_title),
        cmocka_unit_test(a_newcomer_is_offered_the_tutorial_which_is_not_reported),
        cmocka_unit_test(a_challenge_shows_its_best_time_and_is_marked_as_one),
        cmocka_unit_test(a_shelf_reads_only_the_rows_in_sight_and_turns_pages),
        cmocka_unit_test(a_warning_outlasts_keys_and_a_standing_lasts_for_the_run),
        cmocka_unit_test(a_name_is_asked_for_until_one_is_taken_and_then_is_fixed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
