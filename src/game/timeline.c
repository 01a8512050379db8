#include "underheel/game/timeline.h"

#include <stdlib.h>
#include <string.h>

#include "underheel/base/array.h"
#include "underheel/game/step.h"
#include "underheel/game/tick.h"

enum {
    KEYFRAME_SPACING_FACTOR = 4, // Times the ticks that are to be kept.
    CELLS_COPIED_PER_TICK = 4,
};

void timeline_clear(Timeline *timeline) {
    for (int i = 0; i < timeline->keyframe_count; i++) {
        free(timeline->keyframes[i].image);
    }
    free(timeline->keyframes);
    free(timeline->commands);
    *timeline = (Timeline){0};
}

void timeline_add_tick(Timeline *timeline, Commands commands, const World *world) {
    ARRAY_APPEND(timeline->commands, timeline->tick_count, commands);
    if (world->floor.tick == 0) {
        timeline_add_keyframe(timeline, world);
    }
}

void timeline_add_keyframe(Timeline *timeline, const World *world) {
    timeline_add_image(timeline, world_keep(world));
}

void timeline_add_image(Timeline *timeline, WorldImage *image) {
    const int last = timeline->keyframe_count - 1;
    if (last >= 0 && timeline->keyframes[last].tick == timeline->tick_count) {
        free(timeline->keyframes[last].image);
        timeline->keyframe_count--;
    }
    ARRAY_APPEND(timeline->keyframes, timeline->keyframe_count,
                 (Keyframe){.tick = timeline->tick_count, .image = image});
}

static void drop_before_keyframe(Timeline *timeline, int index) {
    const int dropped_ticks = timeline->keyframes[index].tick;
    for (int i = 0; i < index; i++) {
        free(timeline->keyframes[i].image);
    }
    timeline->keyframe_count -= index;
    for (int i = 0; i < timeline->keyframe_count; i++) {
        timeline->keyframes[i] = timeline->keyframes[i + index];
        timeline->keyframes[i].tick -= dropped_ticks;
    }
    timeline->tick_count -= dropped_ticks;
    memmove(timeline->commands, &timeline->commands[dropped_ticks],
            (size_t)timeline->tick_count * sizeof(Commands));
}

// For reuse, from a keyframe that is about to be dropped. NULL if none is.
static WorldImage *take_oldest_image(Timeline *timeline) {
    if (timeline->keyframe_count < 2) {
        return NULL;
    }
    WorldImage *image = timeline->keyframes[0].image;
    timeline->keyframes[0].image = NULL;
    return image;
}

void timeline_keep_recent(Timeline *timeline, const World *world, int ticks) {
    if (timeline->keyframe_count == 0) {
        timeline_add_keyframe(timeline, world);
        return;
    }
    // A large floor is copied seldom, so that a tick costs by its monsters and not by its area.
    const int64_t age_ticks =
        timeline->tick_count - timeline->keyframes[timeline->keyframe_count - 1].tick;
    const int64_t cells = (int64_t)world->grid.width * world->grid.height;
    if (age_ticks >= (int64_t)KEYFRAME_SPACING_FACTOR * ticks &&
        age_ticks * (CELLS_COPIED_PER_TICK + world->monster_count) >= cells) {
        timeline_add_image(timeline, world_keep_again(take_oldest_image(timeline), world));
        drop_before_keyframe(timeline, timeline->keyframe_count - 2);
    }
}

const Keyframe *timeline_keyframe_before(const Timeline *timeline, int tick) {
    int low = 0;
    int high = timeline->keyframe_count;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (timeline->keyframes[middle].tick <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? &timeline->keyframes[low - 1] : NULL;
}

void timeline_seek(const Timeline *timeline, int tick, World *world) {
    const Keyframe *keyframe = timeline_keyframe_before(timeline, tick);
    Events ignored;
    world_restore(world, keyframe->image);
    for (int now = keyframe->tick; now < tick; now++) {
        timeline_step(timeline, now, world, &ignored);
    }
}

// What world_enter_floor reported as it made this world.
static void report_floor_entry(Tick tick) {
    const World *world = tick.world;
    tick_report_at(tick, EVENT_FLOOR_ENTERED, world->floor.info.start_tile);
    if (world->run.robbed_shop && world->monster_count > 0) {
        const Monster *newest = &world->monsters[world->monster_count - 1];
        if (newest->kind == MONSTER_KEEPER) {
            tick_report_monster(tick, EVENT_ARRIVED, newest);
        }
    }
}

bool timeline_step(const Timeline *timeline, int tick, World *world, Events *events) {
    const bool has_left_floor = world_step(world, timeline->commands[tick], events);
    const Keyframe *keyframe = timeline_keyframe_before(timeline, tick + 1);
    if (keyframe == NULL || keyframe->tick <= tick) {
        return !has_left_floor;
    }
    const uint64_t hash = world_hash(world);
    world_restore(world, keyframe->image);
    if (has_left_floor && world->floor.tick == 0) {
        report_floor_entry((Tick){world, events});
        return true;
    }
    return hash == world_hash(world);
}
