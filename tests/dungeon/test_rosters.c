// Which monsters floors get, in both views.
#include "../support/cmocka_all.h"
#include "../support/floors.h"
#include "dungeon/roster.h"

enum { SEEDS = 40 };

typedef void (*RosterCheck)(const Roster *roster, const FloorPlan *plan);

static void check_every_roster(RosterCheck check) {
    const FloorList floors = every_floor();
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        for (int i = 0; i < floors.count; i++) {
            Draft draft = draft_create(NULL, seed, floors.all[i], 0);
            if (draft.plan.role != ROLE_LAIR) {
                const Roster roster = roster_choose(&draft);
                check(&roster, &draft.plan);
            }
            draft_free(&draft);
        }
    }
}

static MonsterPace pace_of(const Spawn *spawn) {
    const MonsterPace pace = monster_types[spawn->kind].pace;
    return (spawn->twists & 1U << TWIST_SWIFT) != 0 ? monster_pace_hurried(pace) : pace;
}

static void check_kinds(const Roster *roster, const FloorPlan *plan) {
    for (int i = 0; i < roster->loner_count; i++) {
        const Spawn *loner = &roster->loners[i];
        assert_true(plan->role == ROLE_MAZE || !monster_types[loner->kind].is_for_mazes);
        assert_true(plan->id.depth > 2 || loner->twists == 0);
        assert_int_equal(twists_extra_hits(loner->twists), 0);
        assert_true(__builtin_popcountll(spawn_traits(loner) & TRAITS_WITH_MOODS) <= 1);
    }
    for (int i = 0; i < roster->procession_count; i++) {
        const Procession *procession = &roster->processions[i];
        for (const Spawn *each = procession->members;
             each < procession->members + procession->length; each++) {
            assert_true(plan->role == ROLE_MAZE || !monster_types[each->kind].is_for_mazes);
            assert_int_equal(pace_of(each), pace_of(procession->members));
            assert_int_equal(each->procession, i + 1);
            assert_false(spawn_has(each, TRAIT_SHOOTS | TRAIT_CHARGES));
        }
    }
}

TEST(kinds_suit_the_view_and_processions_keep_one_pace) {
    check_every_roster(check_kinds);
}

static uint64_t carrier_kinds;
static Twists carrier_twists;

static void check_carrier(const Roster *roster, const FloorPlan *plan) {
    const Spawn *head = roster->processions[0].members;
    const Spawn *carrier = head->carries_key ? head : roster->carriers;
    const bool is_elite = plan->feature == FEATURE_ELITE;
    assert_int_equal(carrier->carries_key, plan->role == ROLE_MAZE || is_elite);
    if (carrier->carries_key) {
        assert_true((monster_types[carrier->kind].weak_top_down & SIDE_BACK) != 0);
        assert_false(spawn_has(carrier, TRAIT_TRAIN | TRAIT_SLEEPS | TRAIT_BACKWARDS));
        assert_int_equal(carrier->twists >> TWIST_CHAMPION & 1U, is_elite);
        assert_int_equal(carrier->twists >> TWIST_ESCORTED & 1U, head->carries_key);
        const int most_twists = is_elite ? 3 : 1 + (plan->amounts.twisted_percent > 0);
        assert_in_range(__builtin_popcount(carrier->twists), 1 + is_elite, most_twists);
        carrier_kinds |= (uint64_t)1 << carrier->kind;
        carrier_twists |= carrier->twists;
    }
}

TEST(carriers_vary_and_can_be_run_down) {
    check_every_roster(check_carrier);
    assert_true(__builtin_popcountll(carrier_kinds) >= 12);
    assert_int_equal(carrier_twists, ((1U << TWIST_COUNT) - 1) & ~(1U << TWIST_SPINY));
}

static uint64_t kinds_by_depth[FLOOR_COUNT + 1];

static void note_loners(const Roster *roster, const FloorPlan *plan) {
    for (int i = 0; i < roster->loner_count; i++) {
        kinds_by_depth[plan->id.depth] |= (uint64_t)1 << roster->loners[i].kind;
    }
}

TEST(the_first_zone_brings_in_two_kinds_a_floor) {
    check_every_roster(note_loners);
    uint64_t met = 0;
    for (int depth = 1; depth <= 3; depth++) {
        assert_int_equal(__builtin_popcountll(kinds_by_depth[depth] & ~met), 2);
        met |= kinds_by_depth[depth];
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kinds_suit_the_view_and_processions_keep_one_pace),
        cmocka_unit_test(carriers_vary_and_can_be_run_down),
        cmocka_unit_test(the_first_zone_brings_in_two_kinds_a_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
