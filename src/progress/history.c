#include "underheel/progress/history.h"

#include <string.h>

#include "progress/feat_conditions.h"
#include "underheel/base/text.h"
#include "underheel/game/sight.h"

enum {
    LOOK_AROUND_TICKS = 16,
    GEAR_KILL_GAP_TICKS = 2 * TICKS_PER_SECOND,
};

static FloorNote *last_floor(RunHistory *history) {
    return &history->floors[history->floor_count - 1];
}

static const char *title_of(const FloorPlan *plan) {
    if (plan->role == ROLE_LAIR) {
        return monster_types[plan->boss].name;
    }
    return plan->event != FLOOR_EVENT_NONE ? floor_event_types[plan->event].name
                                           : floor_feature_name(plan->feature);
}

static FloorNote note_of_floor(const World *world) {
    FloorNote note = {.depth = world->floor.id.depth,
                      .stage = world->floor.id.stage,
                      .zone = world->floor.info.zone,
                      .view = world->grid.view,
                      .first_score = world->run.score};
    if (!world->run.single_level) {
        const FloorPlan plan = world_floor_plan(world);
        const char *title =
            plan.id.mode == MODE_DUNGEON ? title_of(&plan) : zone_types[note.zone].title;
        note.is_lair = plan.role == ROLE_LAIR;
        text_copy_printable(note.title, sizeof note.title, text_of(title));
    }
    return note;
}

static void begin_floor(RunHistory *history, const World *world) {
    if (history->floor_count == HISTORY_MAX_FLOORS) {
        memmove(history->floors, history->floors + 1,
                (size_t)--history->floor_count * sizeof(FloorNote));
    }
    history->floors[history->floor_count++] = note_of_floor(world);
    history->streaks = (Streaks){0};
    bit_set_add(history->deeds.zones, world->floor.info.zone);
    if (world->floor.info.event != FLOOR_EVENT_NONE) {
        bit_set_add(history->deeds.events, world->floor.info.event);
    }
}

static void update_score(FloorNote *floor, const World *world) {
    const int64_t score = world->run.score - floor->first_score;
    floor->score = score > 0 ? score : 0;
}

static void update_floor(FloorNote *floor, Viewpoint viewpoint) {
    const World *world = viewpoint.world;
    update_score(floor, world);
    floor->ticks = world->floor.tick;
    floor->is_torch_out = torch_is_out(world);
    floor->is_on_last_heart = viewpoint.hero->hearts == 1 && viewpoint.hero->max_hearts > 1;
}

static void add_gear(Deeds *deeds, GearKind gear) {
    if (gear_types[gear].slot != SLOT_NONE) {
        bit_set_add(deeds->gear, gear);
    }
}

void history_follow(RunHistory *history, Viewpoint viewpoint) {
    const World *world = viewpoint.world;
    if (history->floor_count > 0 && last_floor(history)->ticks == 0) {
        history->floor_count--;
    }
    const bool is_on_last = history->floor_count > 0 &&
                            last_floor(history)->depth == world->floor.id.depth &&
                            last_floor(history)->stage == world->floor.id.stage;
    if (!is_on_last) {
        begin_floor(history, world);
    }
    update_floor(last_floor(history), viewpoint);
    add_gear(&history->deeds, viewpoint.hero->item);
    const GearList relics = hero_relics(viewpoint.hero);
    for (int i = 0; i < relics.count; i++) {
        add_gear(&history->deeds, relics.all[i]);
    }
}

static void look_around(Deeds *deeds, Viewpoint viewpoint) {
    const World *world = viewpoint.world;
    for (int i = 0; i < world->monster_count; i++) {
        const Monster *monster = &world->monsters[i];
        if (!bit_set_has(deeds->monsters, monster->kind) && monster->mood != MOOD_DISGUISED &&
            sight_shows(viewpoint, monster)) {
            bit_set_add(deeds->monsters, monster->kind);
        }
    }
}

static bool has_no_dealer(BlowKind blow) {
    return blow == BLOW_HAZARD || blow == BLOW_FALL;
}

static bool is_another_heros(const Event *event, int hero_index) {
    switch (event->kind) {
    case EVENT_SLAIN:
        return !has_no_dealer(event->victim.blow) && event->hero_index != hero_index;
    case EVENT_STRUCK:
    case EVENT_BUMPED:
    case EVENT_DOOR_SHUT:
    case EVENT_HURT:
    case EVENT_BLOCKED:
    case EVENT_GEAR_TAKEN:
        return event->hero_index != hero_index;
    default:
        return false;
    }
}

