// A runner in a third of the room, for keeping by the million.
#pragma once

#include "underheel/physics/runner.h"

// It leaves out where the body was a tick ago, which only monsters care about.
typedef struct {
    Point at;
    int16_t fall_speed;
    uint16_t hop_rest_ticks;
    uint8_t facing;
    bool on_ground;
    bool climbing;
    uint8_t held;
    uint8_t grace_ticks;
    uint8_t jump_buffer_ticks;
    uint8_t air_jumps_used;
    uint8_t hop_armed_ticks;
    uint8_t aloft_ticks;
    uint8_t carried_tiles;
} Pose;

_Static_assert(sizeof(Runner) == sizeof(Body) + 9 * sizeof(int), "A pose needs every field.");

static inline Pose pose_of(const Runner *runner) {
    return (Pose){.at = runner->body.at,
                  .fall_speed = (int16_t)runner->body.fall_speed,
                  .hop_rest_ticks = (uint16_t)runner->hop_rest_ticks,
                  .facing = (uint8_t)runner->body.facing,
                  .on_ground = runner->body.on_ground,
                  .climbing = runner->climbing,
                  .held = (uint8_t)runner->held,
                  .grace_ticks = (uint8_t)runner->grace_ticks,
                  .jump_buffer_ticks = (uint8_t)runner->jump_buffer_ticks,
                  .air_jumps_used = (uint8_t)runner->air_jumps_used,
                  .hop_armed_ticks = (uint8_t)runner->hop_armed_ticks,
                  .aloft_ticks = (uint8_t)runner->aloft_ticks,
                  .carried_tiles = (uint8_t)runner->carried_tiles};
}

static inline void pose_apply(const Pose *pose, Runner *runner) {
    runner->body.at = pose->at;
    runner->body.fall_speed = pose->fall_speed;
    runner->hop_rest_ticks = pose->hop_rest_ticks;
    runner->body.facing = pose->facing;
    runner->body.on_ground = pose->on_ground;
    runner->climbing = pose->climbing;
    runner->held = pose->held;
    runner->grace_ticks = pose->grace_ticks;
    runner->jump_buffer_ticks = pose->jump_buffer_ticks;
    runner->air_jumps_used = pose->air_jumps_used;
    runner->hop_armed_ticks = pose->hop_armed_ticks;
    runner->aloft_ticks = pose->aloft_ticks;
    runner->carried_tiles = pose->carried_tiles;
}
