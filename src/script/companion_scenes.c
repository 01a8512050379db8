#include "script/companion_scenes.h"

void companion_scenes_clear(CompanionScenes *scenes) {
    for (int i = 0; i < HEROES_MAX; i++) {
        scene_free(scenes->all[i]);
    }
    *scenes = (CompanionScenes){0};
}

Scene *companion_scenes_get(CompanionScenes *scenes, Viewpoint viewpoint) {
    Scene **scene = &scenes->all[world_hero_index(viewpoint.world, viewpoint.hero)];
    if (*scene == NULL) {
        *scene = scene_create();
        scene_reset(*scene, viewpoint);
    }
    return *scene;
}

void companion_scenes_observe(CompanionScenes *scenes, const World *world, const Events *events) {
    for (int i = 1; i < world->hero_count; i++) {
        const Viewpoint viewpoint = viewpoint_of(world, i);
        scene_observe(companion_scenes_get(scenes, viewpoint), viewpoint, events);
    }
}
