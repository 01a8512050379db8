// A person at a terminal: their session, joined to their stored runs, scores and settings.
#pragma once

#include <sys/types.h>

#include "underheel/cli/run_request.h"
#include "underheel/io/wake_pipe.h"
#include "underheel/party/lockstep.h"
#include "underheel/player/config.h"
#include "underheel/player/folder_page.h"
#include "underheel/saving/autosave.h"
#include "underheel/store/scores.h"
#include "underheel/store/secret_seeds.h"
#include "underheel/store/seed_secrecy.h"
#include "underheel/term/live_loop.h"

// What is on the terminal for a while in place of the session, such as a replay.
typedef struct {
    LiveClient client; // With no context if there is none.
    void (*free)(void *context);
} Overlay;

typedef struct ScoreMenu ScoreMenu;
typedef struct UnsavedRun UnsavedRun;

// What a server adds to each run. It has every function, or none.
typedef struct {
    // Asked with no run in play, before one starts or resumes.
    bool (*may_play)(Player *player, bool is_new, Problem *problem);
    void (*entered)(Player *player);
    void (*stepped)(Player *player, Commands commands, const World *world);
    void (*left)(Player *player);
    // With no run in play. Makes room for so many bytes if it can, and returns the room there is.
    int64_t (*make_room)(Player *player, int64_t bytes);
    // Ends another of the player's connections, which gives up what it is editing.
    void (*replace_connection)(pid_t process);
} Hosting;

// The party of the run in play. All zero in a run alone.
typedef struct {
    Party *party;
    Lockstep *lockstep;
    bool has_changed; // Since the last frame.
    bool has_ended;
} PartyPlay;

typedef struct {
    int news_fd; // Open while the player is browsing or has joined one, and else -1.
    bool is_browsing;
    Lobbies open;
    Party *joined; // Or NULL.
    Lobby shown;   // Of that one.
} PlayerLobbies;

// What the page of the player's own levels keeps between keys.
typedef struct {
    Phrase title;
    Path chosen_path; // That a name is being typed for.
    Phrase last_pack; // That a level was moved to.
} OwnLevels;

struct Player {
    // The caller sets these, and then calls player_open.
    Store store;
    Path config_path;
    RunRequest request;
    ConfigProblems config_problems;
    Backend backend; // Only what player_open does not fill in.
    Hosting hosting;

    Session *session;
    Settings settings; // As last seen, to tell what the player changes.
    Capabilities capabilities;
    Overlay overlay;

    Autosave *autosave; // For the run in play, or NULL.
    RunRecord record;
    PartyPlay party_play;
    PlayerLobbies lobbies;
    WakePipe wake;              // By an autosave, or by the editor.
    AutosaveStatus last_status; // Of the run that was left last.
    bool shows_given_up_run;    // That run was given up, and its report is still open.
    UnsavedRun *unsaved_runs;
    bool waits_to_leave; // The player has asked to, while a run could not be written anywhere.

    OpenDays open_days; // For the list that is open.
    ListSource runs_source;
    RunIds run_ids;
    ScoreMenu *score_menus;
    Score chosen_rival; // On its level, this ghost is raced in place of the one that is set.
    FolderPage own_levels;
    OwnLevels own;
    Path listed_path; // Of the last level or pack that was started from a page, or empty.
};

static inline bool player_is_hosted(const Player *player) {
    return player->hosting.may_play != NULL;
}

// Sets `config_path`, `config_problems` and a default `request` that has the file's settings.
void player_load_settings(Player *player, Path config_path);
// Makes the session, on the title menu.
void player_open(Player *player);
// Both of those, with the usual settings file, for a command that goes past the title.
void player_open_for_command(Player *player, bool ascii);
// Goes into the run that the request describes.
bool player_start(Player *player, Problem *problem);
// Goes into a timed run of a file or a folder that a page of levels lists.
bool player_start_listed(Player *player, const Path *path, Problem *problem);
// Goes into a suspended run, paused. An id of 0 is the one that was played last.
bool player_resume(Player *player, int id, Problem *problem);
// The session, or else the overlay.
LiveClient player_client(Player *player);
// Saves, and says on standard error what the player should still know.
void player_close(Player *player);
// Runs player_client to its end, and closes the player.
ExitStatus player_play(Player *player);

// That of a run at the present pace and speed.
RunClass player_pace_class(const Player *player);

// Frees the one before. {0} goes back to the session.
void player_set_overlay(Player *player, Overlay overlay);
// Shows a stored run, or says why not.
void player_watch_run(Player *player, const Store *store, int id);
// As runs_peek, but a run that is waiting to be written is given as it really stands.
StoredRun player_peek_run(const Player *player, int id, Problem *problem);
// On a server, a daily dungeon is not shown to a player who can still play it for a rank.
bool player_may_see(const Player *player, uint64_t seed, Problem *problem);

// Frees the player's seat in a lobby, if they have one.
void player_leave_lobby(Player *player);
// Saves the run in play, if any. One that cannot be written yet is kept until it can.
void player_leave_run(Player *player);
