// Prints the world's hash along runs of arbitrary commands, using the rule layers alone.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "underheel/base/hash.h"
#include "underheel/game/run.h"

enum {
    DEPTHS = 16,
    TICKS = 400,
    TICKS_A_COMMAND = 6,
};

int main(void) {
    World *world = world_create();
    Events events;
    for (int depth = 1; depth <= DEPTHS; depth++) {
        const uint64_t seed = hash_text((uint64_t)depth, text_of("d\xC3\xA9j\xC3\xA0 vu"));
        run_start(world, &(RunOptions){.seed = seed, .depth = depth}, NULL);
        printf("floor %d: %016" PRIx64, depth, world_hash(world));
        for (int tick = 0; tick < TICKS; tick++) {
            const uint64_t roll = hash_finish(hash_add(seed, (uint64_t)(tick / TICKS_A_COMMAND)));
            run_step(world, commands_for(0, (Command)(roll % (1U << BUTTON_COUNT))), &events);
        }
        printf(" %016" PRIx64 "\n", world_hash(world));
    }
    free(world);
    return 0;
}
