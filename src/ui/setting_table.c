// Every setting: its names, its help, and where it lives in Settings.
#include "underheel/base/array.h"
#include "underheel/ui/settings.h"

#define ACCESSORS(name, field, Type)                                                               \
    static int get_##name(const Settings *settings) {                                              \
        return (int)settings->field;                                                               \
    }                                                                                              \
    static void set_##name(Settings *settings, int value) {                                        \
        settings->field = (Type)value;                                                             \
    }

ACCESSORS(movement, always_latch, bool)
ACCESSORS(pace, pace, PlayPace)
ACCESSORS(speed, speed_percent, int)
ACCESSORS(ghost, ghost, GhostChoice)
ACCESSORS(theme, appearance.theme, Theme)
ACCESSORS(zoom, appearance.zoom, Zoom)
ACCESSORS(ascii, appearance.ascii, bool)
ACCESSORS(less_flashing, appearance.less_flashing, bool)

static int get_layout(const Settings *settings) {
    return (int)settings->layout;
}

static void set_layout(Settings *settings, int value) {
    settings_set_layout(settings, (KeyLayout)value);
}

#define CHOICE(word, ...)                                                                          \
    .name = #word, .kind = SETTING_CHOICE, .get = get_##word, .set = set_##word,                   \
    .choices = (const char *const[]) {                                                             \
        __VA_ARGS__, NULL                                                                          \
    }
#define KEYS(word, which) .name = "key_" #word, .kind = SETTING_KEYS, .action = which

const Setting setting_table[] = {
    {.name = "name", .kind = SETTING_TEXT, .label = "Name", .help = "What the game calls you."},
    {CHOICE(movement, "hold", "latch"), .label = "Movement",
     .help = "Latch: a tap runs until you stop. Hold: letting go stops, on terminals that report "
             "releases; others latch."},
    {CHOICE(pace, "live", "step"), .label = "Pace",
     .help = "In step pace each key takes one step, and nothing moves in between. It suits slow "
             "links and slow thinking."},
    {.name = "speed",
     .kind = SETTING_PERCENT,
     .get = get_speed,
     .set = set_speed,
     .label = "Speed",
     .help = "Slows live pace, down to 50 percent."},
    {CHOICE(ghost, "best", "leader", "off"), .label = "Ghost",
     .help = "Race your own best or the table's leader: in a challenge, and at a daily once your "
             "try is over."},
    {CHOICE(theme, "auto", "dark", "light", "colour-blind"), .label = "Theme",
     .help = "Auto is dark or light, to match the terminal. Colour-blind is dark, and never sets "
             "red against green."},
    {CHOICE(zoom, "auto", "letters", "small", "large"), .label = "Zoom",
     .help = "Auto draws sprites where the window, the terminal and the link allow. Small and "
             "large are sprites of 4 and 6 pixels."},
    {CHOICE(ascii, "off", "on"), .label = "ASCII only",
     .help = "Plain characters, for fonts that lack the others."},
    {CHOICE(less_flashing, "off", "on"), .label = "Less flashing",
     .help = "Steady marks in place of blinks and flashes."},
    {CHOICE(layout, "qwerty", "colemak", "azerty"), .label = "Keyboard",
     .help = "Puts the keys below under the same fingers. Those that you chose stay."},
    {KEYS(left, ACTION_LEFT), .label = "Left", .help = "Run left."},
    {KEYS(right, ACTION_RIGHT), .label = "Right", .help = "Run right."},
    {KEYS(up, ACTION_UP), .label = "Up", .help = "Run up. In a shaft: climb or jump."},
    {KEYS(down, ACTION_DOWN), .label = "Down", .help = "Run down. In a shaft: stop, drop, dive."},
    {KEYS(jump, ACTION_JUMP), .label = "Jump", .help = "Hop a danger. In a shaft: jump, twice."},
    {KEYS(stop, ACTION_STOP), .label = "Stop", .help = "Stand still."},
    {KEYS(act, ACTION_ACT), .label = "Act", .help = "Work a door or a lever, or buy."},
    {KEYS(use, ACTION_USE), .label = "Item", .help = "Use the item that you hold."},
    {KEYS(point, ACTION_POINT), .label = "Point",
     .help = "In a party, point at what is ahead, or at your place."},
    {KEYS(pause, ACTION_PAUSE), .label = "Pause", .help = "Pause, look around, open the menu."},
    {KEYS(help, ACTION_HELP), .label = "Help", .help = "Show the keys and the rules."},
    {KEYS(retry, ACTION_RETRY), .label = "Retry", .help = "Restart a level, or an ended run."},
    {KEYS(quit, ACTION_QUIT), .label = "Quit", .help = "Press twice to leave the game."},
    {KEYS(zoom, ACTION_ZOOM), .label = "Zoom key", .help = "Switch between letters and sprites."},
};

const int setting_count = COUNT_OF(setting_table);
