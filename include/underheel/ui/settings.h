// What a player can choose, and one table that names it all for the menu and the settings file.
#pragma once

#include "underheel/base/player_name.h"
#include "underheel/base/problem.h"
#include "underheel/ui/keyboard/keys.h"
#include "underheel/view/appearance.h"

typedef enum {
    PLAY_PACE_LIVE,
    PLAY_PACE_STEP,
} PlayPace;

// Whose ghost to race.
typedef enum {
    GHOST_BEST, // The player's own.
    GHOST_LEADER,
    GHOST_OFF,
} GhostChoice;

enum {
    SLOWEST_SPEED_PERCENT = 50,
    FULL_SPEED_PERCENT = 100,
    SETTING_TEXT_SIZE = KEY_LIST_SIZE,
};

typedef struct {
    char name[PLAYER_NAME_SIZE]; // Printable. Empty until the player gives one.
    bool always_latch;           // Even where the terminal reports releases.
    PlayPace pace;
    int speed_percent;
    GhostChoice ghost;
    Appearance appearance;
    KeyLayout layout;
    Bindings own_keys; // The player's choices. An action with none here has its layout's keys.
    // Follows from those two, so change it only through the functions below. Every action has a
    // key: one whose keys the player has all given to others gets a free letter.
    Bindings bindings;
} Settings;

Settings settings_default(void);
// The player's own keys stay.
void settings_set_layout(Settings *settings, KeyLayout layout);
// Makes these the action's own keys, and takes them from any other. A 0 ends a shorter list.
void settings_set_keys(Settings *settings, Action action, const Key keys[KEYS_PER_ACTION]);

typedef enum {
    SETTING_TEXT,
    SETTING_CHOICE,
    SETTING_PERCENT,
    SETTING_KEYS,
} SettingKind;

typedef struct {
    const char *name; // In the settings file.
    const char *label;
    const char *help;
    SettingKind kind;
    Action action;              // For keys.
    const char *const *choices; // For a choice. It ends with NULL.
    // For a choice or a percentage.
    int (*get)(const Settings *settings);
    void (*set)(Settings *settings, int value);
} Setting;

// In the order in which to write and apply them.
extern const Setting setting_table[];
extern const int setting_count;

// NULL if there is none.
const Setting *setting_named(Text name);
// The row that holds an action's keys.
const Setting *setting_of_action(Action action);
// Text that setting_write takes back.
void setting_read(const Setting *setting, const Settings *settings, char text[SETTING_TEXT_SIZE]);
// A refusal changes nothing. Its problem has no line.
bool setting_write(const Setting *setting, Settings *settings, Text value, Problem *problem);
// Moves a choice or a percentage one place on (1) or back (-1), wrapping round.
void setting_turn(const Setting *setting, Settings *settings, int places);
