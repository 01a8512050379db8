// One player at one screen: the menus, the controls and the run. It has no clock and does no I/O,
// so that a terminal and a script drive it alike.
#pragma once

#include "underheel/game/viewpoint.h"
#include "underheel/progress/history.h"
#include "underheel/ui/backend.h"
#include "underheel/view/canvas.h"

typedef struct Session Session;

// What the terminal can do, whatever the settings ask for.
typedef struct {
    bool has_unicode;
    bool has_colour;
    bool shows_sprites; // It has 256 colours, and half blocks that are one column wide.
    bool has_slow_link; // Too slow for sprites.
    bool suits_light_theme;
    bool reports_releases;
} Capabilities;

// The look that the player asks for, cut down to what the terminal can do.
Appearance appearance_within(Appearance appearance, Capabilities capabilities);

// It opens on the title menu.
Session *session_create(const Backend *backend, const Settings *settings);
void session_free(Session *session);
void session_set_capabilities(Session *session, Capabilities capabilities);
const Settings *session_settings(const Session *session);
void session_set_settings(Session *session, const Settings *settings);
// Goes into play, where it waits for a first key.
void session_start(Session *session, const RunPlan *plan);
// Goes into a suspended run, paused, or into a shared one. `plan` is what a retry would start. Its
// pack may be NULL even though the run is on a single level, and then a retry goes to the title.
void session_resume(Session *session, const World *world, const RunHistory *history,
                    const RunPlan *plan);
// `lobby` is kept up to date, and lasts until the backend's leave_lobby.
void session_show_lobby(Session *session, const Lobby *lobby);
// Goes to the title without calling run_left, for when another terminal has taken the run.
void session_show_title(Session *session);

// Each copies its text, which may be NULL.
// A notice on whatever screen is open, until the next key.
void session_tell(Session *session, const char *notice);
void session_tell_problem(Session *session, const Problem *problem);
// The same, but it stays until it is set to NULL: "Not saved: the disk is full".
void session_set_warning(Session *session, const char *warning);
// A few words on the end screen, beside the seed: "3rd of all time". Cleared as a run starts.
void session_set_rank_text(Session *session, const char *rank_text);
// The title shows it from now on. In play it joins the notice, which has room for only so much.
// Returns how many pieces of the news are shown.
int session_greet(Session *session, const Bulletin *bulletin);
// In front of the screen that is open. The source must last until it closes.
void session_open_list(Session *session, const ListSource *source);
// Asks for a line until `accept`, given the backend's context, takes one. Escape quits the game.
// The title and the prompt must last until then.
void session_ask(Session *session, const char *title, const char *prompt,
                 bool (*accept)(void *context, Text text, Problem *problem));

// The title and the prompt must last until it closes.
typedef struct {
    const char *title;
    const char *prompt;
    Text text; // To start from.
    bool (*accept)(void *context, Text text, Problem *problem);
    void *context;
} TextRequest;

// The same, but Escape only cancels.
void session_ask_text(Session *session, const TextRequest *request);

// A key's press, repeat or release. `now_ms` is any steady clock, to recognise auto-repeat.
void session_input(Session *session, Input input, int64_t now_ms);
// A script's key, with no clock. In play it also takes a tick, or in step pace a turn, and never
// waits for a first key. The same key on adjacent ticks is held down, so `next` is the key that
// follows at once, or NULL.
void session_type(Session *session, Input key, const Input *next);
// A script's tick with no key: the latch runs on. In a menu it is an update, if there are any.
void session_idle(Session *session);
// Milliseconds between updates, or 0 while nothing moves: in a menu, paused, or between steps.
int session_update_ms(const Session *session);
// One update of live time. In play, the controls' command goes through session_step. After some
// seconds of these with no key, play waits for one.
void session_update(Session *session);
// Pauses play, if any, and says why. In a shared run the hero stands aside, and the picture goes
// on. `reason` may be NULL.
void session_pause(Session *session, const char *reason);
void session_draw(Session *session, Canvas *canvas);
bool session_has_quit(const Session *session);
// What the last end screen gave to share, or "".
const char *session_last_result(const Session *session);

// One tick of the run, past the controls and whatever screen is open. Quick enough for scripts.
void session_step(Session *session, Command command);
// The same, with a command for each hero.
void session_step_party(Session *session, Commands commands);
// For a shared run: how the player would take part in the next tick, and with what command.
Attendance session_attendance(const Session *session);
Command session_next_command(const Session *session);
// One tick of a shared run, as the party has decided it.
void session_follow(Session *session, Commands commands);
// What the last tick was given.
Commands session_last_commands(const Session *session);
World *session_world(Session *session);
RunHistory *session_history(Session *session);
Viewpoint session_viewpoint(const Session *session);
// Call it after changing the world by hand.
void session_world_changed(Session *session);
