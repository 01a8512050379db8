#include "underheel/bot/attention.h"

// The middle of the half tile that it is crossing. A centre is no good: a monster put back on the
// one that it has just left would choose its exit again.
static void round_to_half_tile(Body *body) {
    const bool moves = !point_equals(body->at, body->was);
    if (!moves && body_is_on_centre(body)) {
        return;
    }
    const int units_to_go = body_units_to_centre(body) % TILE_UNITS;
    const int shift = units_to_go % HALF_TILE_UNITS - HALF_TILE_UNITS / 2;
    body->at = point_step(body->at, body->facing, shift);
    body->was = body->at;
}

// One that turns corners must still come to each centre at the end of a tick.
static void round_missile(Body *body) {
    round_to_half_tile(body);
    const int excess = body_units_to_centre(body) % MISSILE_SPEED;
    body->at = point_step(body->at, body->facing,
                          2 * excess > MISSILE_SPEED ? excess - MISSILE_SPEED : excess);
    body->was = body->at;
}

static int count_nearer(const Crowd *crowd, int index, Point eye) {
    const int units = point_walking_distance(crowd->monsters[index].body.at, eye);
    int count = 0;
    for (int i = 0; i < crowd->monster_count; i++) {
        const int other = point_walking_distance(crowd->monsters[i].body.at, eye);
        count +=
            !crowd->monsters[i].carries_key && (other < units || (other == units && i < index));
    }
    return count;
}

static void keep_nearest(Observation *observation, Point eye, int monster_count) {
    Crowd *crowd = &observation->crowd;
    bool keeps[CROWD_MAX_MONSTERS];
    for (int i = 0; i < crowd->monster_count; i++) {
        keeps[i] = crowd->monsters[i].carries_key || count_nearer(crowd, i, eye) < monster_count;
    }
    int kept = 0;
    for (int i = 0; i < crowd->monster_count; i++) {
        if (keeps[i]) {
            observation->chalk_tiles[kept] = observation->chalk_tiles[i];
            crowd->monsters[kept++] = crowd->monsters[i];
        }
    }
    crowd->monster_count = kept;
}

void attention_narrow(Observation *observation, const Hero *hero, int monster_count) {
    Crowd *crowd = &observation->crowd;
    crowd->object_count = monster_count > 0 ? crowd->object_count : 0;
    for (int i = 0; i < crowd->object_count; i++) {
        round_missile(&crowd->objects[i].body);
    }
    for (int i = 0; i < crowd->monster_count; i++) {
        round_to_half_tile(&crowd->monsters[i].body);
    }
    if (crowd->monster_count > monster_count) {
        keep_nearest(observation, hero_body(hero)->at, monster_count);
    }
}
