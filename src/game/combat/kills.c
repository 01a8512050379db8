#include "game/combat/kills.h"

#include "game/combat/chain.h"
#include "game/floor_key.h"
#include "game/hero/relics.h"
#include "game/hero/rewards.h"
#include "game/monsters/spawning.h"
#include "game/monsters/stun.h"
#include "game/surroundings/objects.h"
#include "underheel/game/modes/echoes.h"
#include "underheel/game/torch.h"

enum {
    SCORE_PER_BOUNTY = 50,
    ELITE_EXTRA_BOUNTY = 4,
    BOUNTY_PER_COIN = 4,
    PAID_PER_EATEN_COIN = 2,
    ELITE_STUN_TICKS = 30,
    BITES_BEFORE_FLEEING = 3,
    TRAIT_OFFSPRING = 2,
    MOST_MONSTERS_FOR_CALL = 5, // A bolting boss calls no help into a crowd.
    CORPSE_KILLS = 3,
    BLOW_FLARE_TICKS = 3 * TICKS_PER_SECOND,
};

static void report_blow(Tick tick, const Monster *monster, Blow blow, Event event) {
    event.monster = monster->kind;
    event.hero_index = blow.hero != NULL ? world_hero_index(tick.world, blow.hero) : 0;
    event.victim = (Victim){.blow = blow.kind,
                            .was_asleep = monster->mood == MOOD_ASLEEP,
                            .was_stunned = monster->mood == MOOD_STUNNED,
                            .was_passed_over = monster->was_passed_over,
                            .was_champion = monster_has_twist(monster, TWIST_CHAMPION),
                            .had_risen = monster->has_risen,
                            .had_coins = monster->coins > 0};
    tick_report(tick, event);
}

static void pay(Tick tick, Monster *monster, Blow blow, Point at) {
    World *world = tick.world;
    Hero *hero = blow.hero;
    const int bounty =
        monster_type(monster)->bounty + (monster_is_elite(monster) ? ELITE_EXTRA_BOUNTY : 0);
    chain_extend(tick, hero, at, 1 + hero->stats[STAT_EXTRA_CHAIN_LINKS]);
    const int score = world_add_points(world, SCORE_PER_BOUNTY * (1 + bounty) * hero->chain);
    world->run.strikes++;
    report_blow(tick, monster, blow, (Event){.kind = EVENT_STRUCK, .at = at, .amount = score});
    reward_coins(tick, hero, at, bounty / BOUNTY_PER_COIN + PAID_PER_EATEN_COIN * monster->coins);
    monster->coins = 0;
}

static bool rises(const World *world, const Monster *monster) {
    const bool is_raised = world_event(world)->raises_dead &&
                           !monster_has(monster, TRAIT_BOSS | TRAIT_SPAWNS | TRAIT_TRAIN);
    return (is_raised || monster_has(monster, TRAIT_RISES)) && !monster->has_risen;
}

static void leave_remains(Tick tick, const Monster *monster, Blow blow) {
    World *world = tick.world;
    NewObject corpse = {.at = tile_centre(body_foot_tile(&monster->body)),
                        .facing = monster->body.facing,
                        .source = monster,
                        .owner = blow.hero};
    if (monster_has(monster, TRAIT_SPAWNS) && !monster_has(monster, TRAIT_BOSS)) {
        spawning_leave_offspring(tick, monster, TRAIT_OFFSPRING);
    }
    if (monster_has(monster, TRAIT_EXPLODES)) {
        corpse.kind = OBJECT_BOMB;
        corpse.strength = BLAST_REACH_TILES;
    } else if (rises(world, monster)) {
        corpse.kind = OBJECT_RISING_CORPSE;
    } else if (blow.kind == BLOW_HEEL && hero_has(blow.hero, STAT_CORPSE_SLIDE_TILES)) {
        corpse.kind = OBJECT_SLIDING_CORPSE;
        corpse.facing = hero_body(blow.hero)->facing;
        corpse.strength = CORPSE_KILLS;
        corpse.ticks = blow.hero->stats[STAT_CORPSE_SLIDE_TILES] * TILE_UNITS / MISSILE_SPEED;
    } else {
        return;
    }
    objects_add(world, corpse);
}

