// The inside of a session, for its screens.
#pragma once

#include "ui/key_advice.h"
#include "ui/level_series.h"
#include "ui/screen.h"
#include "underheel/base/phrase.h"
#include "underheel/bot/bot.h"
#include "underheel/game/timeline.h"
#include "underheel/view/scene.h"

enum { REWIND_TICKS = 5 * TICKS_PER_SECOND };

enum {
    SCREENS_MAX_OPEN = 8,
    NOTICE_SIZE = PROBLEM_TEXT_SIZE,
    ENTRY_SIZE = SETTING_TEXT_SIZE,
};

// A world that is only watched: the demo, or a death over again.
typedef struct {
    World *world;
    Scene *scene;
    Bot *bot;
    int updates;
} Show;

// A line for the player to type.
typedef struct {
    const char *title;
    const char *prompt;
    char text[ENTRY_SIZE];
    // Returns false, with a problem, to keep the entry open.
    bool (*accept)(void *context, Text text, Problem *problem);
    void *context;
    bool is_required; // Escape quits the game.
} Entry;

typedef struct {
    Question question;
    void (*carry_out)(Session *session);
} Confirmation;

typedef struct {
    const ListSource *source;
    int page_number;
    ListPage page;
    const RowAction *action; // The one that is being confirmed.
} OpenList;

// The last key, and when it came.
typedef struct {
    RepeatDetector detector;
    int64_t now_ms;
    int64_t gap_ms; // Since the key before.
    bool scripted;
    bool was_release;
    int quiet_ms; // Of live play since then.
    bool is_idle; // Play waits for any key, since none has come for so long.
    KeyAdvisor advisor;
} Keyboard;

struct Session {
    Backend backend;
    Settings settings;
    Capabilities capabilities;
    Appearance appearance; // The settings', cut down to the capabilities.
    KeyName main_keys[ACTION_COUNT];
    Phrase play_footer;
    Keyboard keyboard;
    OpenScreen screens[SCREENS_MAX_OPEN]; // The last is in front.
    int screen_count;
    char notice[NOTICE_SIZE]; // Lasts until the next fresh key.
    char warning[NOTICE_SIZE];
    char rank_text[LIST_TEXT_SIZE];
    bool has_quit;

    RunPlan plan; // Its level, if any, is `level`.
    Level *level;
    LevelSeries series;
    World *world;
    int hero_index; // The player's.
    Scene *scene;
    Command last_command;
    Events events;
    Timeline recent; // The last REWIND_TICKS of this floor, or more.
    Controls controls;
    bool awaits_key;

    // What the menus keep.
    bool has_suspended;
    char suspended[LIST_TEXT_SIZE];
    OpenList source;
    HeroKind chosen_hero;
    const Setting *edited_setting;
    Point cursor_tile;
    bool still_mashing; // The keys that were steering when the run ended have not let up.
    Show show;
    Entry entry;
    Confirmation confirmation;
};

// Call it after changing session->settings for the player.
void session_settings_changed(Session *session);
void session_draw_warning(Session *session, Canvas *canvas);
// Fills in the keys, and the notice unless `extras` has its own.
void session_draw_scene(Session *session, Scene *scene, Viewpoint viewpoint, SceneExtras extras,
                        Canvas *canvas);

uint64_t run_fresh_seed(const Session *session);
// A new dungeon, with the chosen hero.
void run_start_dungeon(Session *session, bool daily);
void run_start_series(Session *session, LevelSeries series);
// Before a pause: the hero will come back standing, unless they are in mid-leap.
void run_interrupt(Session *session);
// The same plan again: with a fresh seed unless one was chosen, and with a level file read anew.
void run_retry(Session *session);
RunRanking run_ranking(const Session *session);
// Ends a stored run for good, and goes to the title.
void run_give_up(Session *session);
// Back to the title, telling the backend.
void run_leave(Session *session);

// Its world is still to be filled.
void show_open(Show *show);
void show_close(Show *show);
void show_step(Show *show, Command command);
