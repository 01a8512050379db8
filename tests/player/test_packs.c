// Packs and the player's own levels, as someone with real files meets them.
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "../support/person.h"
#include "../support/runs.h"
#include "../support/scratch.h"
#include "underheel/io/file.h"
#include "underheel/replay/verify.h"

enum { MOST_TICKS = 200, MANY_FILES = 1000 };

static const char corridor[] = "author: Ann\nlight: lit\n[map]\n@$..>\n";
static const char shaft[] = "view: side\n[map]\n@$  >\n#####\n";

static Path level_path(const Person *person, const char *name) {
    return path_of("%s/%s", store_levels_folder(&person->player.store).text, name);
}

// Not synced, which would take seconds for many.
static void put(const Person *person, const char *name, const char *text) {
    FILE *file = fopen(level_path(person, name).text, "w");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
}

static Person *arrive_with_pack(const char *root, const char *folder) {
    Person *person = person_arrive(root, folder, GHOST_BEST);
    Problem problem;
    assert_true(file_make_folders(level_path(person, "caves").text, &problem));
    put(person, "caves/1.txt", corridor);
    put(person, "caves/2.txt", shaft);
    put(person, "caves/10.txt", corridor);
    return person;
}

static void open_own_levels(Person *person) {
    player_leave_run(&person->player);
    session_show_title(person->player.session);
    rig_choose(&person->rig, "Levels");
    if (!rig_shows(&person->rig, "[Yours]")) {
        rig_tap(&person->rig, KEY_CODE_RIGHT, 0);
    }
}

static const Run *run_of(Person *person) {
    return &rig_world(&person->rig)->run;
}

// To the start of that level, or to the end.
static void run_to(Person *person, int level_number) {
    for (int i = 0; i < MOST_TICKS && run_of(person)->level_number != level_number; i++) {
        session_step(person->player.session, BUTTON_RIGHT);
    }
}

static void win_first_row(Person *person, int wait_ticks) {
    open_own_levels(person);
    rig_type(&person->rig, "\r");
    for (int i = 0; i < wait_ticks; i++) {
        session_step(person->player.session, 0);
    }
    run_to(person, -1);
    assert_int_equal(run_of(person)->status, STATUS_WON);
}

static bool lists_a_time(Person *person) {
    open_own_levels(person);
    return rig_shows(&person->rig, " 0:0");
}

static void a_pack_has_a_best_time_and_a_ghost_until_it_is_edited(void **state) {
    Person *ann = arrive_with_pack(*state, ".");
    assert_false(lists_a_time(ann));
    person_assert_shows(ann, "Ann            3 levels");
    win_first_row(ann, 25);
    person_assert_shows(ann, "Pack complete");
    assert_int_equal(run_of(ann)->coins, 3);

    open_own_levels(ann);
    rig_type(&ann->rig, "\r");
    run_to(ann, 2);
    person_assert_shows(ann, "Level 2: 1.00 s ahead of your ghost.");
    run_to(ann, -1);
    person_assert_shows(ann, "A new best, by 1.00 s.");

    put(ann, "caves/2.txt", phrase_of("# Hard!\nname: B\n%s[solution]\nright 9\n", shaft).text);
    assert_true(lists_a_time(ann));
    put(ann, "caves/2.txt", "view: side\n[map]\n@$ $>\n#####\n");
    assert_false(lists_a_time(ann));
    put(ann, "caves/2.txt", corridor);
    put(ann, "caves/10.txt", shaft);
    assert_false(lists_a_time(ann));
    person_leave(ann);
}

static void start_named(Person *person, const char *options) {
    Buffer line = {0};
    buffer_format(&line, "underheel %s", options);
    Arguments arguments = {0};
    Problem problem;
    RunRequest *request = &person->player.request;
    *request = run_request_default();
    assert_true(options_split(line.bytes, &arguments, &problem));
    assert_true(run_request_parse(request, arguments.count, arguments.all, &problem));
    assert_true(player_start(&person->player, &problem));
    request->source = (LevelSource){0};
    buffer_free(&line);
}

static void a_named_level_is_timed_unless_options_change_the_run(void **state) {
    Person *ann = arrive_with_pack(*state, ".");
    const Path caves = level_path(ann, "caves");
    const char *const options[] = {"--floor 3", "--seed 2", "--hero mason", "--no-monsters", ""};
    for (int i = 0; i < COUNT_OF(options); i++) {
        start_named(ann, path_of("--level %s %s", caves.text, options[i]).text);
        run_to(ann, -1);
        assert_int_equal(run_of(ann)->status, STATUS_WON);
        assert_int_equal(lists_a_time(ann), options[i][0] == '\0');
    }
    start_named(ann, "--level from-behind");
    assert_false(ann->player.record.is_challenge);
    start_named(ann, "--level pinball --exit 3,1");
    assert_false(ann->player.record.is_challenge);
    start_named(ann, "--level pinball");
    assert_true(ann->player.record.is_challenge && !ann->player.record.is_from_file);
    person_leave(ann);
}

