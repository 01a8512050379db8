#include "game/combat/kills.h"

#include "game/combat/chain.h"
#include "game/floor_key.h"
#include "game/hero/relics.h"
#include "game/monsters/spawning.h"
#include "game/surroundings/objects.h"

static void leave_remains(Tick tick, const Monster *monster, Blow blow) {
    World *world = tick.world;
    const Point tile = body_foot_tile(&monster->body);
    NewObject corpse = {.at = tile_centre(tile),
                        .facing = monster->body.facing,
                        .source = monster,
                        .owner = blow.hero};
    if (monster_has(monster, TRAIT_SPAWNS) && !monster_has(monster, TRAIT_BOSS)) {
        spawning_leave_offspring(tick, monster);
    }
    if (monster_has(monster, TRAIT_EXPLODES)) {
        corpse.kind = OBJECT_BOMB;
        objects_add(world, corpse);
    } else if (monster_has(monster, TRAIT_RISES) && !monster->has_risen) {
        corpse.kind = OBJECT_RISING_CORPSE;
        objects_add(world, corpse);
    } else if (blow.kind == BLOW_HEEL) {
        relics_call(HOOK_CORPSE, (HookCall){.tick = tick, .hero = blow.hero, .monster = monster});
    }
}

void monster_kill(Tick tick, Monster *monster, Blow blow) {
    const Point tile = body_foot_tile(&monster->body);
    monster->hits = 0;
    tick.world->has_slain = true;
    tick_report_monster(tick, EVENT_SLAIN, monster);
    if (monster->carries_key) {
        monster->carries_key = false;
        floor_key_drop(tick, tile, blow.kind == BLOW_HEEL || blow.kind == BLOW_SPENT);
    }
    if (blow.kind != BLOW_SPENT && grid_contains(&tick.world->grid, tile)) {
        leave_remains(tick, monster, blow);
    }
}

bool monster_harm(Tick tick, Monster *monster, Blow blow) {
    if (!monster_is_alive(monster) || monster_is_intangible(monster) ||
        monster_has(monster, TRAIT_BOSS | TRAIT_UNKILLABLE)) {
        return false;
    }
    if (blow.kind == BLOW_GEAR) {
        chain_reward_strike(tick, blow.hero, monster, monster->body.at);
    }
    monster_kill(tick, monster, blow);
    return true;
}
