#include "underheel/ui/settings.h"

#include <stdio.h>
#include <string.h>

#include "underheel/base/buffer.h"

enum { SPEED_NOTCH_PERCENT = 10 };

Settings settings_default(void) {
    return (Settings){.speed_percent = FULL_SPEED_PERCENT,
                      .bindings = bindings_preset(LAYOUT_QWERTY)};
}

// The first that no action has, counting down from 'z'.
static Key free_key(const Bindings *bindings) {
    Key key = 'z';
    while (bindings_action(bindings, key) != ACTION_NONE) {
        key = key == '!' ? '~' : key - 1;
    }
    return key;
}

static void rebuild_bindings(Settings *settings) {
    const Bindings preset = bindings_preset(settings->layout);
    Bindings *bindings = &settings->bindings;
    *bindings = settings->own_keys;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const bool has_own = bindings_count(&settings->own_keys, action) > 0;
        for (int i = 0; !has_own && i < bindings_count(&preset, action); i++) {
            if (bindings_action(bindings, preset.keys[action][i]) == ACTION_NONE) {
                bindings_add(bindings, action, preset.keys[action][i]);
            }
        }
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (bindings_count(bindings, action) == 0) {
            bindings_add(bindings, action, free_key(bindings));
        }
    }
}

void settings_set_layout(Settings *settings, KeyLayout layout) {
    settings->layout = layout;
    rebuild_bindings(settings);
}

void settings_set_keys(Settings *settings, Action action, const Key keys[KEYS_PER_ACTION]) {
    Bindings own = settings->own_keys;
    memset(own.keys[action], 0, sizeof own.keys[action]);
    for (int i = 0; i < KEYS_PER_ACTION && keys[i] != 0; i++) {
        bindings_add(&own, action, keys[i]);
    }
    settings->own_keys = own;
    rebuild_bindings(settings);
}

const Setting *setting_named(Text name) {
    for (int i = 0; i < setting_count; i++) {
        if (text_is_name(name, setting_table[i].name)) {
            return &setting_table[i];
        }
    }
    return NULL;
}

const Setting *setting_of_action(Action action) {
    const Setting *setting = setting_table;
    while (setting->kind != SETTING_KEYS || setting->action != action) {
        setting++;
    }
    return setting;
}

void setting_read(const Setting *setting, const Settings *settings, char text[SETTING_TEXT_SIZE]) {
    switch (setting->kind) {
    case SETTING_TEXT:
        text_copy_printable(text, SETTING_TEXT_SIZE, text_of(settings->name));
        break;
    case SETTING_CHOICE:
        text_copy_printable(text, SETTING_TEXT_SIZE,
                            text_of(setting->choices[setting->get(settings)]));
        break;
    case SETTING_PERCENT:
        (void)snprintf(text, SETTING_TEXT_SIZE, "%d%%", setting->get(settings));
        break;
    case SETTING_KEYS:
        bindings_list(&settings->bindings, setting->action, text);
        break;
    }
}

static bool write_name(Settings *settings, Text value, Problem *problem) {
    if (value.length >= PLAYER_NAME_SIZE) {
        return problem_set(problem, 0, 0, "a name has at most %d bytes; shorten it",
                           PLAYER_NAME_SIZE - 1);
    }
    text_copy_printable(settings->name, sizeof settings->name, value);
    return true;
}

// The other ways in which people write these values.
static Text usual_spelling(Text value) {
    static const char *const spellings[][2] = {
        {"yes", "on"}, {"true", "on"},
        {"1", "on"},   {"color-blind", "colour-blind"},
        {"no", "off"}, {"false", "off"},
        {"0", "off"},  {"custom", "qwerty"}, // Release 1.0 wrote this layout beside own keys.
    };
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        if (text_is_name(value, spellings[i][0])) {
            return text_of(spellings[i][1]);
        }
    }
    return value;
}

static bool write_choice(const Setting *setting, Settings *settings, Text value, Problem *problem) {
    for (int i = 0; setting->choices[i] != NULL; i++) {
        if (text_is_name(usual_spelling(value), setting->choices[i])) {
            setting->set(settings, i);
            return true;
        }
    }
    Buffer choices = {0};
    for (int i = 0; setting->choices[i] != NULL; i++) {
        buffer_format(&choices, "%s%s", i > 0 ? ", " : "", setting->choices[i]);
    }
    problem_set(problem, 0, 0, "%s is one of %s, not '%.*s'", setting->name, choices.bytes,
                EXCERPT_PRINTF(value));
    buffer_free(&choices);
    return false;
}

static bool write_percent(const Setting *setting, Settings *settings, Text value,
                          Problem *problem) {
    const bool has_sign = value.length > 0 && value.start[value.length - 1] == '%';
    const Text digits = text_trim_end((Text){value.start, value.length - (has_sign ? 1 : 0)});
    int percent = 0;
    if (!text_to_int(digits, SLOWEST_SPEED_PERCENT, FULL_SPEED_PERCENT, &percent)) {
        return problem_set(problem, 0, 0, "%s is a number from %d to %d, not '%.*s'", setting->name,
                           SLOWEST_SPEED_PERCENT, FULL_SPEED_PERCENT, EXCERPT_PRINTF(value));
    }
    setting->set(settings, percent);
    return true;
}

static bool write_keys(Action action, Settings *settings, Text value, Problem *problem) {
    if (value.length == 0) {
        return problem_set(problem, 0, 0, "every action needs a key; give one, or drop the line");
    }
    Bindings bindings = {0};
    for (Text word = text_take_word(&value); word.length > 0; word = text_take_word(&value)) {
        Key key = 0;
        if (!key_named(word, &key)) {
            return problem_set(problem, 0, 0,
                               "give single characters or names such as space, enter and left, "
                               "with spaces between, not '%.*s'",
                               EXCERPT_PRINTF(word));
        }
        if (!bindings_add(&bindings, action, key)) {
            return problem_set(problem, 0, 0, "an action has at most %d keys; drop some",
                               KEYS_PER_ACTION);
        }
    }
    settings_set_keys(settings, action, bindings.keys[action]);
    return true;
}

bool setting_write(const Setting *setting, Settings *settings, Text value, Problem *problem) {
    value = text_trim(value);
    switch (setting->kind) {
    case SETTING_TEXT:
        return write_name(settings, value, problem);
    case SETTING_CHOICE:
        return write_choice(setting, settings, value, problem);
    case SETTING_PERCENT:
        return write_percent(setting, settings, value, problem);
    default:
        return write_keys(setting->action, settings, value, problem);
    }
}

static void turn_percent(const Setting *setting, Settings *settings, int places) {
    const int now = setting->get(settings);
    const int limit = places > 0 ? FULL_SPEED_PERCENT : SLOWEST_SPEED_PERCENT;
    const int next = now == limit ? FULL_SPEED_PERCENT + SLOWEST_SPEED_PERCENT - limit
                                  : now + places * SPEED_NOTCH_PERCENT;
    setting->set(settings, int_clamp(next, SLOWEST_SPEED_PERCENT, FULL_SPEED_PERCENT));
}

static void turn_choice(const Setting *setting, Settings *settings, int places) {
    int count = 1;
    while (setting->choices[count] != NULL) {
        count++;
    }
    setting->set(settings, int_wrap(setting->get(settings) + places, count));
}

void setting_turn(const Setting *setting, Settings *settings, int places) {
    if (setting->kind == SETTING_PERCENT) {
        turn_percent(setting, settings, places);
    } else if (setting->kind == SETTING_CHOICE) {
        turn_choice(setting, settings, places);
    }
}
