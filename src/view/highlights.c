#include "view/highlights.h"

enum {
    HIGHLIGHT_TICKS = 30,
    DRAINED_TICKS = 5,
};

void highlights_observe(Highlights *highlights, Viewpoint viewpoint, const Events *events) {
    const World *world = viewpoint.world;
    const int64_t now = world->run.tick;
    if (world->floor.tick > 0 && world->floor.torch_ticks < highlights->torch_ticks - 1) {
        highlights->drained_until_tick = now + DRAINED_TICKS;
    }
    highlights->torch_ticks = world->floor.torch_ticks;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->all[i];
        if (event->kind == EVENT_TORCH_FED) {
            const int so_far = now < highlights->fed_until_tick ? highlights->fed_ticks : 0;
            highlights->fed_ticks = int_min(so_far + event->amount, world_torch_ticks(world));
            highlights->fed_until_tick = now + HIGHLIGHT_TICKS;
        } else if (event->kind == EVENT_RELIC_WORKED &&
                   event->hero_index == world_hero_index(world, viewpoint.hero)) {
            highlights->relic = event->gear;
            highlights->relic_until_tick = now + HIGHLIGHT_TICKS;
        }
    }
}
