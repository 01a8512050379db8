// What all screens share. Anything that only one needs is in that screen's own state.
#pragma once

#include "ui/controller.h"
#include "ui/notices.h"
#include "ui/screen.h"

// A row of the Levels screen.
typedef struct {
    int page_number;
    int index;
} LevelChoice;

struct Ui {
    Backend backend;
    Preferences preferences;
    Notices notices;
    Bulletin bulletin; // For the title. The news lasts until a run starts.
    Controller *controller;
    ScreenStack screens;
    RunOptions choice;        // The next run's hero, mode and rank, all open to the player.
    LevelChoice chosen_level; // The last that was played.
    Phrase last_result;
    bool has_quit;
};

void ui_quit(Ui *ui);
// Call it after changing the settings or the capabilities.
void ui_apply_preferences(Ui *ui);
// The same, for a change that the player has made, which the backend keeps.
void ui_settings_changed(Ui *ui);
// With no backend to ask, it opens every hero and rank. A failure is told as a notice.
void ui_read_progress(Ui *ui, Progress *progress);
// Moves the choice of hero on, passing over those that are locked.
void ui_turn_hero(Ui *ui, int places);
// Moves the zoom setting on, and says what it now is.
void ui_turn_zoom(Ui *ui);
// Fills in the keys, and the notice unless `extras` has its own.
void ui_draw_scene(const Ui *ui, Scene *scene, Viewpoint viewpoint, SceneExtras extras,
                   Canvas *canvas);

static inline const Appearance *screen_appearance(const Screen *screen) {
    return &screen->ui->preferences.appearance;
}

// The name of the action's main key.
static inline const char *screen_key_name(const Screen *screen, Action action) {
    return screen->ui->preferences.main_keys[action].text;
}

// Empty if there is none.
static inline const char *screen_notice(const Screen *screen) {
    return screen->ui->notices.notice;
}
