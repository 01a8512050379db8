#include "view/sprites/sprite.h"

#include <string.h>

void sprite_free(Sprite *sprite) {
    for (int i = 0; i < sprite->pose_count; i++) {
        free(sprite->poses[i].pixels);
    }
    free(sprite->poses);
    *sprite = (Sprite){0};
}

const char *sprite_angle_name(Angle angle) {
    static const char *const names[ANGLE_COUNT] = {"any", "top",  "side",    "right",
                                                   "up",  "down", "segment", "tail"};
    return names[angle];
}

// 0 if it will not do.
static int suitability(Angle offered, Angle wanted) {
    if (offered == wanted) {
        return 3;
    }
    if (offered == ANGLE_RIGHT && wanted == ANGLE_SIDE) {
        return 2;
    }
    return offered == ANGLE_ANY ? 1 : 0;
}

const Pose *sprite_pose(const Sprite *sprite, int tile_pixels, const char *state, Angle angle) {
    const Pose *best = NULL;
    int best_suitability = 0;
    for (int i = 0; i < sprite->pose_count; i++) {
        const Pose *pose = &sprite->poses[i];
        if (pose->tile_pixels == tile_pixels &&
            suitability(pose->angle, angle) > best_suitability && strcmp(pose->state, state) == 0) {
            best = pose;
            best_suitability = suitability(pose->angle, angle);
        }
    }
    return best;
}
