#include "ui/playback.h"

Playback playback_create(int hero_index) {
    World *world = world_create();
    return (Playback){
        .world = world, .scene = scene_create(), .viewpoint = viewpoint_of(world, hero_index)};
}

void playback_free(Playback *playback) {
    scene_free(playback->scene);
    free(playback->world);
}
