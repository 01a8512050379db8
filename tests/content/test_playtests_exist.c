// Every relic, item, monster, boss and floor event has a playtest that is named after it.
#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "underheel/content/floor_events.h"
#include "underheel/content/gear.h"
#include "underheel/content/monsters.h"

enum { MOST_NAME_BYTES = 64 };

// 1 if there is none, which it reports.
static int count_missing(const char *folder, const char *name) {
    char stem[MOST_NAME_BYTES] = {0};
    for (int i = 0; name[i] != '\0' && i < MOST_NAME_BYTES - 1; i++) {
        stem[i] = (char)(isalpha((unsigned char)name[i]) ? tolower((unsigned char)name[i]) : '_');
    }
    char path[PATH_MAX];
    (void)snprintf(path, sizeof path, "%s/playtests/%s/%s.play", getenv("TESTS"), folder, stem);
    if (access(path, R_OK) == 0) {
        return 0;
    }
    print_error("write %s\n", path);
    return 1;
}

// An upgrade shares its plain form's.
TEST(gear) {
    int missing = 0;
    for (GearKind kind = 0; kind < GEAR_KIND_COUNT; kind++) {
        const GearType *type = &gear_types[gear_base_of(kind)];
        if (type->slot != SLOT_NONE) {
            missing += count_missing(type->slot == SLOT_ITEM ? "items" : "relics", type->name);
        }
    }
    assert_int_equal(missing, 0);
}

TEST(monsters_and_bosses) {
    int missing = 0;
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        const MonsterType *type = &monster_types[kind];
        const bool is_boss = (type->traits & TRAIT_BOSS) != 0;
        missing += count_missing(is_boss ? "bosses" : "monsters", type->name);
    }
    assert_int_equal(missing, 0);
}

TEST(floor_events) {
    int missing = 0;
    for (FloorEvent event = FLOOR_EVENT_NONE + 1; event < FLOOR_EVENT_COUNT; event++) {
        missing += count_missing("events", floor_event_types[event].name);
    }
    assert_int_equal(missing, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gear),
        cmocka_unit_test(monsters_and_bosses),
        cmocka_unit_test(floor_events),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
