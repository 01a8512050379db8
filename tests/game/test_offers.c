// What generated floors offer, to heroes who hold anything at all.
#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "game/hero/loot.h"
#include "underheel/game/setup.h"

enum { SEEDS = 6 };

static void give_random_gear(World *world, Random *random) {
    Hero *hero = world->heroes;
    const int percent = random_below(random, 101);
    const GearList relics = gear_in_slot(SLOT_RELIC);
    for (int i = 0; i < relics.count; i++) {
        if (random_percent(random, percent)) {
            setup_give(world, hero, relics.all[i]);
        }
    }
    const GearList items = gear_in_slot(SLOT_ITEM);
    setup_give(world, hero, items.all[random_below(random, items.count)]);
    hero->max_hearts = random_between(random, 1, MAX_HEARTS);
    hero->hearts = random_between(random, 1, hero->max_hearts);
    world->run.robbed_shop = random_percent(random, 10);
}

static void assert_can_be_used(const World *world, const Hero *hero, GearKind gear) {
    const GearType *type = &gear_types[gear];
    const int depth = world->floor.id.depth;
    assert_int_not_equal(gear, GEAR_NONE);
    assert_false(hero_wears(hero, gear));
    assert_int_not_equal(gear, hero->item);
    assert_int_not_equal(gear, gear_base_of(hero->item));
    assert_true(type->upgrades == GEAR_NONE || type->upgrades == hero->item);
    assert_false(type->needs == NEEDS_SHOP && (depth >= LAST_SHOP_DEPTH || world->run.robbed_shop));
    assert_false(type->needs == NEEDS_ORDINARY_FLOOR && depth == FLOOR_COUNT);
    assert_false(gear == GEAR_HEART && hero->hearts == MAX_HEARTS);
    assert_false(gear == GEAR_LOCKET && hero->max_hearts == MAX_HEARTS);
    assert_false(gear == GEAR_GLASS_CROWN && hero->max_hearts == 1);
}

static bool is_offer(const Thing *thing) {
    return !thing->spent && thing_types[thing->kind].has_gear;
}

static void assert_unlike(const Hero *hero, const Thing *one, const Thing *other) {
    const Family family = gear_types[one->gear].family;
    assert_true(one->gear == GEAR_HEART || one->gear != other->gear);
    // A hero who has most of the relics may leave too few families to go round.
    if (one->kind == other->kind && family != FAMILY_NONE &&
        2 * hero_relics(hero).count < gear_in_slot(SLOT_RELIC).count) {
        assert_int_not_equal(family, gear_types[other->gear].family);
    }
}

static void check_offers(const World *world, int seen[THING_KIND_COUNT]) {
    const Hero *hero = world->heroes;
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.all[i];
        if (!is_offer(thing)) {
            continue;
        }
        seen[thing->kind]++;
        assert_can_be_used(world, hero, thing->gear);
        assert_false(thing->kind == THING_WARE && world->run.robbed_shop);
        assert_false(thing->kind == THING_ALTAR &&
                     (hero->max_hearts == 1 || thing->gear == GEAR_LOCKET));
        for (int other = 0; other < i; other++) {
            if (is_offer(&world->things.all[other])) {
                assert_unlike(hero, thing, &world->things.all[other]);
            }
        }
    }
}

// Opens one under the hero. True if it held a relic.
static bool check_chest(World *world) {
    Hero *hero = world->heroes;
    const Hero before = *hero;
    const int coins = world->run.coins;
    grid_put_loot(&world->grid, hero_tile(hero), LOOT_CHEST);
    loot_collect((Tick){world, &(Events){0}}, hero);
    const GearList relics = hero_relics(hero);
    for (int i = 0; i < relics.count; i++) {
        if (!hero_wears(&before, relics.all[i])) {
            assert_can_be_used(world, &before, relics.all[i]);
            assert_false(gear_types[relics.all[i]].cursed);
            return true;
        }
    }
    assert_true(world->run.coins > coins);
    return false;
}

// As if the hero had found elsewhere the first thing that is on offer.
static void give_first_offer(World *world) {
    for (int i = 0; i < world->things.count; i++) {
        if (is_offer(&world->things.all[i])) {
            setup_give(world, world->heroes, world->things.all[i].gear);
            return;
        }
    }
}

TEST(nothing_owned_useless_or_repeated_is_offered) {
    int seen[THING_KIND_COUNT] = {0};
    int chest_relics = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        World *world = world_in_dungeon(seed, 1);
        const Hero beginner = world->heroes[0];
        Random random = random_stream(seed, STREAM_STOCK, 0, 0);
        FloorId floor = world->floor.id;
        do {
            world->heroes[0] = beginner;
            give_random_gear(world, &random);
            setup_enter_floor(world, floor);
            check_offers(world, seen);
            chest_relics += check_chest(world) ? 1 : 0;
            give_first_offer(world);
            check_offers(world, seen);
        } while (floor_advance(&floor, random_below(&random, FORK_EXITS)));
        free(world);
    }
    assert_true(seen[THING_WARE] > 0 && seen[THING_ALTAR] > 0 && seen[THING_CHOICE] > 0 &&
                seen[THING_TROPHY] > 0 && chest_relics > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_owned_useless_or_repeated_is_offered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
