#include "underheel/content/floor_hints.h"

const char *floor_hints_of_feature(FloorFeature feature) {
    static const char *const hints[FEATURE_COUNT] = {
        [FEATURE_CAGE] = "A choice of three waits in a cage.",
        [FEATURE_SHOP] = "A keeper sells an item, two relics and a heart.",
        [FEATURE_ELITE] = "A champion has the key, and guards a choice of three.",
        [FEATURE_VAULT] = "An altar and chests lie behind traps.",
        [FEATURE_EVENT] = "Something comes over the floor, with an extra heart and chest.",
    };
    return hints[feature];
}

const char *floor_hints_of_plan(const FloorPlan *plan) {
    if (plan->role == ROLE_LAIR) {
        return "A boss has the key.";
    }
    return plan->feature == FEATURE_EVENT ? floor_event_types[plan->event].hint
                                          : floor_hints_of_feature(plan->feature);
}
