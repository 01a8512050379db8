#include "underheel/dungeon/draft.h"

Draft draft_create(Level *level, uint64_t seed, FloorId floor, int attempt) {
    const FloorPlan plan = floor_plan(seed, floor);
    const int index = attempt * (LAST_PATH + 1) + plan.id.path;
    return (Draft){.level = level,
                   .seed = seed,
                   .plan = plan,
                   .random = random_stream(seed, STREAM_LAYOUT, floor.depth, index),
                   .template = level_create()};
}

void draft_free(Draft *draft) {
    free(draft->template);
}

void draft_fill(Draft *draft, int width, int height) {
    Level *level = draft->level;
    level_init(level, draft_view(draft), width, height);
    level->info.zone = draft->plan.zone;
    level->info.event = draft->plan.event;
    level->info.lit = draft->plan.is_lit;
    level->info.torch_seconds = draft->plan.amounts.torch_seconds;
    grid_fill_with_wall(&level->grid);
}

Placement draft_placement(const Draft *draft) {
    return placement_anywhere(&draft->level->grid, draft->level->info.start_tile,
                              CLEAR_START_TILES);
}

bool draft_offer_loot(Draft *draft, Point tile, LootKind loot) {
    Placement placement = draft_placement(draft);
    placement.in_air = true;
    if (!placement_allows(&placement, &draft->level->grid, tile) ||
        !draft_is_lonely(draft, tile, 0)) {
        return false;
    }
    grid_put_loot(&draft->level->grid, tile, loot);
    return true;
}

bool draft_is_lonely(const Draft *draft, Point tile, int tiles) {
    for (int i = 0; i < draft->level->spawn_count; i++) {
        if (point_distance(draft->level->spawns[i].tile, tile) <= tiles) {
            return false;
        }
    }
    return true;
}
