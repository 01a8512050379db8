// Stored files are read in proportion to their size, or refused at once.
#include <string.h>
#include <zlib.h>

#include "../support/cmocka_all.h"
#include "../support/runs.h"
#include "../support/scratch.h"
#include "../support/worlds.h"
#include "replay/film_file.h"
#include "underheel/replay/replay.h"
#include "underheel/store/world_json.h"

static Path write_film(const char *folder, const char *line, int count, const char *last_line) {
    const Path path = path_of("%s/recording.0.cast.gz", folder);
    gzFile file = gzopen(path.text, "wb");
    for (int i = 0; i < count; i++) {
        gzputs(file, line);
    }
    gzputs(file, last_line);
    assert_int_equal(gzclose(file), Z_OK);
    return path;
}

static void count_event(void *count, FilmEvent event) {
    (void)event;
    ++*(int *)count;
}

static void a_film_that_unpacks_too_far_is_refused_early(void **state) {
    const Path film = write_film(*state, "[0.0, \"o\", \"xxxxxxxxxxxxxxxx\"]\n", 400000, "");
    const Path recording = path_of("%s/recording.play", (const char *)*state);
    int count = 0;
    Problem problem;
    assert_false(film_file_read(film.text, count_event, &count, &problem));
    assert_in_range(count, 1, 10000);
    assert_false(replay_add_recording(&(Replay){0}, recording.text, &problem));
    assert_non_null(strstr(problem.message, "times its size"));
}

static void a_film_of_no_events_is_not_read_to_its_end(void **state) {
    const Path film = write_film(*state, "\n", 100, "[0.0, \"o\", \"x\"]\n");
    Problem problem;
    assert_false(film_file_read(film.text, count_event, &(int){0}, &problem));
    assert_non_null(strstr(problem.message, "damaged"));
}

static void a_film_tells_which_frames_need_drawing(void **state) {
    const Path film = write_film(*state, "[0, \"o\", \"a\"]\n", 1, "[80000, \"o\", \"b\"]\n");
    Clip clip;
    Problem problem;
    Canvas canvas = {0};
    canvas_resize(&canvas, SCREEN_COLUMNS, SCREEN_ROWS);
    assert_true(clip_from_film(&clip, film.text, &problem));
    clip.draw(clip.context, 0, &(Appearance){0}, &canvas);
    assert_int_equal(clip.next_change(clip.context), 80000 * TICKS_PER_SECOND);
    Buffer cast = {0};
    replay_write_cast(&(Replay){.clips = &clip, .clip_count = 1, .frame_count = clip.frame_count},
                      &cast);
    assert_non_null(strstr(cast.bytes, "\n[80000.000, "));
    buffer_free(&cast);
    canvas_free(&canvas);
    clip_close(&clip);
}

static void a_film_of_monsters_pacing_in_step_is_within_the_limit(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    Buffer level = {0};
    buffer_add_string(&level, "#@#.#.#.#.#.#.#.#.#.#.#.#\n#########################\n");
    for (int row = 0; row < 8; row++) {
        buffer_add_string(&level, "#r.#r.#r.#r.#r.#r.#r.#r.#\n#########################\n");
    }
    Autosave *autosave = autosave_on_level(&store, level.bytes, (RunRecord){0});
    autosave_hold(autosave, 0, 120 * TICKS_PER_SECOND);
    autosave_close(autosave);
    buffer_free(&level);

    const Path path = runs_film_path(&store, 1, 1, 0);
    gzFile file = gzopen(path.text, "rb");
    while (gzgetc(file) >= 0) {
    }
    assert_in_range(gztell(file), 1, gzoffset(file) * FILM_MOST_EXPANSION / 2);
    gzclose(file);
}

TEST(json_is_counted_before_it_is_parsed) {
    Problem problem;
    json_t *json = json_parse(text_of("[\"{,[\\\",,\", {\"a\": 1}]"), 3, &problem);
    assert_non_null(json);
    json_decref(json);
    assert_null(json_parse(text_of("[\"\\\\\", 2, 3, 4]"), 3, &problem));
    assert_non_null(strstr(problem.message, "limit of 3 JSON values"));
}

TEST(the_fullest_world_is_within_the_limit) {
    World *world = world_on_level("#@.r>#\n", 1);
    grid_init(&world->grid, VIEW_TOP, GRID_MAX_CELLS / GRID_MAX_SIDE, GRID_MAX_SIDE);
    for (const Field *field = world_fields; field->name != NULL; field++) {
        if (field->type == FIELD_LIST) {
            memset((char *)world + field->offset, 0, field->size * (size_t)field->highest);
            field_put_count(field, world, (int)field->highest);
        }
    }
    Buffer text = {0};
    Problem problem;
    fields_add_json(&text, world_fields, world);
    json_t *json = json_parse(buffer_text(&text), fields_most_values(world_fields), &problem);
    assert_non_null(json);
    assert_in_range(fields_most_values(world_fields), 1, 4 * text.length / 10);
    json_decref(json);
    buffer_free(&text);
    free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_film_that_unpacks_too_far_is_refused_early),
        scratch_test(a_film_of_no_events_is_not_read_to_its_end),
        scratch_test(a_film_tells_which_frames_need_drawing),
        scratch_test(a_film_of_monsters_pacing_in_step_is_within_the_limit),
        cmocka_unit_test(json_is_counted_before_it_is_parsed),
        cmocka_unit_test(the_fullest_world_is_within_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
