#include "frames.h"

#include <string.h>

#include "underheel/game/run.h"

Frames frames_open(World *world) {
    Frames frames = {
        .world = world,
        .scene = scene_create(),
        .appearance = {.ascii = true, .monochrome = true},
        .extras = {.footer = "p pause  ? help", .act_key = "e", .use_key = "f"},
    };
    canvas_resize(&frames.canvas, SCREEN_COLUMNS, SCREEN_ROWS);
    scene_reset(frames.scene, viewpoint_of(world, 0));
    return frames;
}

void frames_close(Frames *frames) {
    free(frames->world);
    scene_free(frames->scene);
    canvas_free(&frames->canvas);
    buffer_free(&frames->text);
}

void frames_hold(Frames *frames, Command command, int ticks) {
    Events events;
    for (int i = 0; i < ticks; i++) {
        run_step(frames->world, commands_for(0, i == 0 ? command : command & BUTTONS_HELD),
                 &events);
        scene_observe(frames->scene, viewpoint_of(frames->world, 0), &events);
    }
}

const char *frames_draw(Frames *frames) {
    scene_draw(frames->scene, viewpoint_of(frames->world, 0), &frames->appearance, &frames->extras,
               &frames->canvas);
    buffer_clear(&frames->text);
    canvas_write_text(&frames->canvas, &frames->text);
    return frames->text.bytes;
}

bool frames_show(Frames *frames, const char *text) {
    return strstr(frames_draw(frames), text) != NULL;
}

Point frames_find(Frames *frames, uint32_t character) {
    frames_draw(frames);
    const Canvas *canvas = &frames->canvas;
    for (int i = 0; i < canvas->columns * canvas->rows; i++) {
        if (canvas->glyphs[i].character == character) {
            return (Point){i % canvas->columns, i / canvas->columns};
        }
    }
    return (Point){-1, -1};
}
