#include "game/hero/damage.h"

#include "game/combat/chain.h"
#include "game/handicaps.h"
#include "game/hero/relics.h"

static bool torch_takes_hit(Tick tick, Hero *hero, Cause cause) {
    if (world_torch_shields(tick.world, hero) == 0) {
        return false;
    }
    const int ticks = world_hit_torch_ticks(tick.world, hero);
    world_drain_torch(tick.world, ticks);
    chain_break(tick.world);
    tick_report_hero(tick, hero, (Event){.kind = EVENT_BLOCKED, .cause = cause, .amount = ticks});
    return true;
}

static bool hurt(Tick tick, Hero *hero, Cause cause, TouchKind touch) {
    World *world = tick.world;
    if (hero->invulnerable_ticks > 0 || !hero_is_in_play(hero)) {
        return false;
    }
    hero->invulnerable_ticks = INVULNERABLE_TICKS;
    if (world->grid.view == VIEW_SIDE) {
        runner_launch(&hero->runner, JUMP_SPEED);
    }
    if (torch_takes_hit(tick, hero, cause)) {
        return true;
    }
    if (relics_call(HOOK_HIT, hook_call(tick, hero))) {
        tick_report_hero(tick, hero, (Event){.kind = EVENT_BLOCKED, .cause = cause});
        return true;
    }
    hero->hearts = int_max(hero->hearts - 1, 0);
    chain_break(world);
    world->run.cause = cause;
    tick_report_hero(tick, hero, (Event){.kind = EVENT_HURT, .cause = cause, .touch = touch});
    handicaps_count_wound(tick, hero);
    relics_call(HOOK_HURT, hook_call(tick, hero));
    return true;
}

bool hero_hurt(Tick tick, Hero *hero, Cause cause) {
    return hurt(tick, hero, cause, TOUCH_PLAIN);
}

bool hero_hurt_by_touch(Tick tick, Hero *hero, MonsterKind monster, TouchKind touch) {
    return hurt(tick, hero, (Cause){HARM_MONSTER, monster}, touch);
}

bool hero_dodges(Tick tick, Hero *hero) {
    if (hero->grappling || !hero_is_in_play(hero)) {
        return true;
    }
    const bool was_on_ground = hero->runner.body.on_ground;
    const bool was_aloft = hero->runner.aloft_ticks > 0;
    const bool is_spent = was_aloft && hero->hop_air == 0 && hero->runner.carried_tiles == 0;
    if (tick.world->grid.view == VIEW_SIDE || is_spent || !runner_try_hop(&hero->runner)) {
        return false;
    }
    hero->hop_air = was_aloft ? hero->hop_air : HOP_AIR;
    if (was_on_ground) {
        tick_report_hero(tick, hero, (Event){.kind = EVENT_JUMPED});
    }
    return true;
}
