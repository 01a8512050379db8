// Which monsters show.
#pragma once

#include "view/viewport.h"

// Only so many are moved apart, since each is compared with every other.
enum { SPREAD_MAX_MONSTERS = 128 };

// The monsters that show in a frame.
typedef struct {
    int count;
    uint16_t indices[MONSTERS_MAX];
    Point shifts[SPREAD_MAX_MONSTERS];
} VisibleMonsters;

// A monster as it is drawn.
typedef struct {
    const Monster *monster;
    Point shift; // Of its head, so that no other hides it. In cells for letters, else in pixels.
} Actor;

void actors_find(const Viewport *viewport, VisibleMonsters *visible);
bool actors_shows_part(const Viewport *viewport, const Monster *monster, const Body *part);
bool actors_shows_head(const Viewport *viewport, const Monster *monster);
// Those that pass for chests, which are not among the visible.
void actors_draw_disguises(const Viewport *viewport);
void actors_draw_layer(const Viewport *viewport, const VisibleMonsters *visible, Layer layer);

static inline const Monster *visible_monster(const Viewport *viewport,
                                             const VisibleMonsters *visible, int index) {
    return &viewport->world->monsters[visible->indices[index]];
}

static inline int visible_spread_count(const VisibleMonsters *visible) {
    return int_min(visible->count, SPREAD_MAX_MONSTERS);
}

static inline Actor visible_actor(const Viewport *viewport, const VisibleMonsters *visible,
                                  int index) {
    return (Actor){visible_monster(viewport, visible, index),
                   index < SPREAD_MAX_MONSTERS ? visible->shifts[index] : (Point){0}};
}

// A key's carrier fools nobody.
static inline bool passes_for_chest(const Monster *monster) {
    return monster->mood == MOOD_DISGUISED && !monster->carries_key;
}

static inline bool actors_is_underground(const Monster *monster) {
    return monster->mood == MOOD_BURROWED || monster->mood == MOOD_SURFACING;
}

static inline bool actors_is_aloft(const Hero *hero) {
    return hero->runner.aloft_ticks > 0 || hero->grappling;
}

// It alternates every few ticks while a hero cannot be hit.
static inline bool actors_blinks(const Hero *hero) {
    enum { BLINK_TICKS = 3 };
    return hero->invulnerable_ticks / BLINK_TICKS % 2 == 0;
}
