#include "underheel/sweep/playthrough.h"

#include <assert.h>

#include "underheel/game/run.h"
#include "underheel/game/sight.h"
#include "underheel/skill/autoplayers.h"

// Which of a floor's monsters have been counted, by their ids.
typedef struct {
    bool *all;
    int count;
} MetMonsters;

static const char *role_name(FloorRole role) {
    switch (role) {
    case ROLE_MAZE:
        return "maze";
    case ROLE_SHAFT:
        return "shaft";
    case ROLE_LAIR:
        return "lair";
    }
    abort();
}

static void begin_visit(Playthrough *playthrough, const World *world) {
    const FloorPlan plan = world_floor_plan(world);
    FloorVisit visit = {
        .id = world->floor.id,
        .zone = world->floor.info.zone,
        .view = world->grid.view,
        .role = world->run.single_level ? "level" : role_name(plan.role),
        .has_feature = !world->run.single_level && plan.role != ROLE_LAIR,
        .feature = plan.feature,
        .event = world->floor.info.event,
        .has_fork = world->floor.info.has_fork && !world_is_in_pack(world),
        .torch_burnt_out = torch_is_out(world),
    };
    visit.id.depth = world_floor_number(world);
    for (int i = 0; i < world->monster_count; i++) {
        if (monster_has(&world->monsters[i], TRAIT_BOSS)) {
            visit.has_boss = true;
            visit.boss = world->monsters[i].kind;
        }
    }
    assert(playthrough->visit_count < PLAYTHROUGH_MAX_VISITS);
    playthrough->path[playthrough->visit_count++] = visit;
}

static void count_meetings(Playthrough *playthrough, const World *world, MetMonsters *met) {
    for (int i = 0; i < world->monster_count; i++) {
        const Monster *monster = &world->monsters[i];
        if (world_tiles_to_hero(world, body_tile(&monster->body)) > SENSE_TILES) {
            continue;
        }
        while (met->all == NULL || met->count <= monster->id) {
            ARRAY_APPEND(met->all, met->count, false);
        }
        playthrough->monsters[monster->kind].meetings += met->all[monster->id] ? 0 : 1;
        met->all[monster->id] = true;
    }
}

static void count_hit(Playthrough *playthrough, const World *world, const Event *event) {
    playthrough->path[playthrough->visit_count - 1].hearts_lost++;
    if (cause_blames_monster(event->cause)) {
        playthrough->monsters[event->cause.monster].hits++;
    }
    if (world->run.single_level && !world_is_in_pack(world) &&
        playthrough->hurt_tile_count < PLAYTHROUGH_MAX_LEVEL_HITS) {
        // A fall out of the level counts where it left.
        playthrough->hurt_tiles[playthrough->hurt_tile_count++] =
            (Point){int_clamp(tile_line(event->at.x), 0, world->grid.width - 1),
                    int_clamp(tile_line(event->at.y), 0, world->grid.height - 1)};
    }
}

static void count_events(Playthrough *playthrough, const World *world, const Events *events) {
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->all[i];
        // A hero whose torch takes a hit is hurt as much as one who loses a heart.
        if (event->kind == EVENT_HURT || (event->kind == EVENT_BLOCKED && event->amount > 0)) {
            count_hit(playthrough, world, event);
        } else if (event->kind == EVENT_STRUCK) {
            playthrough->monsters[event->monster].strikes++;
        } else if (event->kind == EVENT_ITEM_USED) {
            playthrough->item_uses[event->gear]++;
        } else if (event->kind == EVENT_TORCH_OUT) {
            playthrough->path[playthrough->visit_count - 1].torch_burnt_out = true;
        }
    }
}

// True if the run goes on, on the next floor.
static bool play_floor(Playthrough *playthrough, World *world, const Pack *pack,
                       Autoplayers *players, const AutoplayerOptions *options) {
    begin_visit(playthrough, world);
    FloorVisit *visit = &playthrough->path[playthrough->visit_count - 1];
    MetMonsters met = {0};
    Events events;
    bool has_left = false;
    while (!has_left && world->run.status == STATUS_PLAYING &&
           visit->ticks < PLAYTHROUGH_STALL_TICKS) {
        count_meetings(playthrough, world, &met);
        Commands commands = {0};
        for (int i = 0; i < world->hero_count; i++) {
            commands_set(&commands, i, autoplayers_command(players, options, world, i));
        }
        has_left = run_step_pack(world, pack, commands, &events);
        visit->ticks++;
        count_events(playthrough, world, &events);
    }
    free(met.all);
    visit->cleared = has_left || world->run.status == STATUS_WON;
    // The world is already on the next floor, whose path ends with this exit.
    visit->exit_index =
        has_left && visit->has_fork ? (world->floor.id.path >> (visit->id.depth - 1)) & 1 : 0;
    if (world->run.status == STATUS_WON) {
        visit->exit_index = world_exit_taken(world);
    }
    return has_left;
}

Playthrough playthrough_run(World *world, const Pack *pack, AutoplayerOptions player) {
    Playthrough playthrough = {0};
    Autoplayers players = {0};
    const int most_visits =
        world_is_in_pack(world) ? PLAYTHROUGH_MAX_VISITS : PLAYTHROUGH_MAX_GENERATED_VISITS;
    while (play_floor(&playthrough, world, pack, &players, &player) &&
           playthrough.visit_count < most_visits) {
    }
    autoplayers_clear(&players);
    playthrough.run = world->run;
    playthrough.hero = world->heroes[0];
    return playthrough;
}

int playthrough_depth(const Playthrough *playthrough) {
    return playthrough->path[playthrough->visit_count - 1].id.depth;
}

int playthrough_hearts_lost(const Playthrough *playthrough) {
    int hearts = 0;
    for (int i = 0; i < playthrough->visit_count; i++) {
        hearts += playthrough->path[i].hearts_lost;
    }
    return hearts;
}

int playthrough_item_uses(const Playthrough *playthrough) {
    int uses = 0;
    for (int gear = 0; gear < GEAR_KIND_COUNT; gear++) {
        uses += playthrough->item_uses[gear];
    }
    return uses;
}

bool playthrough_met_boss(const Playthrough *playthrough) {
    bool has_met = false;
    for (int i = 0; i < playthrough->visit_count; i++) {
        has_met |= playthrough->path[i].has_boss;
    }
    return has_met;
}

bool playthrough_torch_burnt_out(const Playthrough *playthrough) {
    bool burnt_out = false;
    for (int i = 0; i < playthrough->visit_count; i++) {
        burnt_out |= playthrough->path[i].torch_burnt_out;
    }
    return burnt_out;
}

bool playthrough_cleared_first_floor(const Playthrough *playthrough) {
    return playthrough->run.status == STATUS_WON ||
           playthrough_depth(playthrough) > playthrough->path[0].id.depth;
}

const char *playthrough_outcome(const Playthrough *playthrough) {
    const Status status = playthrough->run.status;
    return status == STATUS_PLAYING ? "stalled" : status_name(status);
}
