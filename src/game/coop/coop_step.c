#include "game/coop/coop_step.h"

#include "game/combat/chain.h"
#include "game/coop/absence.h"
#include "game/coop/bouncing.h"
#include "game/coop/pointing.h"
#include "game/coop/spirits.h"
#include "game/coop/twin_vaults.h"

bool coop_begin_tick(Tick tick, Commands *commands) {
    World *world = tick.world;
    if (!absence_step(tick, *commands)) {
        return false;
    }
    for (int i = 0; i < world->hero_count; i++) {
        Hero *hero = &world->heroes[i];
        const Command command = hero->away_ticks > 0 ? 0 : commands_get(*commands, i);
        commands_set(commands, i, command);
        pointing_step(tick, hero, command);
        if (hero->presence == PRESENCE_FALLEN) {
            spirit_step(tick, hero, command);
        }
    }
    return true;
}

void coop_end_tick(Tick tick) {
    World *world = tick.world;
    for (int i = 0; world->grid.view == VIEW_SIDE && i < world->hero_count; i++) {
        if (hero_is_in_play(&world->heroes[i])) {
            bouncing_step(tick, &world->heroes[i]);
        }
    }
    chain_share(world);
    twin_vaults_step(tick);
    spirits_follow_hearts(tick);
}
