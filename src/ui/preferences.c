#include "ui/preferences.h"

static Steering steering_in_force(const Preferences *preferences) {
    if (preferences->pace == PLAY_PACE_STEP) {
        return STEERING_STEP;
    }
    const bool holds =
        preferences->capabilities.reports_releases && !preferences->settings.always_latch;
    return holds ? STEERING_HOLD : STEERING_LATCH;
}

static Phrase play_footer_of(const Preferences *preferences) {
    const Bindings *keys = &preferences->settings.bindings;
    const KeyName *names = preferences->main_keys;
    bool has_arrows = true;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        has_arrows &= bindings_action(keys, key_arrow_towards(way)) == action_towards(way);
    }
    const Phrase ways =
        has_arrows ? phrase_of("arrows")
                   : phrase_of("%s/%s/%s/%s", names[ACTION_UP].text, names[ACTION_LEFT].text,
                               names[ACTION_DOWN].text, names[ACTION_RIGHT].text);
    const bool steps = preferences->pace == PLAY_PACE_STEP;
    return phrase_of("%s %s   %s %s   %s jump   %s door   %s item   %s pause   %s help", ways.text,
                     steps ? "step" : "run", names[ACTION_STOP].text, steps ? "wait" : "stop",
                     names[ACTION_JUMP].text, names[ACTION_ACT].text, names[ACTION_USE].text,
                     names[ACTION_PAUSE].text, names[ACTION_HELP].text);
}

Appearance appearance_within(Appearance appearance, Capabilities capabilities) {
    appearance.ascii |= !capabilities.has_unicode;
    appearance.monochrome |= !capabilities.has_colour;
    if (appearance.theme == THEME_AUTO && capabilities.suits_light_theme) {
        appearance.theme = THEME_LIGHT;
    }
    if (!capabilities.shows_sprites ||
        (appearance.zoom == ZOOM_AUTO && capabilities.has_slow_link)) {
        appearance.zoom = ZOOM_LETTERS;
    }
    return appearance;
}

void preferences_derive(Preferences *preferences) {
    const Settings *settings = &preferences->settings;
    preferences->appearance = appearance_within(settings->appearance, preferences->capabilities);
    preferences->pace = preferences->is_in_party ? PLAY_PACE_LIVE : settings->pace;
    preferences->steering = steering_in_force(preferences);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        preferences->main_keys[action] = bindings_main_key(&settings->bindings, action);
    }
    preferences->play_footer = play_footer_of(preferences);
}
