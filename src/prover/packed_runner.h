// A Runner in a third of the bytes, because a search stores millions.
#pragma once

#include "underheel/physics/runner.h"

// It leaves out where the body was a tick ago, which only monsters care about.
typedef struct {
    Point at;
    uint32_t tick;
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
    uint8_t platform_number;
} PackedRunner;

_Static_assert(sizeof(Runner) == sizeof(Body) + 10 * sizeof(int),
               "A packed runner needs every field.");

static inline PackedRunner runner_pack(const Runner *runner) {
    return (PackedRunner){.at = runner->body.at,
                          .tick = runner->body.tick,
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
                          .carried_tiles = (uint8_t)runner->carried_tiles,
                          .platform_number = (uint8_t)runner->platform_number};
}

static inline void runner_unpack(const PackedRunner *packed, Runner *runner) {
    runner->body.at = packed->at;
    runner->body.tick = packed->tick;
    runner->body.fall_speed = packed->fall_speed;
    runner->hop_rest_ticks = packed->hop_rest_ticks;
    runner->body.facing = packed->facing;
    runner->body.on_ground = packed->on_ground;
    runner->climbing = packed->climbing;
    runner->held = packed->held;
    runner->grace_ticks = packed->grace_ticks;
    runner->jump_buffer_ticks = packed->jump_buffer_ticks;
    runner->air_jumps_used = packed->air_jumps_used;
    runner->hop_armed_ticks = packed->hop_armed_ticks;
    runner->aloft_ticks = packed->aloft_ticks;
    runner->carried_tiles = packed->carried_tiles;
    runner->platform_number = packed->platform_number;
}
