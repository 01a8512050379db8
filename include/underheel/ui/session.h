// One player at one screen: the menus, the controls and the run. It has no clock and does no I/O,
// so that a terminal and a script drive it alike.
#pragma once

#include "underheel/base/problem.h"
#include "underheel/game/world.h"
#include "underheel/ui/input.h"
#include "underheel/ui/settings.h"
#include "underheel/view/canvas.h"

typedef struct Session Session;

typedef struct {
    RunOptions options;
    bool seed_chosen; // Otherwise a retry takes a fresh seed.
    bool daily;
    const Level *level; // NULL for the dungeon. The session keeps its own copy.
    bool reloadable;    // The level is a file, which a retry reads again through the host.
} RunPlan;

// What a session needs from outside. Any function may be NULL.
typedef struct {
    void *context;
    uint64_t (*fresh_seed)(void *context);
    uint64_t (*daily_seed)(void *context);
    // Reads the --level file again.
    bool (*reload_level)(void *context, Level *level, Problem *problem);
    // The player has changed one in the game.
    void (*settings_changed)(void *context, const Settings *settings);
} Host;

// What the terminal can do, whatever the settings ask for.
typedef struct {
    bool has_unicode;
    bool has_colour;
    bool reports_releases;
} Abilities;

// It opens on the title menu.
Session *session_create(const Host *host, const Settings *settings);
void session_free(Session *session);
void session_set_abilities(Session *session, Abilities abilities);
const Settings *session_settings(const Session *session);
void session_set_settings(Session *session, const Settings *settings);
// Goes into play, where it waits for a first key.
void session_start(Session *session, const RunPlan *plan);

// A key's press, repeat or release. `now_ms` is any steady clock, to recognise auto-repeat.
void session_input(Session *session, Input input, int64_t now_ms);
// A script's key, with no clock. In play it also takes a tick, or in step pace a turn, and never
// waits for a first key. The same key on adjacent ticks is held down, so `next` is the key that
// follows at once, or NULL.
void session_type(Session *session, Input key, const Input *next);
// A script's tick with no key: the latch runs on. In a menu it is a beat, if there are any.
void session_idle(Session *session);
// Milliseconds between beats, or 0 while nothing moves: in a menu, paused, or between steps.
int session_beat_ms(const Session *session);
// One beat of live time. In play, the controls' command goes through session_step.
void session_beat(Session *session);
// Pauses play, if any, and says why. `reason` may be NULL.
void session_pause(Session *session, const char *reason);
void session_draw(Session *session, Canvas *canvas);
bool session_has_quit(const Session *session);

// One tick of the run, past the controls and whatever screen is open. Quick enough for scripts.
void session_step(Session *session, Command command);
World *session_world(Session *session);
// Call it after changing the world by hand.
void session_world_changed(Session *session);
