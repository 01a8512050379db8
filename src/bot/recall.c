#include "underheel/bot/recall.h"

#include <limits.h>

#include "bot/plates.h"
#include "underheel/game/sight.h"

static void note_sighting(Recall *recall, const Monster *monster) {
    int place = 0;
    while (place < recall->sighting_count && recall->sightings[place].monster_id != monster->id) {
        place++;
    }
    if (place < RECALL_MAX_SIGHTINGS) {
        recall->sightings[place] = (Sighting){monster->id, body_foot_tile(&monster->body)};
        recall->sighting_count = int_max(recall->sighting_count, place + 1);
    }
}

static void forget_nearby(Recall *recall, Point eye_tile) {
    int kept = 0;
    for (int i = 0; i < recall->sighting_count; i++) {
        if (point_distance(recall->sightings[i].tile, eye_tile) > LEAST_LIGHT_TILES) {
            recall->sightings[kept++] = recall->sightings[i];
        }
    }
    recall->sighting_count = kept;
}

void recall_update(Recall *recall, const World *world, const Crowd *crowd) {
    const Point eye_tile = hero_tile(own_hero(world));
    int least_tiles = INT_MAX;
    for (int i = 0; i < crowd->monster_count; i++) {
        const Monster *monster = &crowd->monsters[i];
        const int tiles = point_walking_distance(body_tile(&monster->body), eye_tile);
        if (!monster->carries_key && !monster_has(monster, TRAIT_UNKILLABLE)) {
            note_sighting(recall, monster);
        } else if (monster->carries_key && tiles < least_tiles) {
            recall->carrier = *monster;
            least_tiles = tiles;
        }
    }
    forget_nearby(recall, eye_tile);
    const Thing *plate = plates_find(world);
    recall->has_seen_plate |= plate != NULL && point_walking_distance(plate->tile, eye_tile) <= 1;
}
