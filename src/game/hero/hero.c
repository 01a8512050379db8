#include "underheel/game/hero/hero.h"

GearList hero_relics(const Hero *hero) {
    GearList relics = {0};
    for (GearKind gear = 0; gear < GEAR_KIND_COUNT; gear++) {
        if (hero_wears(hero, gear)) {
            relics.all[relics.count++] = gear;
        }
    }
    return relics;
}

void hero_sum_stats(Hero *hero) {
    const GearList relics = hero_relics(hero);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        int sum = 0;
        for (int i = 0; i < relics.count; i++) {
            sum += gear_types[relics.all[i]].stats[stat];
        }
        hero->stats[stat] = (int16_t)sum;
    }
}

bool hero_give_up_container(Hero *hero) {
    if (hero->max_hearts == 1) {
        return false;
    }
    hero->max_hearts--;
    hero->hearts = int_min(hero->hearts, hero->max_hearts);
    return true;
}

int hero_reach_rank(const Hero *hero, Point tile) {
    const Direction way = direction_of(point_subtract(tile, hero_tile(hero)));
    return 2 * point_walking_distance(tile, hero_tile(hero)) +
           (way == hero_body(hero)->facing ? 0 : 1);
}
