#include "underheel/view/monster_words.h"

#include "underheel/content/twist_words.h"
#include "underheel/game/combat/contact.h"

enum { HIT_REACH_TILES = 2 };

const char *monster_words_pace(MonsterPace pace) {
    if (pace == PACE_NORMAL) {
        return "normal";
    }
    return pace == PACE_FAST ? "fast" : "slow";
}

Phrase monster_words_name(const Monster *monster) {
    Phrase name = monster->twists != 0 ? twists_words(monster->twists) : phrase_copy("");
    phrase_add(&name, " ", monster_type(monster)->name);
    return name;
}

static Sides roaming_weak_sides(Viewpoint viewpoint, const Monster *monster) {
    Monster roaming = *monster;
    roaming.mood = MOOD_ROAMING;
    return contact_weak_sides(viewpoint.world, viewpoint.hero, &roaming);
}

// Adds the times at which those traits leave the sides weak.
static Phrase with_conditions(const char *sides, Traits traits) {
    static const struct {
        Traits trait;
        const char *words;
    } conditions[] = {
        {.trait = TRAIT_FLARES, .words = "when cool"},
        {.trait = TRAIT_STINGS, .words = "unless it bristles"},
        {.trait = TRAIT_LOOKS_BACK, .words = "unless it glares"},
        {.trait = TRAIT_BURROWS, .words = "above ground"},
    };
    Phrase words = phrase_copy(sides);
    for (int i = 0; i < COUNT_OF(conditions); i++) {
        if ((traits & conditions[i].trait) != 0) {
            phrase_add(&words, ", ", conditions[i].words);
        }
    }
    return words;
}

// The hero's rule, armour and relics can change the sides that its kind's words are for.
static Phrase weakness_top_down(const Monster *monster, Sides weak) {
    const MonsterType *type = monster_type(monster);
    const bool has_flanks = (weak & SIDE_FLANKS) != 0;
    const Traits traits = monster->traits & ~(has_flanks ? TRAIT_STINGS : 0);
    if (weak == type->weak_top_down || monster_has(monster, TRAIT_GUARDED | TRAIT_TRAIN)) {
        return with_conditions(type->weakness, traits & ~type->traits);
    }
    if ((weak & SIDE_BACK) == 0) {
        return has_flanks ? with_conditions("flanks only", traits)
                          : phrase_copy("any, when stunned");
    }
    return with_conditions(has_flanks ? "back or flanks" : "back only", traits);
}

static Phrase weakness_side(const Monster *monster, Sides weak) {
    if (monster_has(monster, TRAIT_GUARDED)) {
        return phrase_copy("top, once a shut door has stunned it");
    }
    if (weak == 0) {
        return phrase_copy("only from below");
    }
    return with_conditions((weak & SIDE_BACK) != 0 ? "top or back" : "top",
                           monster->traits & (TRAIT_FLARES | TRAIT_STINGS));
}

Phrase monster_words_weakness(Viewpoint viewpoint, const Monster *monster) {
    if (monster_has(monster, TRAIT_UNKILLABLE)) {
        return phrase_copy("unkillable");
    }
    const Sides weak = roaming_weak_sides(viewpoint, monster);
    return viewpoint.world->grid.view == VIEW_TOP ? weakness_top_down(monster, weak)
                                                  : weakness_side(monster, weak);
}

static bool has_changed_sides(const MonsterType *type, View view, Sides weak) {
    return view == VIEW_TOP ? weak != type->weak_top_down
                            : weak != 0 && (type->traits & TRAIT_SPINY) != 0;
}

const char *monster_words_hint(Viewpoint viewpoint, const Monster *monster) {
    const MonsterType *type = monster_type(monster);
    const View view = viewpoint.world->grid.view;
    const BossPhase *phase = monster_phase(monster);
    if (phase != NULL && (phase->toggled & type->traits) != 0) {
        return phase->hint; // It has lost a trait that its kind's hint is about.
    }
    const Sides weak = roaming_weak_sides(viewpoint, monster);
    if (monster_has_twist(monster, TWIST_SPINY) && (weak & (SIDE_BACK | SIDE_TOP)) == 0) {
        return monster_words_twist_hint(viewpoint, monster, TWIST_SPINY);
    }
    const char *changed = type->changed_sides_hints[view];
    return changed != NULL && has_changed_sides(type, view, weak) ? changed : type->hints[view];
}

const char *monster_words_twist_hint(Viewpoint viewpoint, const Monster *monster, Twist twist) {
    const View view = viewpoint.world->grid.view;
    const Sides weak = roaming_weak_sides(viewpoint, monster);
    if (twist == TWIST_SPINY && (weak & (SIDE_BACK | SIDE_TOP)) != 0) {
        return "A spiny monster's spines cannot hurt you.";
    }
    if (twist == TWIST_SPINY && view == VIEW_TOP && weak == 0) {
        return "Spines cover a spiny monster's only weak side. Stun it, or pass it by.";
    }
    if (twist == TWIST_ARMOURED && hero_has(viewpoint.hero, STAT_PIERCES_ARMOUR)) {
        return "Armour is no use against you.";
    }
    return twist_hint(twist, view);
}

// An ordinary monster dies of the hit that it deals, so a new one stands for it.
static Monster find_culprit(Viewpoint viewpoint, MonsterKind kind, TouchKind touch) {
    const World *world = viewpoint.world;
    for (int i = 0; i < world->monster_count; i++) {
        const Monster *monster = &world->monsters[i];
        const bool is_near =
            point_is_within(body_tile(&monster->body), hero_tile(viewpoint.hero), HIT_REACH_TILES);
        if (monster->kind == kind &&
            (monster_has(monster, TRAIT_BOSS) || (monster_is_elite(monster) && is_near))) {
            return *monster;
        }
    }
    const MonsterType *type = &monster_types[kind];
    const bool was_twisted = touch == TOUCH_SPINES && (type->traits & TRAIT_SPINY) == 0;
    Monster monster = {
        .kind = kind, .hits = type->hits, .twists = was_twisted ? 1U << TWIST_SPINY : 0};
    monster_derive(&monster);
    return monster;
}

const char *monster_words_tip(Viewpoint viewpoint, Cause cause, TouchKind touch) {
    const char *tip = cause_tip(cause, touch, viewpoint.world->grid.view);
    if (tip != NULL) {
        return tip;
    }
    const Monster culprit = find_culprit(viewpoint, cause.monster, touch);
    return monster_words_hint(viewpoint, &culprit);
}
