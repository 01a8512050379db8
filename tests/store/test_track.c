// A track gives back where the hero was, and a bad one is refused.
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "underheel/base/phrase.h"
#include "underheel/game/run.h"
#include "underheel/skill/autoplayer.h"
#include "underheel/store/track_text.h"

enum { TICKS = 2500 };

typedef struct {
    uint64_t layout;
    int64_t floor_tick;
    Point at;
} Sample;

TEST(every_tick_of_several_floors_comes_back) {
    static Sample samples[TICKS];
    World *world = world_in_dungeon(1, 1);
    Autoplayer *bot = autoplayer_create((AutoplayerOptions){0});
    Buffer text = {0};
    track_text_open(&text);
    TrackRecorder recorder = track_text_start_leg(&text, world);
    int count = 0;
    for (; count < TICKS && world->floor.id.depth < 4 && world->run.status == STATUS_PLAYING;
         count++) {
        Events events;
        run_step(world, commands_for(0, autoplayer_command(bot, viewpoint_of(world, 0))), &events);
        track_text_add(&recorder, &text, world, &events);
        samples[count] =
            (Sample){track_layout_of(world), world->floor.tick, hero_body(world->heroes)->at};
    }
    track_text_close_line(&recorder, &text);

    Track track = {0};
    Problem problem;
    Body body;
    assert_true(track_text_parse(buffer_text(&text), &track, &problem));
    assert_true(track.leg_count > 1 && track.split_count >= track.leg_count - 1);
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        assert_true(track_find_body(&track, sample->layout, sample->floor_tick, &body));
        assert_true(point_equals(body.at, sample->at));
    }
    assert_false(track_find_body(&track, samples[0].layout, TICKS + 1, &body));
    assert_false(track_find_body(&track, samples[0].layout + 2, 0, &body));
    track_clear(&track);
    buffer_free(&text);
    autoplayer_free(bot);
    free(world);
}

TEST(ticks_that_were_played_again_after_a_crash_replace_the_lost_ones) {
    static const char text[] = "track 1\nleg 7 0 0 0\n10 60 0\nsplit key 0 7 9\n"
                               "leg 7 5 300 0\n10 0 60\nsplit key 0 7 14\n";
    Track track = {0};
    Problem problem;
    Body body;
    assert_true(track_text_parse(text_of(text), &track, &problem));
    assert_true(track_find_body(&track, 7, 4, &body) && point_equals(body.at, (Point){240, 0}));
    assert_true(track_find_body(&track, 7, 8, &body) && point_equals(body.at, (Point){300, 180}));
    assert_int_equal(track_find_split(&track, &(Split){.kind = SPLIT_KEY, .layout = 7})->tick, 14);
    track_clear(&track);
}

TEST(a_bad_track_is_refused_whole) {
    static const char *const lines[] = {"0 1 1",
                                        "1 1",
                                        "1 1 1 1",
                                        "1073741824 1048576 0",
                                        "2147483647 0 0",
                                        "leg -1 0 0 0",
                                        "leg 1 0 0 9999999",
                                        "split lunch 0 0 0",
                                        "split key 0 0 -1",
                                        "\x1b[2J",
                                        ""};
    Track track = {0};
    Problem problem;
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const Phrase text = phrase_of("track 1\nleg 7 0 0 0\n%s\n", lines[i]);
        assert_false(track_text_parse(text_of(text.text), &track, &problem));
        assert_int_equal(problem.line, 3);
        assert_int_equal(track.move_count, 0);
    }
    assert_false(track_text_parse(text_of("track 1\n1 1 1\n"), &track, &problem));
    assert_false(track_text_parse(text_of("track 2\n"), &track, &problem));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tick_of_several_floors_comes_back),
        cmocka_unit_test(ticks_that_were_played_again_after_a_crash_replace_the_lost_ones),
        cmocka_unit_test(a_bad_track_is_refused_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
