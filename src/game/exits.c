#include "underheel/game/exits.h"

#include "underheel/content/floor_hints.h"

Phrase exits_label(const World *world, int exit_index) {
    FloorId next = world->floor.id;
    if (world->run.single_level || !floor_advance(&next, exit_index)) {
        return (Phrase){{0}};
    }
    const FloorPlan plan = floor_plan(world->run.options.seed, next);
    if (next.stage > 0) {
        return phrase_of("last battle");
    }
    if (plan.role == ROLE_LAIR) {
        return phrase_of("lair of the %s", monster_types[plan.boss].name);
    }
    const char *shape = plan.role == ROLE_SHAFT ? "shaft" : "corridors";
    const Phrase feature = floor_hints_label(&plan);
    return plan.depth_in_zone == 0
               ? phrase_of("%s %s, %s", zone_types[plan.zone].title, shape, feature.text)
               : phrase_of("%s, %s", shape, feature.text);
}
