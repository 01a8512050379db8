// The play screen: a const world, and the camera, effects and messages that go with it.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/game/events.h"
#include "underheel/game/viewpoint.h"
#include "underheel/view/palette.h"

typedef struct Scene Scene;

// What the interface adds to a frame.
typedef struct {
    const char *footer;   // The bottom line: the keys, as they are bound.
    bool keeps_two_hints; // A narrow footer keeps its last two, rather than its last.
    const char *act_key;  // For prompts such as "e buys".
    const char *use_key;
    const char *point_key;
    const char *tag;    // A word on what the run counts for, such as "Daily", or NULL.
    const char *clock;  // Shown in place of the score, or NULL.
    const Body *ghost;  // Where another run's hero was, or NULL.
    const char *notice; // Shown in place of the message line, or NULL.
    bool is_covered;    // A menu is open over the map.
    bool has_cursor;    // Look mode: the camera follows the cursor, and what is there is named.
    Point cursor_tile;
    Zoom zoom; // Any but ZOOM_AUTO overrules the appearance, for a canvas that is part of a screen.
} SceneExtras;

Scene *scene_create(void);
void scene_free(Scene *scene);
// Of a party's players, by hero: "ann, bob". The text must last as long as the scene.
void scene_set_member_names(Scene *scene, const char *member_names);
// Frees what the next frame can make again.
void scene_rest(Scene *scene);
// Forgets effects and messages. For a new run, a rewind or a seek.
void scene_reset(Scene *scene, Viewpoint viewpoint);
// Takes in a tick. With no events it costs next to nothing.
void scene_observe(Scene *scene, Viewpoint viewpoint, const Events *events);
// Adds to the log. It takes the message line, unless a warning or a floor's hint has only just done
// so.
void scene_tell(Scene *scene, const World *world, Ink ink, Phrase words);
// Fills the canvas, of any size.
void scene_draw(Scene *scene, Viewpoint viewpoint, const Appearance *appearance,
                const SceneExtras *extras, Canvas *canvas);

// Why the hit that is the run's `cause` was no strike.
TouchKind scene_last_touch(const Scene *scene);

// The message log, oldest first.
int scene_log_count(const Scene *scene);
const char *scene_log_line(const Scene *scene, int index);