static void note_strike(RunHistory *history, Viewpoint viewpoint, const Event *event) {
    FloorNote *floor = last_floor(history);
    Streaks *streaks = &history->streaks;
    const int64_t tick = viewpoint.world->run.tick;
    bit_set_add(history->deeds.monsters, event->monster);
    floor->best_chain = int_max(floor->best_chain, int_max(viewpoint.hero->chain, 1));
    if (event->victim.blow == BLOW_GEAR) {
        const bool is_in_row = tick - streaks->gear_kill_tick <= GEAR_KILL_GAP_TICKS;
        streaks->gear_kills = is_in_row ? streaks->gear_kills + 1 : 1;
        streaks->gear_kill_tick = tick;
    } else if (floor->view == VIEW_SIDE) {
        streaks->air_stomps++;
    }
}

static void note_event(RunHistory *history, Viewpoint viewpoint, const Event *event) {
    FloorNote *floor = last_floor(history);
    if (event->kind == EVENT_STRUCK) {
        note_strike(history, viewpoint, event);
    } else if (event->kind == EVENT_SLAIN && !has_no_dealer(event->victim.blow)) {
        floor->kills++;
    } else if (event->kind == EVENT_HURT || event->kind == EVENT_BLOCKED) {
        floor->hits++;
        if (cause_blames_monster(event->cause)) {
            bit_set_add(history->deeds.monsters, event->cause.monster);
        }
    } else if (event->kind == EVENT_GEAR_TAKEN && gear_types[event->gear].slot != SLOT_NONE) {
        bit_set_add(floor->gear, event->gear);
        add_gear(&history->deeds, event->gear);
    } else if (event->kind == EVENT_FLOOR_ENTERED) {
        floor->ticks++;
        update_score(floor, viewpoint.world);
    }
}

static void add_feats(BitWord feats[], const FeatMoment *moment) {
    const Event *event = moment->event;
    // The last exit is reported as a win. The short modes have no exits to speak of.
    const EventKind kind = event->kind == EVENT_WON ? EVENT_FLOOR_ENTERED : event->kind;
    if (kind == EVENT_FLOOR_ENTERED && moment->viewpoint.world->run.options.mode != MODE_DUNGEON) {
        return;
    }
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        const FeatType *type = &feat_types[feat];
        if (type->on == kind && type->milestone == NULL && !bit_set_has(feats, feat) &&
            (monster_types[event->monster].traits & type->traits) == type->traits &&
            (type->holds == NULL || type->holds(moment))) {
            bit_set_add(feats, feat);
        }
    }
}

static void observe_event(RunHistory *history, Viewpoint viewpoint, const Events *events,
                          const Event *event) {
    if (is_another_heros(event, world_hero_index(viewpoint.world, viewpoint.hero))) {
        return;
    }
    note_event(history, viewpoint, event);
    add_feats(history->deeds.feats, &(FeatMoment){.viewpoint = viewpoint,
                                                  .events = events,
                                                  .event = event,
                                                  .floor = last_floor(history),
                                                  .streaks = &history->streaks});
    if (event->kind == EVENT_FLOOR_ENTERED) {
        begin_floor(history, viewpoint.world);
    }
}

void history_observe(RunHistory *history, Viewpoint viewpoint, const Events *events) {
    const World *world = viewpoint.world;
    for (int i = 0; i < events->count; i++) {
        observe_event(history, viewpoint, events, &events->all[i]);
    }
    update_floor(last_floor(history), viewpoint);
    if (hero_body(viewpoint.hero)->on_ground || viewpoint.hero->runner.climbing) {
        history->streaks.air_stomps = 0;
    }
    // A level may have a thousand monsters, and meeting them there counts for nothing.
    const bool looks_around = world->run.tick % LOOK_AROUND_TICKS == 0 && !world->run.single_level;
    if (looks_around) {
        look_around(&history->deeds, viewpoint);
    }
    if (looks_around || events->count > 0) {
        const RunOutcome outcome = run_outcome_of(viewpoint);
        history->deeds.best_chain = outcome.best_chain;
        feats_add_milestones(history->deeds.feats, &outcome);
    }
}
