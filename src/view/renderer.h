// A way to draw the map. map.c decides what shows and in which order, and a renderer how it looks.
#pragma once

#include "view/actors.h"
#include "view/effects.h"

// Each is a note on one tile.
typedef enum {
    MARK_ALARM,      // A danger here is about to strike.
    MARK_LANE,       // A missile or a charge will cross it, in `direction`.
    MARK_BEAM,       // A beam crosses it, in `direction`.
    MARK_GLARE,      // The same, about to burn.
    MARK_BLAST_ZONE, // A bomb will reach it.
    MARK_LAVA,
    MARK_SMOKE,      // The lava takes it next.
    MARK_WAVE,       // A wave is passing, in `direction`.
    MARK_PATH,       // A monster of `hue` will walk it.
    MARK_PATROL_END, // A monster of `hue` that goes in `direction` turns here.
    MARK_JUMP_ARC,
    MARK_UNDERFOOT, // A monster hides a hazard here.
    MARK_KIND_COUNT,
} MarkKind;

typedef struct {
    MarkKind kind;
    Point tile;
    Direction direction;
    Hue hue;
} Mark;

// The part of a renderer that is for the things that move.
typedef struct {
    void (*track)(const Viewport *viewport, const Thing *thing, Point tile);
    void (*deck)(const Viewport *viewport, const Thing *thing);
    // Only where a platform may carry it. `begin` draws the rest.
    void (*loot)(const Viewport *viewport, LootKind loot, Point at);
} PlatformRenderer;

// Each draws over what came before, and clips to the map.
struct Renderer {
    // Sets the shifts. It draws nothing, and comes before `begin`.
    void (*spread)(const Viewport *viewport, VisibleMonsters *visible);
    // Replaces the whole canvas with the tiles, their loot and the exits' labels.
    void (*begin)(const Viewport *viewport);
    // Faintly, and over nothing that matters.
    void (*ghost)(const Viewport *viewport, const Body *ghost);
    void (*mark)(const Viewport *viewport, Mark mark);
    void (*effect)(const Viewport *viewport, const Effect *effect, int age_ticks);
    void (*thing)(const Viewport *viewport, const Thing *thing);
    const PlatformRenderer *platforms;
    void (*key)(const Viewport *viewport, Point tile);
    void (*object)(const Viewport *viewport, const Object *object);
    // One that passes for a chest.
    void (*disguise)(const Viewport *viewport, const Monster *monster);
    // What is to be known of a monster besides its looks, such as its mood.
    void (*signs)(const Viewport *viewport, Actor actor);
    void (*lance)(const Viewport *viewport, Point at, Direction direction);
    // All of one but its head.
    void (*train)(const Viewport *viewport, const Monster *monster);
    void (*monster)(const Viewport *viewport, Actor actor);
    // Centred on `at`, which may be beside their true place.
    void (*companion)(const Viewport *viewport, const Hero *hero, Point at);
    // Round a tile that a hero points at.
    void (*pointer)(const Viewport *viewport, Point tile, Hue hue);
    // It also places the canvas's cursor.
    void (*hero)(const Viewport *viewport);
    void (*front_scenery)(const Viewport *viewport);
    void (*look_cursor)(const Viewport *viewport, Point tile);
    // The canvas holds the map only after this. It may be NULL.
    void (*finish)(const Viewport *viewport);
};
