// A second world, for watching, so that the run's own is left as it is.
#include "ui/session_state.h"
#include "underheel/game/run.h"

void show_open(Show *show) {
    if (show->world == NULL) {
        show->world = world_create();
        show->scene = scene_create();
    }
}

void show_close(Show *show) {
    if (show->world != NULL) {
        free(show->world);
        scene_free(show->scene);
    }
    bot_free(show->bot);
    *show = (Show){0};
}

void show_step(Show *show, Command command) {
    Events events;
    run_step(show->world, commands_for(0, command), &events);
    scene_observe(show->scene, viewpoint_of(show->world, 0), &events);
}
