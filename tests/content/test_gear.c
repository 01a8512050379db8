// What must hold of every row of the gear table.
#include <string.h>

#include "../support/cmocka_all.h"
#include "underheel/content/gear.h"

enum { SCREEN_COLUMNS = 80 };

TEST(each_hint_fits_on_one_line_after_its_name) {
    for (GearKind gear = GEAR_HEART; gear < GEAR_KIND_COUNT; gear++) {
        for (View view = VIEW_TOP; view <= VIEW_SIDE; view++) {
            const char *name = gear_types[gear].name;
            if (strlen(" : ") + strlen(name) + strlen(gear_hint(gear, view)) > SCREEN_COLUMNS) {
                fail_msg("too long: %s: %s", name, gear_hint(gear, view));
            }
        }
    }
}

TEST(each_item_has_an_upgrade_that_is_ready_as_soon) {
    const GearList items = gear_in_slot(SLOT_ITEM);
    for (int i = 0; i < items.count; i++) {
        const GearKind plain = gear_base_of(items.all[i]);
        assert_in_range(gear_types[gear_upgrade_of(plain)].recharge_seconds, 1,
                        gear_types[plain].recharge_seconds);
    }
}

// Those that need no monster, no coin and no wait worth the name.
static bool can_be_repeated(Hook hook) {
    return hook == HOOK_SLAM || hook == HOOK_LANDING || hook == HOOK_TORCH_LOW;
}

TEST(no_relic_pays_without_end) {
    for (GearKind gear = 0; gear < GEAR_KIND_COUNT; gear++) {
        const GearType *type = &gear_types[gear];
        for (int i = 0; i < RELIC_MAX_POWERS; i++) {
            const Power *power = &type->powers[i];
            // An item's wait outlasts a wave's stun, but not what else might be paid.
            const bool pays_for_item = power->on == HOOK_ITEM && power->kind != POWER_WAVE;
            if ((can_be_repeated(power->on) || pays_for_item) && type->limit == LIMIT_NONE) {
                fail_msg("the %s needs a limit", type->name);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_hint_fits_on_one_line_after_its_name),
        cmocka_unit_test(each_item_has_an_upgrade_that_is_ready_as_soon),
        cmocka_unit_test(no_relic_pays_without_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
