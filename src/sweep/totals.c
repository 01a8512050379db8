#include "sweep/totals.h"

#include <string.h>

#include "underheel/base/array.h"

static void add_death(Totals *totals, const char *name) {
    int place = 0;
    while (place < totals->cause_count && strcmp(totals->causes[place].name, name) != 0) {
        place++;
    }
    totals->cause_count = int_max(totals->cause_count, place + 1);
    const CauseTotal cause = {.name = name, .deaths = totals->causes[place].deaths + 1};
    for (; place > 0 && totals->causes[place - 1].deaths < cause.deaths; place--) {
        totals->causes[place] = totals->causes[place - 1];
    }
    totals->causes[place] = cause;
    totals->deaths++;
}

static void add_stall(Totals *totals, const Playthrough *playthrough) {
    if (totals->stalls < TOTALS_MAX_STALLS) {
        totals->first_stalls[totals->stalls] = (StalledRun){
            .seed = playthrough->run.options.seed, .depth = playthrough_depth(playthrough)};
    }
    totals->stalls++;
}

static void add_to_spread(Spread *spread, int64_t value, bool is_first) {
    spread->sum += value;
    spread->least = is_first || value < spread->least ? value : spread->least;
    spread->most = is_first || value > spread->most ? value : spread->most;
}

static void add_win(Totals *totals, const Playthrough *playthrough) {
    const bool is_first = totals->wins++ == 0;
    add_to_spread(&totals->won_ticks, playthrough->run.tick, is_first);
    add_to_spread(&totals->won_relics, hero_relics(&playthrough->hero).count, is_first);
    add_to_spread(&totals->won_coins, playthrough->run.coins, is_first);
    add_to_spread(&totals->won_item_uses, playthrough_item_uses(playthrough), is_first);
}

static void add_visit(FloorTotals *floors, const FloorVisit *visit) {
    floors->entered++;
    floors->hearts_lost += visit->hearts_lost;
    if (visit->cleared) {
        floors->cleared++;
        floors->cleared_unhurt += visit->hearts_lost == 0 ? 1 : 0;
        floors->cleared_ticks += visit->ticks;
    }
}

static FloorTotals *floors_with_role(Totals *totals, const char *role) {
    for (int i = 0; i < totals->role_count; i++) {
        if (strcmp(totals->roles[i].name, role) == 0) {
            return &totals->roles[i].floors;
        }
    }
    ARRAY_APPEND(totals->roles, totals->role_count, (RoleTotals){.name = role});
    return &totals->roles[totals->role_count - 1].floors;
}

static void add_path(Totals *totals, const Playthrough *playthrough) {
    FloorVisit whole_floor = {0};
    for (int i = 0; i < playthrough->visit_count; i++) {
        const FloorVisit *visit = &playthrough->path[i];
        add_visit(&totals->by_zone[visit->zone], visit);
        add_visit(floors_with_role(totals, visit->role), visit);
        add_visit(visit->has_boss ? &totals->by_boss[visit->boss] : &totals->by_view[visit->view],
                  visit);
        add_visit(&totals->by_event[visit->event], visit);
        if (visit->has_feature) {
            add_visit(&totals->by_feature[visit->feature], visit);
        }
        whole_floor.ticks += visit->ticks;
        whole_floor.hearts_lost += visit->hearts_lost;
        whole_floor.cleared = visit->cleared;
        if (i + 1 == playthrough->visit_count || visit[1].id.depth != visit->id.depth) {
            add_visit(&totals->by_depth[int_min(visit->id.depth, TOTALS_MAX_DEPTH)], &whole_floor);
            whole_floor = (FloorVisit){0};
        }
    }
}

static void add_gear(Totals *totals, const Playthrough *playthrough) {
    const Hero *hero = &playthrough->hero;
    for (GearKind gear = 0; gear < GEAR_KIND_COUNT; gear++) {
        if (gear != GEAR_NONE && (hero->item == gear || hero_wears(hero, gear))) {
            totals->gear[gear].runs++;
            totals->gear[gear].wins += playthrough->run.status == STATUS_WON ? 1 : 0;
        }
        totals->gear[gear].uses += playthrough->item_uses[gear];
    }
}

static void add_monsters(Totals *totals, const Playthrough *playthrough) {
    for (int kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        totals->monsters[kind].meetings += playthrough->monsters[kind].meetings;
        totals->monsters[kind].strikes += playthrough->monsters[kind].strikes;
        totals->monsters[kind].hits += playthrough->monsters[kind].hits;
    }
}

void totals_add(Totals *totals, const Playthrough *playthrough) {
    add_to_spread(&totals->scores, playthrough->run.score, totals->runs++ == 0);
    totals->cleared_first_floor += playthrough_cleared_first_floor(playthrough) ? 1 : 0;
    totals->met_boss += playthrough_met_boss(playthrough) ? 1 : 0;
    totals->torch_burnt_out += playthrough_torch_burnt_out(playthrough) ? 1 : 0;
    totals->used_item += playthrough_item_uses(playthrough) > 0 ? 1 : 0;
    add_path(totals, playthrough);
    add_gear(totals, playthrough);
    add_monsters(totals, playthrough);
    if (playthrough->run.status == STATUS_WON) {
        add_win(totals, playthrough);
    } else if (playthrough->run.status == STATUS_DEAD) {
        add_death(totals, cause_name(playthrough->run.cause));
    } else {
        add_stall(totals, playthrough);
    }
    if (totals->listed_run_count < TOTALS_MAX_LISTED_RUNS) {
        ARRAY_APPEND(totals->listed_runs, totals->listed_run_count, *playthrough);
    }
}

void totals_free(Totals *totals) {
    free(totals->roles);
    free(totals->listed_runs);
}
