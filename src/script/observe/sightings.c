#include "script/observe/sightings.h"

#include <stdlib.h>
#include <string.h>

#include "script/phase_number.h"
#include "underheel/base/memory.h"
#include "underheel/content/twist_words.h"
#include "underheel/game/sight.h"

typedef enum {
    PART_WHOLE,
    PART_HEAD,
    PART_SEGMENT,
    PART_TAIL,
} BodyPart;

// All that is told of one body. It has no padding, so that memcmp can break ties.
typedef struct {
    Point at;
    int kind;
    Direction facing;
    // Of a monster only.
    Mood mood;
    Layer layer;
    BodyPart part;
    int carries_key;
    Direction gaze;
    Twists twists;
    int is_elite;
    int boss_hits; // A boss has a bar on the screen. 0 for any other.
    int phase;
} BodyReport;

static int compare_sightings(const void *first, const void *second) {
    const Point gap =
        point_subtract(((const BodyReport *)first)->at, ((const BodyReport *)second)->at);
    if (gap.y != 0) {
        return gap.y;
    }
    return gap.x != 0 ? gap.x : memcmp(first, second, sizeof(BodyReport));
}

static BodyPart part_of(const Monster *monster, int index, int count) {
    if (index == 0) {
        return monster_has(monster, TRAIT_TRAIN) ? PART_HEAD : PART_WHOLE;
    }
    return index == count - 1 ? PART_TAIL : PART_SEGMENT;
}

// Returns how many of its parts show.
static int sight_parts(Viewpoint viewpoint, const Monster *monster, BodyReport *sightings) {
    if (monster->mood == MOOD_DISGUISED) {
        return 0; // The map has it, as a chest.
    }
    Body parts[TRAIN_MAX_LENGTH];
    const int part_count = monster_parts(monster, parts);
    int count = 0;
    for (int i = 0; i < part_count; i++) {
        if (sight_shows_part(viewpoint, monster, &parts[i])) {
            sightings[count++] =
                (BodyReport){.at = parts[i].at,
                             .kind = (int)monster->kind,
                             .facing = parts[i].facing,
                             .mood = monster->mood,
                             .layer = monster->layer,
                             .part = part_of(monster, i, part_count),
                             .carries_key = monster->carries_key,
                             .gaze = monster_gaze_going(monster, parts[i].facing),
                             .twists = monster->twists,
                             .is_elite = monster_is_elite(monster),
                             .phase = monster_phase_number(monster),
                             .boss_hits = monster_has(monster, TRAIT_BOSS) ? monster->hits : 0};
        }
    }
    return count;
}

static void write_body(JsonWriter *json, const char *kind, const BodyReport *sighting) {
    const Point tile = tile_under(sighting->at);
    json_write_string(json, "kind", kind);
    json_write_integer(json, "x", tile.x);
    json_write_integer(json, "y", tile.y);
    json_write_integer(json, "fx", sighting->at.x);
    json_write_integer(json, "fy", sighting->at.y);
    json_write_string(json, "facing", direction_name(sighting->facing));
}

static void write_monster(JsonWriter *json, const BodyReport *sighting) {
    static const char *const part_names[] = {
        [PART_HEAD] = "head", [PART_SEGMENT] = "segment", [PART_TAIL] = "tail"};
    json_begin_object(json, NULL);
    write_body(json, monster_types[sighting->kind].name, sighting);
    json_write_string(json, "mood", mood_types[sighting->mood].name);
    json_write_bool(json, "carries_key", sighting->carries_key != 0);
    json_write_string(json, "gaze", direction_name(sighting->gaze));
    if (sighting->is_elite != 0) {
        json_write_bool(json, "elite", true);
    }
    if (sighting->twists != 0) {
        json_write_string(json, "twists", twists_words(sighting->twists).text);
    }
    if (sighting->boss_hits > 0) {
        json_write_integer(json, "phase", sighting->phase);
        json_write_integer(json, "hits", sighting->boss_hits);
    }
    if (sighting->layer != LAYER_ACTION) {
        json_write_string(json, "layer", layer_name(sighting->layer));
    }
    if (sighting->part != PART_WHOLE) {
        json_write_string(json, "part", part_names[sighting->part]);
    }
    json_end_object(json);
}

void sightings_write_monsters(JsonWriter *json, Viewpoint viewpoint) {
    const World *world = viewpoint.world;
    BodyReport *sightings =
        memory_reserve(((size_t)world->monster_count * TRAIN_MAX_LENGTH + 1) * sizeof *sightings);
    int count = 0;
    for (int i = 0; i < world->monster_count; i++) {
        count += sight_parts(viewpoint, &world->monsters[i], &sightings[count]);
    }
    qsort(sightings, (size_t)count, sizeof *sightings, compare_sightings);
    json_begin_array(json, "monsters");
    for (int i = 0; i < count; i++) {
        write_monster(json, &sightings[i]);
    }
    json_end_array(json);
    free(sightings);
}

void sightings_write_objects(JsonWriter *json, Viewpoint viewpoint) {
    BodyReport sightings[OBJECTS_MAX];
    int count = 0;
    for (int i = 0; i < viewpoint.world->object_count; i++) {
        const Object *object = &viewpoint.world->objects[i];
        if (sight_reaches(viewpoint, body_tile(&object->body))) {
            sightings[count++] = (BodyReport){
                .at = object->body.at, .kind = (int)object->kind, .facing = object->body.facing};
        }
    }
    qsort(sightings, (size_t)count, sizeof *sightings, compare_sightings);
    json_begin_array(json, "objects");
    for (int i = 0; i < count; i++) {
        json_begin_object(json, NULL);
        write_body(json, object_types[sightings[i].kind].name, &sightings[i]);
        json_end_object(json);
    }
    json_end_array(json);
}
