#include "game/coop/absence.h"

#include "game/coop/presence.h"
#include "underheel/game/coop/coop.h"
#include "underheel/physics/collision.h"

enum { PLACE_KEPT_TICKS = 20 * TICKS_PER_SECOND };

static bool is_away(Commands commands, int hero_index) {
    return (commands_get(commands, hero_index) & BUTTON_AWAY) != 0;
}

static bool has_player(const World *world, Commands commands) {
    for (int i = 0; i < world->hero_count; i++) {
        if (!is_away(commands, i)) {
            return true;
        }
    }
    return false;
}

static bool goes_on(const World *world, Commands commands) {
    for (int i = 0; i < world->hero_count; i++) {
        if (hero_is_in_play(&world->heroes[i]) && !is_away(commands, i)) {
            return true;
        }
    }
    return coop_count(world, PRESENCE_AT_EXIT) > 0 && has_player(world, commands);
}

static void count_absence(Hero *hero) {
    hero->away_ticks = int_min(hero->away_ticks + 1, LONGEST_WAIT_TICKS);
}

// The count waits out any invulnerability, or a hero could go and come and never be open to a hit.
// One who is hit during it has paid, and goes at once.
static void step_out(Tick tick, Hero *hero) {
    const bool is_invulnerable = hero->invulnerable_ticks > 0;
    if (is_invulnerable && hero->away_ticks <= 1) {
        hero->away_ticks = 1;
        return;
    }
    count_absence(hero);
    if (is_invulnerable || hero->away_ticks >= STEP_OUT_TICKS) {
        presence_leave(tick, hero, PRESENCE_AWAY, (Event){.kind = EVENT_STEPPED_OUT});
    }
}

// One who was only slow to start the floor has dodged nothing, and need not wait.
static bool may_come_back(const World *world, const Hero *hero) {
    return hero->away_ticks >= SHORTEST_AWAY_TICKS || hero->away_ticks >= world->floor.tick;
}

// So that a short absence does not undo an ambush. In a shaft it would leave the hero behind.
static bool keeps_place(const World *world, const Hero *hero) {
    return world->grid.view == VIEW_TOP && hero->away_ticks < PLACE_KEPT_TICKS &&
           hero->away_ticks < world->floor.tick && tile_is_safe(&world->grid, hero_tile(hero));
}

static void come_back(Tick tick, Hero *hero) {
    if (keeps_place(tick.world, hero)) {
        presence_return_to(tick, hero, hero_tile(hero), EVENT_CAME_BACK);
    } else {
        presence_return(tick, hero, EVENT_CAME_BACK);
    }
    hero->away_ticks = 0;
}

static void attend(Tick tick, Hero *hero, bool is_needed) {
    if (hero->presence != PRESENCE_AWAY) {
        hero->away_ticks = 0;
    } else if (is_needed || may_come_back(tick.world, hero)) {
        come_back(tick, hero);
    } else {
        count_absence(hero);
    }
}

bool absence_step(Tick tick, Commands commands) {
    World *world = tick.world;
    const bool is_running = goes_on(world, commands);
    const bool is_awaited = has_player(world, commands);
    for (int i = 0; i < world->hero_count; i++) {
        Hero *hero = &world->heroes[i];
        if (!is_away(commands, i)) {
            attend(tick, hero, !is_running);
        } else if (hero_is_in_play(hero) && is_running) {
            step_out(tick, hero);
        } else if (!hero_is_in_play(hero) && is_awaited) {
            count_absence(hero);
        } else {
            hero->away_ticks = int_max(hero->away_ticks, 1);
        }
    }
    return is_running || goes_on(world, commands);
}
