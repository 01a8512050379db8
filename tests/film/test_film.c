#define ZLIB_CONST
#include <zlib.h>

#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "underheel/film/film.h"
#include "underheel/game/step.h"

enum { TICKS = 120, MOST_BYTES = 1 << 20, GZIP_WRAPPER = 16 };

static Buffer unpack(const Buffer *packed) {
    Buffer text = {0};
    z_stream zip = {.next_in = (const Bytef *)packed->bytes,
                    .avail_in = (uInt)packed->length,
                    .next_out = (Bytef *)buffer_reserve(&text, MOST_BYTES),
                    .avail_out = MOST_BYTES};
    assert_int_equal(inflateInit2(&zip, MAX_WBITS + GZIP_WRAPPER), Z_OK);
    assert_int_equal(inflate(&zip, Z_FINISH), Z_STREAM_END);
    buffer_commit(&text, zip.total_out);
    inflateEnd(&zip);
    return text;
}

static Buffer film_saved_every(int ticks) {
    World *world = world_in_dungeon(3, 2);
    Film *film = film_create(world, 0);
    for (int tick = 1; tick < TICKS; tick++) {
        Events events;
        world_step(world, (Commands){0}, &events);
        film_add_tick(film, world, &events);
        if (tick % ticks == 0) {
            film_unwritten(film, false);
        }
    }
    const Buffer text = unpack(&film_unwritten(film, true)->pending);
    film_free(film);
    free(world);
    return text;
}

TEST(a_film_is_the_same_however_often_it_is_saved) {
    Buffer whole = film_saved_every(TICKS);
    Buffer pieced = film_saved_every(3);
    assert_string_equal(pieced.bytes, whole.bytes);
    buffer_free(&whole);
    buffer_free(&pieced);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_film_is_the_same_however_often_it_is_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
