#include "script/observe/event_log.h"

#include "underheel/game/sight.h"

// How `observe` reports a kind of event. Users' programs depend on every name.
typedef struct {
    const char *name;
    bool is_noticed_unseen; // The status or the message line tells of it, wherever it happens.
    bool has_hero;          // It says whose it is, in a party.
    bool has_cause;
    bool has_monster;
    bool has_gear;
    const char *amount_name; // NULL if the amount means nothing.
} EventReport;

#define ANYWHERE .is_noticed_unseen = true
#define WHOSE .has_hero = true

static const EventReport reports[EVENT_KIND_COUNT] = {
    [EVENT_FLOOR_ENTERED] = {.name = "floor entered", ANYWHERE},
    [EVENT_WON] = {.name = "won", ANYWHERE},
    [EVENT_DIED] = {.name = "died", ANYWHERE, .has_cause = true},
    [EVENT_HURT] = {.name = "hurt", WHOSE, ANYWHERE, .has_cause = true},
    [EVENT_BLOCKED] = {.name = "blocked", WHOSE, ANYWHERE},
    [EVENT_HEALED] = {.name = "healed", WHOSE, ANYWHERE},
    [EVENT_RESCUED] = {.name = "rescued", WHOSE, ANYWHERE},
    [EVENT_JUMPED] = {.name = "jumped", WHOSE},
    [EVENT_SPRUNG] = {.name = "sprung", WHOSE},
    [EVENT_LANDED] = {.name = "landed", WHOSE},
    [EVENT_STRUCK] = {.name = "struck", WHOSE, .has_monster = true, .amount_name = "score"},
    [EVENT_SLAIN] = {.name = "slain", .has_monster = true},
    [EVENT_CHAIN] = {.name = "chain", ANYWHERE, .amount_name = "length"},
    [EVENT_STUNNED] = {.name = "stunned", .has_monster = true},
    [EVENT_WARNING] = {.name = "warning", .has_monster = true},
    [EVENT_ARRIVED] = {.name = "arrived", .has_monster = true},
    [EVENT_DEFLECTED] = {.name = "deflected", .has_monster = true},
    [EVENT_COINS] = {.name = "coins", ANYWHERE, .amount_name = "coins"},
    [EVENT_CHEST] = {.name = "chest opened", ANYWHERE},
    [EVENT_GEAR_TAKEN] = {.name = "picked up", WHOSE, ANYWHERE, .has_gear = true},
    [EVENT_ITEM_USED] = {.name = "item used", WHOSE, ANYWHERE, .has_gear = true},
    [EVENT_ITEM_READY] = {.name = "item ready", WHOSE, ANYWHERE, .has_gear = true},
    [EVENT_ITEM_FAILED] = {.name = "item failed", WHOSE, ANYWHERE, .has_gear = true},
    [EVENT_KEY_DROPPED] = {.name = "key dropped", ANYWHERE},
    [EVENT_KEY_TAKEN] = {.name = "key taken", ANYWHERE, .amount_name = "keys_left"},
    [EVENT_EXIT_LOCKED] = {.name = "exit locked", ANYWHERE},
    [EVENT_GOAL_MET] = {.name = "goal met", ANYWHERE},
    [EVENT_DOOR_OPENED] = {.name = "door opened"},
    [EVENT_DOOR_SHUT] = {.name = "door shut"},
    [EVENT_GATE_OPENED] = {.name = "gate opened", ANYWHERE},
    [EVENT_GATE_DROPPED] = {.name = "gate dropped"},
    [EVENT_TRAP_CLICKED] = {.name = "trap clicked"},
    [EVENT_TILE_BROKE] = {.name = "tile broke"},
    [EVENT_BLAST] = {.name = "blast"},
    [EVENT_BOUGHT] = {.name = "bought", WHOSE, ANYWHERE, .has_gear = true, .amount_name = "price"},
    [EVENT_TOO_POOR] =
        {.name = "too poor", WHOSE, ANYWHERE, .has_gear = true, .amount_name = "price"},
    [EVENT_ROBBED] = {.name = "robbed", ANYWHERE},
    [EVENT_SACRIFICED] = {.name = "sacrificed", WHOSE, ANYWHERE, .has_gear = true},
    [EVENT_REFUSED] = {.name = "refused", WHOSE, ANYWHERE, .has_gear = true},
    [EVENT_TORCH_LOW] = {.name = "torch low", ANYWHERE},
    [EVENT_TORCH_OUT] = {.name = "torch out", ANYWHERE},
    [EVENT_TORCH_FED] = {.name = "torch fed", ANYWHERE, .amount_name = "ticks"},
    [EVENT_CHAIN_STEP] = {.name = "chain step", WHOSE, ANYWHERE},
    [EVENT_RELIC_WORKED] = {.name = "relic worked", WHOSE, ANYWHERE, .has_gear = true},
    [EVENT_PHASE] = {.name = "phase", ANYWHERE, .has_monster = true},
    [EVENT_BEAM] = {.name = "beam", .has_monster = true},
    [EVENT_REFLECTED] = {.name = "reflected", ANYWHERE},
    [EVENT_SPLIT] = {.name = "split", .has_monster = true},
    [EVENT_BUMPED] = {.name = "bumped", .has_monster = true},
    [EVENT_STARED] = {.name = "stared", .has_monster = true},
    [EVENT_SCARRED] = {.name = "scarred", WHOSE, ANYWHERE},
    [EVENT_WITHERED] = {.name = "withered", ANYWHERE},
    [EVENT_ECHO_ROSE] = {.name = "echo rose", ANYWHERE},
    [EVENT_ECHO_MET] = {.name = "echo met", ANYWHERE, .amount_name = "echoes"},
    [EVENT_HUNT_WAVE] = {.name = "wave", ANYWHERE, .amount_name = "number"},
    [EVENT_FELL] = {.name = "fell", WHOSE, ANYWHERE, .has_cause = true},
    [EVENT_REVIVED] = {.name = "revived", WHOSE, ANYWHERE},
    [EVENT_STEPPED_OUT] = {.name = "stepped out", WHOSE, ANYWHERE},
    [EVENT_CAME_BACK] = {.name = "came back", WHOSE, ANYWHERE},
    [EVENT_REACHED_EXIT] = {.name = "reached exit", WHOSE, ANYWHERE},
    [EVENT_BOUNCED] = {.name = "bounced", WHOSE},
    [EVENT_POINTED] = {.name = "pointed", WHOSE, ANYWHERE},
    [EVENT_VAULT_OPENED] = {.name = "vault opened", ANYWHERE},
};

