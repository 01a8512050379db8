// Every special attack is announced, whatever the monster, its phase and the view.
#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "underheel/game/combat/contact.h"
#include "underheel/game/run.h"
#include "underheel/game/setup.h"

enum { LEAST_WARNING_TICKS = 15 };

static const char *const levels[VIEW_COUNT] = {
    [VIEW_TOP] = "###########\n#@........#\n#.###.###.#\n#.........#\n###########\n",
    [VIEW_SIDE] = "view: side\n[map]\n###########\n#.........#\n#.........#\n#@........#\n"
                  "###########\n",
};

static bool has_event(const Events *events, EventKind kind) {
    for (int i = 0; i < events->count; i++) {
        if (events->all[i].kind == kind) {
            return true;
        }
    }
    return false;
}

static bool has_new_arrow(const World *world) {
    const Object *newest = &world->objects[int_max(world->object_count - 1, 0)];
    return world->object_count > 0 && newest->kind == OBJECT_ARROW &&
           newest->ticks_left == object_types[OBJECT_ARROW].ticks - 1;
}

// Judged by what has become more dangerous, whatever mood led to it.
static bool has_attacked(const World *world, const Monster *before, const Events *events) {
    const Monster *monster = world->monsters;
    const Sides were_weak = contact_weak_sides(world, world->heroes, before);
    const bool closed_up = !mood_types[monster->mood].is_harmless &&
                           (were_weak & ~contact_weak_sides(world, world->heroes, monster)) != 0;
    const bool woke =
        mood_types[before->mood].is_harmless && !mood_types[monster->mood].is_harmless;
    return closed_up || woke || monster->swivels != before->swivels ||
           monster_speed(monster) > int_max(monster_speed(before), before->roaming_speed) ||
           has_new_arrow(world) || has_event(events, EVENT_BEAM);
}

// Returns how many attacks it saw.
static int watch_attacks(View view, MonsterKind kind, int hits) {
    World *world = world_on_level(levels[view], 1);
    Random random = {kind};
    Problem problem;
    assert_true(setup_spawn(world, (Spawn){.kind = kind, .tile = {7, 3}}, &problem));
    Monster *monster = world->monsters;
    monster->hits = hits;
    monster_derive(monster);
    int attacks = 0;
    for (int ticks_in_mood = 0; world->floor.tick < 2000;) {
        const Monster before = *monster;
        Events events;
        world->heroes[0].invulnerable_ticks = 2;
        if (world->floor.tick % 50 == 0) {
            setup_move_hero(world, world->heroes, (Point){random_between(&random, 1, 9), 3},
                            &problem);
        }
        run_step(world, (Commands){0}, &events);
        ticks_in_mood++;
        if (has_attacked(world, &before, &events)) {
            assert_int_not_equal(before.mood, MOOD_ROAMING);
            assert_in_range(ticks_in_mood, LEAST_WARNING_TICKS, INT16_MAX);
            attacks++;
        }
        ticks_in_mood = monster->mood == before.mood ? ticks_in_mood : 0;
    }
    free(world);
    return attacks;
}

TEST(each_comes_after_at_least_15_ticks_of_warning) {
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        for (int hits = 1; hits <= monster_types[kind].hits; hits++) {
            Monster sample = {.kind = kind, .hits = hits};
            monster_derive(&sample);
            const int attacks =
                watch_attacks(VIEW_TOP, kind, hits) + watch_attacks(VIEW_SIDE, kind, hits);
            if (attacks == 0 &&
                monster_has(&sample, TRAITS_WITH_MOODS | TRAIT_SLEEPS | TRAIT_DISGUISED)) {
                fail_msg("the %s never attacked", monster_types[kind].name);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_comes_after_at_least_15_ticks_of_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
