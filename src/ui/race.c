#include "ui/race.h"

#include <inttypes.h>
#include <stdlib.h>

#include "underheel/base/duration.h"

void race_clear(Race *race) {
    track_clear(&race->ghost.track);
    *race = (Race){0};
}

void race_start(Race *race, const Backend *backend, const RunPlan *plan) {
    race_clear(race);
    race->is_partial = plan->pack != NULL && pack_count(plan->pack) > 1 && plan->options.depth > 1;
    if (plan->pack == NULL || race->is_partial) {
        return;
    }
    race->medals = pack_medals(plan->pack);
    race->is_timed = plan->is_challenge && backend->read_best_times != NULL;
    if (race->is_timed) {
        LevelBest best = {.fingerprint = pack_fingerprint(plan->pack)};
        if (!plan->is_from_file) {
            text_copy_printable(best.name, sizeof best.name, text_of(pack_name(plan->pack)));
        }
        backend->read_best_times(backend->context, &best, 1);
        race->best_ticks = best.ticks;
    }
}

void race_choose_ghost(Race *race, const Backend *backend, GhostChoice choice, const World *world) {
    track_clear(&race->ghost.track);
    race->choice = choice;
    race->has_gap = false;
    race->has_outlasted_ghost = false;
    race->has_ghost = choice != GHOST_OFF && !race->is_partial && backend->find_ghost != NULL &&
                      backend->find_ghost(backend->context, &race->ghost);
    race->layout = race->has_ghost ? track_layout_of(world) : 0;
}

static const char *rival_name(const Race *race) {
    return race->ghost.is_own ? "your ghost" : race->ghost.name;
}

// "1.20 s ahead of Ann"
static Phrase describe_gap(const Race *race) {
    if (race->gap_ticks == 0) {
        return phrase_of("level with %s", rival_name(race));
    }
    return phrase_of("%s %s %s", duration_gap(race->gap_ticks * TICK_MS).text,
                     race->gap_ticks < 0 ? "ahead of" : "behind", rival_name(race));
}

static Phrase describe_split(const Race *race, const World *world, SplitKind kind) {
    static const char *const names[SPLIT_KIND_COUNT] = {[SPLIT_KEY] = "Key",
                                                        [SPLIT_GATE] = "Gate",
                                                        [SPLIT_PHASE] = "Boss",
                                                        [SPLIT_FINISH] = "Exit"};
    if (kind != SPLIT_FLOOR) {
        return phrase_of("%s: %s.", names[kind], describe_gap(race).text);
    }
    return phrase_of("%s %d: %s%s.", world_is_in_pack(world) ? "Level" : "Floor",
                     world_floor_number(world), describe_gap(race).text,
                     track_has_floor(&race->ghost.track, race->layout) ? ""
                                                                       : ", who went another way");
}

void race_observe(Race *race, const World *world, const Events *events, Scene *scene) {
    if (!race->has_ghost) {
        return;
    }
    if (world->floor.tick == 0) {
        race->layout = track_layout_of(world);
    }
    Split split;
    if (!track_split_of(world, race->layout, events, &split)) {
        return;
    }
    const Split *ghosts = track_find_split(&race->ghost.track, &split);
    if (ghosts != NULL) {
        race->has_gap = true;
        race->gap_ticks = split.tick - ghosts->tick;
        scene_tell(scene, world, race->gap_ticks <= 0 ? INK_GOOD : INK_WARNING,
                   describe_split(race, world, split.kind));
    } else if (split.kind == SPLIT_FLOOR && !race->has_outlasted_ghost) {
        race->has_outlasted_ghost = true;
        scene_tell(scene, world, INK_GOOD,
                   phrase_of("You are deeper than %s got.", rival_name(race)));
    }
}

// "0:12  gold 0:21.50", with the best medal that can still be had.
static Phrase clock_of(const Race *race, const World *world) {
    if (!medals_exist(&race->medals) && !race->is_timed) {
        return (Phrase){""};
    }
    const Duration time = duration_of(world->run.tick);
    const Medal medal = medal_earned(&race->medals, world->run.tick);
    return medal == MEDAL_NONE ? phrase_copy(time.text)
                               : phrase_of("%s  %s %s", time.text, medal_name(medal),
                                           duration_of_ms(race->medals.within_ms[medal]).text);
}

// Short, for the status lines.
static Phrase standing_of(const Race *race, const World *world) {
    if (!race->has_ghost || race->has_outlasted_ghost) {
        return (Phrase){""};
    }
    if (!race->has_gap) {
        return phrase_of("vs %s", race->ghost.is_own ? "your best" : race->ghost.name);
    }
    const Phrase gap = world->run.single_level
                           ? phrase_copy(duration_gap(race->gap_ticks * TICK_MS).text)
                           : phrase_of("%lld s", llabs(race->gap_ticks) / TICKS_PER_SECOND);
    return phrase_of("%s %s", gap.text, race->gap_ticks <= 0 ? "ahead" : "behind");
}

RaceFrame race_frame(const Race *race, const World *world) {
    RaceFrame frame = {.clock = clock_of(race, world),
                       .standing = standing_of(race, world),
                       .ghost.half = {BODY_HALF_UNITS, BODY_HALF_UNITS}};
    frame.shows_ghost =
        track_find_body(&race->ghost.track, race->layout, world->floor.tick, &frame.ghost);
    return frame;
}

static Phrase describe_medal(const Medals *medals, int64_t ticks) {
    static const char *const titles[MEDAL_COUNT] = {[MEDAL_NONE] = "No medal yet.",
                                                    [MEDAL_BRONZE] = "Bronze medal.",
                                                    [MEDAL_SILVER] = "Silver medal.",
                                                    [MEDAL_GOLD] = "Gold medal"};
    const Medal medal = medal_earned(medals, ticks);
    const Medal aim = medal == MEDAL_GOLD ? medal : medal + 1;
    const Duration gap = duration_gap(ticks * TICK_MS - medals->within_ms[aim]);
    if (medal == MEDAL_GOLD) {
        return phrase_of("%s, with %s to spare.", titles[medal], gap.text);
    }
    return phrase_of("%s You were %s short of %s, which is %s.", titles[medal], gap.text,
                     medal_name(aim), duration_of_ms(medals->within_ms[aim]).text);
}

static Phrase describe_best(const Race *race, int64_t ticks) {
    if (!race->is_timed || race->best_ticks == 0) {
        return phrase_copy(race->is_timed ? "Your first time here. " : "");
    }
    const Duration gap = duration_gap((ticks - race->best_ticks) * TICK_MS);
    return ticks < race->best_ticks ? phrase_of("A new best, by %s. ", gap.text)
                                    : phrase_of("%s off your best of %s. ", gap.text,
                                                duration_exactly(race->best_ticks).text);
}

Phrase race_result(const Race *race, const World *world) {
    const int64_t ticks = world->run.tick;
    const bool has_medals = medals_exist(&race->medals);
    const bool tells_of_ghost = race->has_gap && !(race->ghost.is_own && race->is_timed);
    const Phrase rivals =
        phrase_of("%s%s", describe_best(race, ticks).text,
                  tells_of_ghost ? phrase_of("You were %s.", describe_gap(race).text).text : "");
    return phrase_of("%s%s%s", has_medals ? describe_medal(&race->medals, ticks).text : "",
                     has_medals && rivals.text[0] != '\0' ? "\n" : "", rivals.text);
}
