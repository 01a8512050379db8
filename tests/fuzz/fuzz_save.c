// Any save is refused, or else gives a world that can be played, drawn and saved again.
#include <assert.h>

#include "harness.h"
#include "underheel/film/film.h"
#include "underheel/game/run.h"
#include "underheel/store/save.h"
#include "underheel/store/world_json.h"

static void play(World *world, size_t seed) {
    Film *film = film_create(world, 0);
    Random random = {seed};
    // A new floor would only test the generators, slowly.
    world->run.single_level = true;
    for (int tick = 0; tick < 24; tick++) {
        Events events;
        run_step(world, commands_for(0, (Command)random_below(&random, 1 << BUTTON_COUNT)),
                 &events);
        film_add_tick(film, world, &events);
    }
    film_free(film);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static World world;
    static World again;
    const Text text = {(const char *)data, size};
    RunRecord record;
    Problem problem = {0};
    assert(save_decode(text, &record, NULL, &problem) == SAVE_GOOD || problem.message[0] != '\0');

    // Past the checksum, as a script's snapshot is, or no change would get any further.
    json_t *json = json_loadb(text.start, text.length, 0, NULL);
    if (world_from_json(&world, json_object_get(json, "world"), &problem)) {
        Buffer written = {0};
        fields_add_json(&written, world_fields, &world);
        json_t *saved = json_loads(written.bytes, 0, NULL);
        buffer_free(&written);
        const bool reads_back = world_from_json(&again, saved, &problem);
        assert(reads_back && world_hash(&again) == world_hash(&world));
        json_decref(saved);
        play(&world, size);
    }
    json_decref(json);
    return 0;
}
