#include "underheel/level/header_keys.h"

#include "underheel/level/level.h"

VOCABULARY(header_views, "view", VIEW_COUNT, view_name((View)value))
VOCABULARY(header_zones, "zone", ZONE_KIND_COUNT, zone_types[value].name)
VOCABULARY(header_lights, "light", 2, value == 0 ? "lit" : "dark")
VOCABULARY(header_events, "event", FLOOR_EVENT_COUNT, floor_event_types[value].name)
VOCABULARY(header_goals, "goal", LEVEL_GOAL_COUNT, level_goal_name((LevelGoal)value))

const HeaderKeyType header_key_types[HEADER_KEY_COUNT] = {
    [HEADER_KEY_NAME] = {.name = "name", .form = "any words"},
    [HEADER_KEY_AUTHOR] = {.name = "author", .form = "any words"},
    [HEADER_KEY_HINT] = {.name = "hint", .form = "any words"},
    [HEADER_KEY_VIEW] = {.name = "view", .noun = "a view", .choices = &header_views},
    [HEADER_KEY_ZONE] = {.name = "zone", .noun = "a zone", .choices = &header_zones},
    [HEADER_KEY_TORCH] = {.name = "torch",
                          .noun = "a torch",
                          .form = "whole seconds up to 86400, or none"},
    [HEADER_KEY_LIGHT] = {.name = "light", .noun = "a light", .choices = &header_lights},
    [HEADER_KEY_EVENT] = {.name = "event", .noun = "an event", .choices = &header_events},
    [HEADER_KEY_GOAL] = {.name = "goal", .noun = "a goal", .choices = &header_goals},
    [HEADER_KEY_FORK] = {.name = "fork",
                         .noun = "a fork",
                         .form = "the second exit's tile as X,Y, such as 10,3"},
    [HEADER_KEY_MEDALS] = {.name = "medals",
                           .noun = "a set of medals",
                           .form =
                               "falling seconds for bronze, silver and gold, such as 60 30 21.5"},
};

Phrase header_key_values(HeaderKey key) {
    const HeaderKeyType *type = &header_key_types[key];
    if (type->choices == NULL) {
        return phrase_copy(type->form);
    }
    Phrase list = {0};
    for (int i = 0; i < type->choices->count; i++) {
        phrase_add_choice(&list, type->choices->name_of(i), i + 1 == type->choices->count);
    }
    return list;
}