// Each of `lost` is deleted from the run's folder.
static bool resumes_without(const char *root, const char *const *lost, Problem *problem) {
    Person *ann = arrive_with_pack(root, ".");
    open_own_levels(ann);
    rig_type(&ann->rig, "\r");
    run_to(ann, 2);
    player_leave_run(&ann->player);
    const int id = ann->player.last_status.record.id;
    const Store store = ann->player.store;
    assert_true(file_remove_folder(level_path(ann, "caves").text, problem));
    person_leave(ann);
    for (; *lost != NULL; lost++) {
        assert_int_equal(unlink(path_of("%s/%s", store_run_folder(&store, id).text, *lost).text),
                         0);
    }

    ann = person_arrive(root, ".", GHOST_BEST);
    const bool is_resumed = player_resume(&ann->player, id, problem);
    if (is_resumed) {
        person_assert_shows(ann, "Level 2 of 3");
        run_to(ann, -1);
        assert_int_equal(run_of(ann)->status, STATUS_WON);
        assert_int_equal(run_of(ann)->coins, 3);
        const int segment = ann->player.record.segment;
        assert_true(recording_verifies(runs_recording_path(&store, id, segment).text));
        rig_wait(&ann->rig, 2 * MS_PER_SECOND);
        rig_type(&ann->rig, "r");
        person_assert_shows(ann, "Level 1 of 3");
    }
    person_leave(ann);
    return is_resumed;
}

static void a_suspended_pack_outlasts_its_folder_and_either_copy(void **state) {
    Problem problem;
    assert_true(resumes_without(*state, (const char *[]){NULL}, &problem));
    assert_true(resumes_without(*state, (const char *[]){"levels.txt", NULL}, &problem));
    assert_true(resumes_without(*state, (const char *[]){"recording.play", NULL}, &problem));
    assert_false(
        resumes_without(*state, (const char *[]){"levels.txt", "recording.play", NULL}, &problem));
    assert_non_null(strstr(problem.message, "are both lost"));
}

static void a_retry_asks_once_a_level_is_cleared_and_reads_the_folder_again(void **state) {
    Person *ann = arrive_with_pack(*state, ".");
    open_own_levels(ann);
    rig_type(&ann->rig, "\r");
    put(ann, "caves/3.txt", shaft);
    rig_type(&ann->rig, "r");
    person_assert_shows(ann, "Level 1 of 4");
    run_to(ann, 2);
    rig_type(&ann->rig, "r");
    person_assert_shows(ann, "Restart the pack?");
    rig_choose(&ann->rig, "Restart");
    person_assert_shows(ann, "Level 1 of 4");
    person_leave(ann);
}

static void the_page_shows_its_folder_its_errors_and_names_as_text(void **state) {
    Person *ann = person_arrive(*state, ".", GHOST_BEST);
    open_own_levels(ann);
    person_assert_shows(ann, "/levels");
    Problem problem;
    assert_true(file_make_folders(level_path(ann, "").text, &problem));
    put(ann, "a\033[2J%n.txt", "@.{>\n");
    assert_int_equal(mkfifo(level_path(ann, "b.txt").text, S_IRWXU), 0);
    for (int i = 1; i <= MANY_FILES; i++) {
        put(ann, phrase_of("c%d.txt", i).text, corridor);
    }
    open_own_levels(ann);
    person_assert_shows(ann, "a?[2J%n.txt:1:3: unknown glyph");
    rig_tap(&ann->rig, KEY_CODE_DOWN, 0);
    rig_type(&ann->rig, "\r");
    person_assert_shows(ann, "b.txt: it is a FIFO");
    rig_tap(&ann->rig, KEY_CODE_END, 0);
    person_assert_shows(ann, "1002 of 1002");
    person_assert_shows(ann, "c1000.txt");
    for (int size = 1; size < SCREEN_ROWS; size++) {
        rig_screen(&ann->rig, size, size);
    }
    person_leave(ann);
}

static int best_times_shown(Person *person) {
    const ScoreQuery query = {.table = TABLE_BEST_TIMES, .most_rows = MANY_FILES};
    player_leave_run(&person->player);
    const Scores scores = stored_scores(&person->player.store, query);
    free(scores.all);
    return scores.count;
}

static void a_guests_own_level_is_not_shown_to_others(void **state) {
    Person *ann = arrive_with_pack(*state, "players/ann");
    Person *bob = person_arrive(*state, "players/bob", GHOST_BEST);
    win_first_row(ann, 0);
    assert_int_equal(best_times_shown(ann), 1);
    assert_int_equal(best_times_shown(bob), 0);
    person_leave(ann);
    person_leave(bob);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_pack_has_a_best_time_and_a_ghost_until_it_is_edited),
        scratch_test(a_named_level_is_timed_unless_options_change_the_run),
        scratch_test(a_suspended_pack_outlasts_its_folder_and_either_copy),
        scratch_test(a_retry_asks_once_a_level_is_cleared_and_reads_the_folder_again),
        scratch_test(the_page_shows_its_folder_its_errors_and_names_as_text),
        scratch_test(a_guests_own_level_is_not_shown_to_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
