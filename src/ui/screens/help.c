// The keys as they are bound, and the rules in brief.
#include "ui/list.h"
#include "ui/screens.h"
#include "underheel/base/array.h"

static const char *const rules[] = {
    "",
    "Monsters never look back. In corridors, run into their backs or flanks; "
    "in shafts, land on them. Any other touch costs a heart. They turn round "
    "only at a dead end, and a door that you shut makes one.",
    "A marked monster has the key. Strikes feed the torch; quick ones chain.",
    "",
};

static const char *const steering_notes[][2] = {
    [STEERING_LATCH] =
        {"Tap a direction to run until you stop, and turn early: the turn is kept.",
         "A run halts before a drop or spikes. Jump across, or press on to step off."},
    [STEERING_HOLD] = {"Hold a direction to run, and let go to stop.",
                       "Hold a turn early, and you take it as soon as you can."},
    [STEERING_STEP] = {"Each key is one step, and nothing moves in between.",
                       "A jump carries on the way you last moved. Stop waits for a turn."},
};

enum {
    SHIFT_ROW = ACTION_COUNT,
    FIRST_RULE_ROW,
    FIRST_NOTE_ROW = FIRST_RULE_ROW + COUNT_OF(rules),
    ROW_COUNT = FIRST_NOTE_ROW + COUNT_OF(steering_notes[0]),
};

static int count(const Screen *screen) {
    (void)screen;
    return ROW_COUNT;
}

static void row(const Screen *screen, int index, ListRow *row) {
    row->ink = index < FIRST_RULE_ROW ? INK_HEADING : INK_TEXT;
    if (index < SHIFT_ROW) {
        const Setting *setting = setting_of_action((Action)index);
        setting_read(setting, &screen->ui->preferences.settings, row->label.text);
        row->value = phrase_copy(setting->help);
    } else if (index == SHIFT_ROW) {
        row->label = phrase_of("shift+direction");
        row->value = phrase_of("Move one tile.");
    } else if (index < FIRST_NOTE_ROW) {
        row->label = phrase_copy(rules[index - FIRST_RULE_ROW]);
    } else {
        row->label =
            phrase_copy(steering_notes[screen->ui->preferences.steering][index - FIRST_NOTE_ROW]);
    }
}

static const List list = {
    .title = "Help", .hints = "esc back", .label_columns = 20, .count = count, .row = row};

const ScreenType screen_help = {.input = list_input, .draw = list_draw, .list = &list};
