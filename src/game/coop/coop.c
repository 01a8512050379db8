#include "underheel/game/coop/coop.h"

#include <limits.h>

int coop_count(const World *world, Presence presence) {
    int count = 0;
    for (int i = 0; i < world->hero_count; i++) {
        count += world->heroes[i].presence == presence ? 1 : 0;
    }
    return count;
}

int coop_wait_ticks(const World *world) {
    int ticks = 0;
    for (int i = 0; i < world->hero_count; i++) {
        if (world->heroes[i].presence == PRESENCE_AWAY) {
            ticks = int_max(ticks, LONGEST_WAIT_TICKS - world->heroes[i].away_ticks);
        }
    }
    return ticks;
}

bool coop_is_lost(const World *world) {
    return coop_count(world, PRESENCE_IN_PLAY) + coop_count(world, PRESENCE_AT_EXIT) == 0 &&
           coop_wait_ticks(world) == 0;
}

const Hero *coop_nearest_spirit(const World *world, const Hero *hero) {
    const Hero *nearest = NULL;
    int least_tiles = INT_MAX;
    for (int i = 0; i < world->hero_count; i++) {
        const Hero *other = &world->heroes[i];
        const int tiles = point_distance(hero_tile(other), hero_tile(hero));
        if (other->presence == PRESENCE_FALLEN && other->hearts == 0 && other->away_ticks == 0 &&
            tiles < least_tiles) {
            nearest = other;
            least_tiles = tiles;
        }
    }
    return nearest;
}

const Hero *coop_spirit_in_reach(const World *world, const Hero *hero) {
    const Hero *spirit = hero_can_spare_heart(hero) ? coop_nearest_spirit(world, hero) : NULL;
    return spirit != NULL &&
                   point_distance(hero_tile(spirit), hero_tile(hero)) <= SPIRIT_REACH_TILES
               ? spirit
               : NULL;
}

int coop_monster_in_reach(const World *world, const Hero *spirit) {
    int nearest = -1;
    int least_tiles = SPIRIT_REACH_TILES + 1;
    for (int i = 0; i < world->monster_count; i++) {
        const Monster *monster = &world->monsters[i];
        const int tiles = point_distance(body_tile(&monster->body), hero_tile(spirit));
        if (tiles < least_tiles && monster_is_vulnerable(monster)) {
            nearest = i;
            least_tiles = tiles;
        }
    }
    return nearest;
}

const Hero *coop_hero_on(const World *world, const Thing *plate) {
    for (int i = 0; i < world->hero_count; i++) {
        const Hero *hero = &world->heroes[i];
        if (hero_is_in_play(hero) && hero_body(hero)->on_ground &&
            point_equals(hero_tile(hero), plate->tile)) {
            return hero;
        }
    }
    return NULL;
}
