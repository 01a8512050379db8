#include "game/surroundings/offers.h"

#include "game/hero/loot.h"
#include "game/hero/relics.h"
#include "game/monsters/spawning.h"
#include "game/surroundings/restock.h"

enum {
    // After a try at a ware that is too dear, a second try within this time steals it.
    TEMPTED_TICKS = 3 * TICKS_PER_SECOND,
    // A second press sooner than this is a slip of the finger, not a theft.
    SECOND_THOUGHT_TICKS = 8,
};

static void report_gear(Tick tick, const Hero *hero, EventKind kind, const Thing *thing) {
    tick_report(tick, (Event){.kind = kind,
                              .at = tile_centre(thing->tile),
                              .gear = thing->gear,
                              .amount = thing->price,
                              .hero_index = world_hero_index(tick.world, hero)});
}

// An item that the hero puts down stays as a prize, so that a swap can be undone. It goes on with
// its own wait there, or swapping to and fro would recharge it.
static void hand_over(Tick tick, Hero *hero, Thing *thing) {
    const int recharge_ticks = hero->recharge_ticks;
    thing->spent = true;
    const GearKind displaced = loot_take_gear(tick, hero, thing->gear);
    if (thing->kind == THING_PRIZE && gear_types[thing->gear].slot == SLOT_ITEM) {
        hero->recharge_ticks = thing->busy_ticks;
    }
    thing->busy_ticks = displaced != GEAR_NONE ? recharge_ticks : 0;
    thing->gear = displaced;
    thing->spent = displaced == GEAR_NONE;
    thing->kind = thing->spent ? thing->kind : THING_PRIZE;
    thing->price = 0;
}

// The rest of the stock is gone with the keeper, and so is half the light.
static void rob_shop(Tick tick, Point tile) {
    World *world = tick.world;
    world->run.robbed_shop = true;
    world->floor.torch_ticks = int_min(world->floor.torch_ticks, world_torch_ticks(world));
    tick_report_at(tick, EVENT_ROBBED, tile);
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.all[i];
        if (thing->kind == THING_KEEPER && !thing->spent && !world->run.options.no_monsters) {
            spawning_summon_near(tick, (Spawn){.kind = MONSTER_KEEPER, .tile = thing->tile});
        }
    }
    restock_close_shops(&world->things);
    for (int i = 0; i < world->hero_count; i++) {
        restock_offers(world, &world->heroes[i]);
    }
}

// Closed shops and a shorter torch cost little near the end of a run, but a container always hurts.
static void steal(Tick tick, Hero *hero, Thing *ware) {
    hand_over(tick, hero, ware);
    hero_give_up_container(hero);
    rob_shop(tick, hero_tile(hero));
}

static void buy(Tick tick, Hero *hero, Thing *ware) {
    if (world_coins(tick.world, hero) >= ware->price) {
        world_add_coins(tick.world, hero, -ware->price);
        report_gear(tick, hero, EVENT_BOUGHT, ware);
        relics_call(HOOK_PURCHASE, (HookCall){.tick = tick,
                                              .hero = hero,
                                              .at = tile_centre(ware->tile),
                                              .coins = ware->price});
        hand_over(tick, hero, ware);
    } else if (ware->busy_ticks == 0) {
        ware->busy_ticks = TEMPTED_TICKS;
        report_gear(tick, hero, EVENT_TOO_POOR, ware);
    } else if (ware->busy_ticks <= TEMPTED_TICKS - SECOND_THOUGHT_TICKS) {
        steal(tick, hero, ware);
    }
}

static void sacrifice(Tick tick, Hero *hero, Thing *altar) {
    if (!hero_give_up_container(hero)) {
        report_gear(tick, hero, EVENT_REFUSED, altar);
        return;
    }
    report_gear(tick, hero, EVENT_SACRIFICED, altar);
    hand_over(tick, hero, altar);
}

static void choose(Tick tick, Hero *hero, Thing *choice) {
    Things *things = &tick.world->things;
    if (choice->kind == THING_TROPHY && key_is_missing(tick.world)) {
        report_gear(tick, hero, EVENT_REFUSED, choice);
        return;
    }
    for (int i = 0; i < things->count; i++) {
        things->all[i].spent |= things->all[i].kind == choice->kind &&
                                world_thing_is_for(tick.world, &things->all[i], hero);
    }
    hand_over(tick, hero, choice);
}

void offers_accept(Tick tick, Hero *hero, Thing *offer) {
    if (!hero_wants(hero, offer->gear) || offer->kind == THING_VAULT) {
        report_gear(tick, hero, EVENT_REFUSED, offer);
    } else if (offer->kind == THING_WARE) {
        buy(tick, hero, offer);
    } else if (offer->kind == THING_ALTAR) {
        sacrifice(tick, hero, offer);
    } else if (offer->kind == THING_CHOICE || offer->kind == THING_TROPHY) {
        choose(tick, hero, offer);
    } else {
        hand_over(tick, hero, offer);
    }
}

void offers_pick_up(Tick tick, Hero *hero, Thing *prize) {
    const GearType *type = &gear_types[prize->gear];
    if (!prize->spent && point_equals(prize->tile, hero_tile(hero)) && !type->cursed &&
        (type->slot != SLOT_ITEM || hero->item == GEAR_NONE) && hero_wants(hero, prize->gear) &&
        hero_is_in_play(hero) && world_thing_is_for(tick.world, prize, hero)) {
        hand_over(tick, hero, prize);
    }
}

void offers_note_blast(Tick tick, Point tile) {
    const Things *things = &tick.world->things;
    for (int i = 0; i < things->count; i++) {
        const Thing *thing = &things->all[i];
        if (thing->kind == THING_KEEPER && !thing->spent && point_equals(thing->tile, tile)) {
            rob_shop(tick, tile);
        }
    }
}