void monster_kill(Tick tick, Monster *monster, Blow blow) {
    const Point tile = body_foot_tile(&monster->body);
    monster->hits = 0;
    tick.world->has_slain = true;
    report_blow(tick, monster, blow, (Event){.kind = EVENT_SLAIN, .at = monster->body.at});
    if (monster->carries_key) {
        monster->carries_key = false;
        floor_key_drop(tick, tile, blow.kind == BLOW_HEEL);
    }
    if (monster_has(monster, TRAIT_BOSS)) {
        echoes_raise(tick);
    }
    if (blow.kind != BLOW_SPENT && grid_contains(&tick.world->grid, tile)) {
        leave_remains(tick, monster, blow);
    }
}

bool monster_harm(Tick tick, Monster *monster, Blow blow) {
    if (!monster_is_vulnerable(monster)) {
        return false;
    }
    if (monster_is_elite(monster) && blow.kind != BLOW_FALL) {
        if (blow.kind == BLOW_GEAR && monster->mood != MOOD_STUNNED) {
            monster_stun(tick, monster, ELITE_STUN_TICKS);
        }
        return false;
    }
    if (blow.kind == BLOW_GEAR) {
        pay(tick, monster, blow, monster->body.at);
    }
    monster_kill(tick, monster, blow);
    if (blow.kind == BLOW_GEAR) {
        relics_call(HOOK_GEAR_KILL, hook_call_on(tick, blow.hero, monster));
    }
    return true;
}

static void wound(Tick tick, Monster *monster, int hits) {
    const BossPhase *phase_before = monster_phase(monster);
    monster->hits -= hits;
    monster_derive(monster);
    const BossPhase *phase = monster_phase(monster);
    if (phase != phase_before) {
        tick_report_monster(tick, EVENT_PHASE, monster);
        spawning_leave_offspring(tick, monster, phase->summons);
    }
    const bool is_boss = monster_has(monster, TRAIT_BOSS);
    if (!monster_has(monster, TRAIT_TRAIN) ||
        (is_boss && monster->hits % BITES_BEFORE_FLEEING == 0)) {
        monster_enter_mood(monster, MOOD_FLEEING);
        if (is_boss && monster_has(monster, TRAIT_SPAWNS) &&
            tick.world->monster_count <= MOST_MONSTERS_FOR_CALL) {
            spawning_leave_offspring(tick, monster, TRAIT_OFFSPRING);
        }
    }
}

static void rearm(Hero *hero, const Monster *struck) {
    hero->runner.hop_rest_ticks = 0;
    hero->has_bounced = false;
    hero_restore_relics(hero, LIMIT_ONCE_A_STRIKE);
    if (struck->mood != MOOD_STUNNED) {
        hero_restore_relics(hero, LIMIT_ONCE_A_CLEAN_STRIKE);
    }
}

// A train loses a segment at a time, whoever strikes it.
static int hits_dealt(const Hero *hero, const Monster *monster) {
    const bool is_backstab =
        hero_body(hero)->facing == monster_gaze(monster) && !monster_has(monster, TRAIT_TRAIN);
    return 1 + (is_backstab ? hero->stats[STAT_BACKSTAB_EXTRA_HITS] : 0);
}

void monster_strike(Tick tick, Hero *hero, Monster *monster, Point at) {
    const bool is_elite_or_boss = monster_is_elite(monster) || monster_has(monster, TRAIT_BOSS);
    pay(tick, monster, (Blow){BLOW_HEEL, hero}, at);
    rearm(hero, monster);
    tick.world->floor.flare_ticks = BLOW_FLARE_TICKS;
    const bool is_pierced =
        monster_has_twist(monster, TWIST_ARMOURED) && hero_has(hero, STAT_PIERCES_ARMOUR);
    const int hits = hits_dealt(hero, monster);
    if (monster->hits <= hits + (is_pierced ? 1 : 0)) {
        monster_kill(tick, monster, (Blow){BLOW_HEEL, hero});
        if (monster_has(monster, TRAIT_BOSS)) {
            reward_heart(tick, reward_neediest(tick.world, hero));
        }
    } else {
        wound(tick, monster, hits);
    }
    // Relics that want a low torch go first, before this strike feeds it.
    const HookCall call = {.tick = tick, .hero = hero, .at = at, .monster = monster};
    relics_call(HOOK_STRIKE, call);
    if (is_elite_or_boss) {
        relics_call(HOOK_ELITE_STRIKE, call);
    }
    reward_torch(tick, at, STRIKE_TORCH_SECONDS + hero->stats[STAT_EXTRA_STRIKE_TORCH_SECONDS]);
    monsters_hear(tick, tile_under(at));
}
