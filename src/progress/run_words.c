#include "underheel/progress/run_words.h"

#include <inttypes.h>

#include "underheel/base/duration.h"
#include "underheel/base/period.h"
#include "underheel/content/path_letters.h"
#include "underheel/game/modes/hunt_mode.h"

enum { MOST_HITS_MARKED = 9 };

Phrase run_words_place(const World *world) {
    const char *zone = zone_types[world->floor.info.zone].title;
    const FloorId floor = world->floor.id;
    if (floor.mode == MODE_HUNT) {
        return phrase_of("in wave %d of %d", hunt_mode_wave(world), HUNT_WAVES);
    }
    if (floor_is_secret(floor)) {
        return phrase_of("on the Way Back");
    }
    return phrase_of("%s %d, in the %s", floor.mode == MODE_PLUNGE ? "in shaft" : "on floor",
                     floor.depth, zone);
}

Phrase run_words_floor_heading(Mode mode, FloorLineLength length) {
    const char *floor = mode == MODE_PLUNGE ? "Shaft" : "Floor";
    return length == FLOOR_LINE_SHORT
               ? phrase_of("%s              Time  Kills  Hits", floor)
               : phrase_of("%s                       Time Kills Chain Hits %6s  Took", floor,
                           mode_types[mode].score_title);
}

static Phrase gear_taken(const FloorNote *floor) {
    Phrase names = {""};
    for (GearKind gear = 0; gear < GEAR_KIND_COUNT; gear++) {
        if (bit_set_has(floor->gear, gear)) {
            phrase_add(&names, ", ", gear_types[gear].name);
        }
    }
    return names;
}

// A dash for zero lets the other numbers stand out.
static Phrase unless_zero(int number) {
    return number > 0 ? phrase_of("%d", number) : (Phrase){"-"};
}

Phrase run_words_floor(const FloorNote *floor, FloorLineLength length) {
    const Duration time = duration_of(floor->ticks);
    if (length == FLOOR_LINE_SHORT) {
        return phrase_of("%2d %-13s %6s %6s %5s", floor->depth, floor->title, time.text,
                         unless_zero(floor->kills).text, unless_zero(floor->hits).text);
    }
    const char *sort = floor->view == VIEW_SIDE ? "shaft" : "corridors";
    return phrase_of("%2d %-9s %-13s %5s %5s %5s %4s %6" PRId64 "  %s", floor->depth,
                     floor->is_lair ? "lair" : sort, floor->title, time.text,
                     unless_zero(floor->kills).text, unless_zero(floor->best_chain).text,
                     unless_zero(floor->hits).text, floor->score, gear_taken(floor).text);
}

Phrase run_words_path(const World *world, const RunHistory *history) {
    Phrase path = {""};
    for (int i = 0; i < history->floor_count; i++) {
        const ZoneKind zone = history->floors[i].zone;
        if (i == 0 || zone != history->floors[i - 1].zone) {
            phrase_add(&path, " > ", zone_types[zone].title);
        }
    }
    const PathLetters letters = path_letters_above(world->floor.id);
    return letters.text[0] != '\0' ? phrase_of("%s, by exits %s", path.text, letters.text) : path;
}

void run_words_add_build(const Hero *hero, Buffer *text) {
    buffer_add_string(text, hero->item != GEAR_NONE ? gear_types[hero->item].name : "no item");
    const GearList relics = hero_relics(hero);
    for (int i = 0; i < relics.count; i++) {
        buffer_format(text, ", %s", gear_types[relics.all[i]].name);
    }
}

static Phrase describe_setup(const RunOptions *options, const char *daily_date) {
    if (options->mode != MODE_DUNGEON) {
        return phrase_of(" %s", mode_types[options->mode].name);
    }
    if (daily_date[0] != '\0') {
        return phrase_of(" %s %s", period_adjective(daily_date), daily_date);
    }
    return options->difficulty > 0 ? phrase_of(" rank %d", options->difficulty) : (Phrase){""};
}

static Phrase describe_fate(const World *world) {
    const Run *run = &world->run;
    if (run->status == STATUS_PLAYING) {
        return run->options.mode == MODE_DUNGEON
                   ? phrase_of("gave up on floor %d", world->floor.id.depth)
                   : phrase_of("gave up");
    }
    if (run->status == STATUS_WON) {
        const char *win = world_has_secret_ending(world) ? "found the other ending" : "won";
        return phrase_copy(run->options.mode == MODE_HUNT ? "lasted to the end" : win);
    }
    return run->options.mode == MODE_DUNGEON
               ? phrase_of("died on floor %d (%s)", world->floor.id.depth, cause_name(run->cause))
               : phrase_of("died (%s)", cause_name(run->cause));
}

// A mark for each floor, a zone at a time: the hits taken there, or an X for the death.
static Phrase mark_floors(const World *world, const RunHistory *history) {
    Phrase marks = {""};
    for (int i = 0; i < history->floor_count; i++) {
        const FloorNote *floor = &history->floors[i];
        const bool is_fatal = i + 1 == history->floor_count && world->run.status == STATUS_DEAD;
        const bool starts_zone = i > 0 && floor->zone != floor[-1].zone;
        const Phrase hits = unless_zero(int_min(floor->hits, MOST_HITS_MARKED));
        marks = phrase_of("%s%s%s", marks.text, starts_zone ? " " : "", is_fatal ? "X" : hits.text);
    }
    return phrase_of("[%s] ", marks.text);
}

Phrase run_words_result(Viewpoint viewpoint, const RunHistory *history, ResultDetails details) {
    const World *world = viewpoint.world;
    const Run *run = &world->run;
    const Mode mode = run->options.mode;
    const char *unit = mode_types[mode].score_unit;
    const Phrase remark = details.remark != NULL ? phrase_of(", %s", details.remark) : (Phrase){""};
    const Phrase marks = mode == MODE_DUNGEON ? mark_floors(world, history) : (Phrase){""};
    const bool tells_seed = !details.hides_seed && details.daily_date[0] == '\0';
    const Phrase seed = phrase_of(", seed %" PRIu64, run->options.seed);
    const Phrase party =
        world->hero_count > 1 ? phrase_of(", party of %d", world->hero_count) : (Phrase){""};
    return phrase_of("Underheel%s%s%s: the %s %s\n%s%" PRId64 "%s in %s, chain %d%s",
                     describe_setup(&run->options, details.daily_date).text, party.text,
                     remark.text, hero_types[viewpoint.hero->kind].name, describe_fate(world).text,
                     marks.text, run->score, unit[0] != '\0' ? unit : " points",
                     duration_of(run->tick).text, run->best_chain, tells_seed ? seed.text : "");
}
