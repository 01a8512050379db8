#include "underheel/content/floor_hints.h"

Phrase floor_hints_label(const FloorPlan *plan) {
    const char *feature = floor_feature_name(plan->feature);
    const char *event = floor_event_types[plan->event].name;
    if (plan->event == FLOOR_EVENT_NONE) {
        return phrase_copy(feature);
    }
    return plan->feature == FEATURE_EVENT ? phrase_copy(event)
                                          : phrase_of("%s, %s", feature, event);
}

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
    return plan->event != FLOOR_EVENT_NONE ? floor_event_types[plan->event].hint
                                           : floor_hints_of_feature(plan->feature);
}
