// Owns the run in play and its clock: it turns keys into commands, steps the world, and tells the
// backend. It knows nothing of screens.
#pragma once

#include "ui/earnings.h"
#include "ui/preferences.h"
#include "ui/race.h"
#include "ui/run_setup.h"
#include "underheel/game/timeline.h"
#include "underheel/view/scene.h"

enum {
    SOLO_HERO_INDEX = 0, // The hero of whoever starts a run.
    REWIND_TICKS = 5 * TICKS_PER_SECOND,
};

typedef struct Controller Controller;

// Both must last as long as it does.
Controller *controller_create(const Backend *backend, const Preferences *preferences);
void controller_free(Controller *controller);
// Call it after the preferences have changed.
void controller_apply_preferences(Controller *controller);

Viewpoint controller_viewpoint(const Controller *controller);
int controller_hero_index(const Controller *controller);
const World *controller_world(const Controller *controller);
Scene *controller_scene(Controller *controller);
const RunSetup *controller_setup(const Controller *controller);
const RunHistory *controller_history(const Controller *controller);
const Earnings *controller_earnings(const Controller *controller);
// The last REWIND_TICKS of this floor, or more.
const Timeline *controller_recent(const Controller *controller);
const Race *controller_race(const Controller *controller);
Commands controller_last_commands(const Controller *controller);
RunRanking controller_ranking(const Controller *controller);
bool controller_is_shared(const Controller *controller);

// Whether its key starts the run again in the middle of play: on a level, until one is cleared.
bool controller_retries_at_once(const Controller *controller);

// What controller_begin is to start.
void controller_set_plan(Controller *controller, const RunPlan *plan, LevelSeries series);
// Readies the same plan for another try. An error leaves the run as it is, waiting for a key.
bool controller_prepare_retry(Controller *controller, Problem *problem);
// Starts the plan, and waits for a first key. False if the backend refuses the run.
bool controller_begin(Controller *controller, Problem *problem);
void controller_resume(Controller *controller, const World *world, const RunHistory *history,
                       const RunPlan *plan);
// For changing the world by hand. Call controller_world_changed afterwards.
World *controller_edit_world(Controller *controller);
RunHistory *controller_edit_history(Controller *controller);
void controller_world_changed(Controller *controller);

// Each of these four returns whether it ended the run.
// One tick, with a command for each hero.
bool controller_step(Controller *controller, Commands commands);
// One tick, with the command that the controls give.
bool controller_tick(Controller *controller);
// One tick of a shared run. The controls move on only if it has the command that they give.
bool controller_follow(Controller *controller, Commands commands);
// A key that moves the hero. In step pace it takes a turn.
bool controller_press(Controller *controller, Keystroke stroke);
void controller_release(Controller *controller, Action action, Key physical_key);
// What the controls would give for the next tick.
Command controller_next_command(const Controller *controller);

// Milliseconds between ticks, or 0 while the clock waits for a key or is a party's.
int controller_tick_ms(const Controller *controller);
// Whether the clock is stopped until a key moves the hero.
bool controller_awaits_key(const Controller *controller);
void controller_set_awaits_key(Controller *controller, bool awaits_key);
// Before a pause: the hero will come back standing, unless they are in mid-leap.
void controller_interrupt(Controller *controller);

// Counts live play with no key. After some seconds it stops the clock, and returns true.
bool controller_count_idle_time(Controller *controller, int elapsed_ms);
// Whether that is about to happen.
bool controller_is_nearly_idle(const Controller *controller);
// Any key, on any screen, starts that count afresh. Returns whether it restarted the clock.
bool controller_notice_key(Controller *controller, bool is_release);
