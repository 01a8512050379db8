#include "game/monsters/stun.h"

enum { HEARING_TILES = 5 };

void monster_stun(Tick tick, Monster *monster, int ticks) {
    const int ticks_left = monster->mood == MOOD_STUNNED ? monster->mood_ticks : 0;
    monster_set_mood(monster, MOOD_STUNNED, int_max(ticks, ticks_left));
    tick_report_monster(tick, EVENT_STUNNED, monster);
}

bool monster_try_stun(Tick tick, Monster *monster, int ticks) {
    if (!monster_is_vulnerable(monster)) {
        return false;
    }
    monster_stun(tick, monster, ticks);
    return true;
}

void monster_wake(Tick tick, Monster *monster) {
    monster_enter_mood(monster, MOOD_WAKING);
    tick_report_monster(tick, EVENT_WARNING, monster);
}

void monsters_hear(Tick tick, Point tile) {
    World *world = tick.world;
    for (int i = 0; i < world->monster_count; i++) {
        Monster *monster = &world->monsters[i];
        if (monster->mood == MOOD_ASLEEP && monster_is_alive(monster) &&
            point_distance(body_tile(&monster->body), tile) <= HEARING_TILES) {
            monster_wake(tick, monster);
        }
    }
}