const char *event_name(EventKind kind) {
    return reports[kind].name;
}

void event_log_clear(EventLog *log) {
    log->count = 0;
}

// Those before it happened on the floor that the hero has left.
static int first_on_this_floor(const Events *events) {
    int first = events->count - 1;
    while (first > 0 && events->all[first].kind != EVENT_FLOOR_ENTERED) {
        first--;
    }
    return first;
}

// A party has one log, of what any of them saw.
static bool is_seen(const World *world, Point tile) {
    for (int i = 0; i < world->hero_count; i++) {
        if (sight_reaches(viewpoint_of(world, i), tile)) {
            return true;
        }
    }
    return false;
}

void event_log_add(EventLog *log, Viewpoint viewpoint, const Events *events) {
    const int first_here = first_on_this_floor(events);
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->all[i];
        const bool is_in_sight = i >= first_here && is_seen(viewpoint.world, tile_under(event->at));
        if (is_in_sight || reports[event->kind].is_noticed_unseen) {
            log->all[log->count++ % EVENT_LOG_MAX] = (LoggedEvent){
                .event = *event,
                .tick = viewpoint.world->run.tick,
                .is_in_sight = is_in_sight,
                .names_hero = viewpoint.world->hero_count > 1 && reports[event->kind].has_hero};
        }
    }
}

static void write_event(JsonWriter *json, const LoggedEvent *logged) {
    const Event *event = &logged->event;
    const EventReport *report = &reports[event->kind];
    json_begin_object(json, NULL);
    json_write_string(json, "kind", report->name);
    json_write_integer(json, "tick", logged->tick);
    if (logged->is_in_sight) {
        json_write_integer(json, "x", tile_under(event->at).x);
        json_write_integer(json, "y", tile_under(event->at).y);
    }
    if (logged->names_hero) {
        json_write_integer(json, "hero", event->hero_index);
    }
    if (report->has_cause) {
        json_write_string(json, "cause", cause_name(event->cause));
    }
    if (report->has_monster) {
        json_write_string(json, "monster", monster_types[event->monster].name);
    }
    if (report->has_gear) {
        json_write_string(json, "gear", gear_types[event->gear].name);
    }
    if (event->kind == EVENT_CHAIN_STEP) {
        json_write_string(json, "pays", chain_step_types[event->amount].name);
    }
    if (report->amount_name != NULL) {
        json_write_integer(json, report->amount_name, event->amount);
    }
    json_end_object(json);
}

void event_log_write(const EventLog *log, JsonWriter *json) {
    const int64_t dropped = log->count > EVENT_LOG_MAX ? log->count - EVENT_LOG_MAX : 0;
    json_begin_array(json, "events");
    for (int64_t i = dropped; i < log->count; i++) {
        write_event(json, &log->all[i % EVENT_LOG_MAX]);
    }
    json_end_array(json);
    json_write_integer(json, "events_dropped", dropped);
}
