// What a session needs from outside, and what it tells in return.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/game/events.h"
#include "underheel/game/track.h"
#include "underheel/game/viewpoint.h"
#include "underheel/party/terms.h"
#include "underheel/progress/progress.h"
#include "underheel/ui/level_page.h"
#include "underheel/ui/settings.h"

typedef struct {
    RunOptions options;
    bool seed_chosen; // Otherwise a retry takes a fresh seed.
    bool daily;
    char daily_date[sizeof "2027-01-02"]; // Set by a backend that ranks dailies.
    const Pack *pack;                     // NULL for the dungeon. The session shares it.
    bool reloadable;     // The pack is a file or a folder, which a retry reads again through the
                         // backend.
    bool is_challenge;   // A level with the standard options, which keeps best times.
    bool is_from_file;   // Such a level, but not a bundled one.
    bool is_shared;      // A party's. Its ticks come from outside, through session_follow.
    int hero_index;      // The player's.
    Phrase member_names; // Of a shared run, by hero: "ann, bob".
} RunPlan;

// To join the party that has the word. If there is none and the plan has companions, to make it.
typedef struct {
    PartyWord word; // Empty for a new one.
    bool is_private;
    RunPlan plan; // Its first hero is the player's, whatever seat they get.
} PartyRequest;

// What the run in play counts for.
typedef enum {
    RANKING_NONE, // It is not stored, like a lesson or a script's run.
    RANKING_RANKED,
    RANKING_DAILY, // The one ranked try.
    RANKING_UNRANKED,
} RunRanking;

// A stored run to race.
typedef struct {
    char name[PLAYER_NAME_SIZE];
    bool is_own;
    Track track;
} Ghost;

enum { LIST_TEXT_SIZE = 160 };

enum {
    BULLETIN_COLUMNS = 76,
    BULLETIN_MESSAGE_ROWS = 4,
    BULLETIN_MESSAGE_SIZE = 512,
    BULLETIN_MOST_NEWS = 3,
};

// What a server has to say as a player connects. All of it is printable, but for the message's
// line breaks.
typedef struct {
    char message[BULLETIN_MESSAGE_SIZE];
    char news[BULLETIN_MOST_NEWS][LIST_TEXT_SIZE];
    int news_count;
} Bulletin;

// Put to the player before something that cannot be undone.
struct Question {
    char title[LIST_TEXT_SIZE];
    char consequence[LIST_TEXT_SIZE];
    const char *verb; // The answer that agrees: "Delete".
};

// What the player is told before giving up such a run.
const char *giving_up_consequence(RunRanking ranking, bool is_single_level, bool is_shared);

// A list that only the backend can fill.
typedef enum {
    SOURCE_RUNS, // Stored runs, to continue or to watch.
    SOURCE_SCORES,
    SOURCE_GAMES, // Other players' games in progress.
    SOURCE_COUNT,
} ListSourceKind;

typedef struct {
    char title[LIST_TEXT_SIZE];
    char heading[LIST_TEXT_SIZE]; // The columns' names, over the rows.
    char empty[LIST_TEXT_SIZE];   // Shown if there are no rows.
    const char *choice;           // What Enter does, for the hints: "watch".
    int row_count;
    int page_count; // With more than one, left and right turn the pages.
} ListPage;

typedef struct {
    char text[LIST_TEXT_SIZE]; // Laid out under the heading, in at most 72 columns.
    char detail[LIST_TEXT_SIZE];
} SourcedRow;

// The page and the row that it fills start as {0}.
typedef struct {
    void *context;
    // Called as the screen opens and as a page is turned. Pages count from 0.
    void (*open)(void *context, int page_number, ListPage *page);
    // For a list that changes by itself, and else NULL. Called twice a second while it is shown.
    // Returns where the selected row now is.
    int (*refresh)(void *context, ListPage *page, int selected);
    // Only for the rows in sight.
    void (*row)(void *context, int index, SourcedRow *row);
    // It may call session_resume, or session_tell, which the list screen shows.
    void (*choose)(void *context, int index);
    RowActions actions;
} ListSource;

// Any function or list may be NULL. The title offers only what is there.
typedef struct {
    void *context;
    const ListSource *sources[SOURCE_COUNT];
    const LevelPage *level_pages[LEVEL_PAGE_COUNT];
    bool is_newcomer;   // The title points out the tutorial, until a run starts.
    bool name_is_fixed; // The player cannot change it in the settings.
    bool has_weekly;
    RunOptions first_choice; // The hero, mode and rank that the title offers at first.

    uint64_t (*fresh_seed)(void *context);
    // Calls session_start or session_resume for today's dungeon or this week's, or else
    // session_tell.
    void (*start_daily)(void *context, RunOptions options, bool is_weekly);
    // Reads a reloadable plan's file or folder again. NULL on failure.
    Pack *(*reload_pack)(void *context, Problem *problem);
    // It may wait for the disk, so the title does not ask. Without it, nothing is locked.
    bool (*read_progress)(void *context, Progress *progress, Problem *problem);
    // The player has changed one in the game.
    void (*settings_changed)(void *context, const Settings *settings);

    // Every run but a tutorial lesson, with the world at tick 0. Not called by session_resume.
    // If it refuses, the session goes to the title and shows the problem. It starts no run itself.
    bool (*run_began)(void *context, const RunPlan *plan, const World *world, Problem *problem);
    RunRanking (*run_ranking)(void *context);
    // Whether the end screen must leave the seed out.
    bool (*run_hides_seed)(void *context);
    // After each tick of such a run or a resumed one, before any end screen opens.
    void (*run_stepped)(void *context, Commands commands, const World *world);
    // Before every tick, a lesson's too.
    void (*tick_began)(void *context, Commands commands, const World *world);
    // After every tick that has events.
    void (*events_happened)(void *context, Viewpoint viewpoint, const Events *events);
    // The run, over or not, is about to make way for another try.
    void (*run_retried)(void *context, const World *world);
    // The player has given the run up. `run_ranking` and `run_hides_seed` answer for it until it is
    // left.
    void (*run_given_up)(void *context);
    // The player has gone back to the title.
    void (*run_left)(void *context);

    // Asked whenever the title comes to the front. If there is a run to
    // continue, that is the first item, with this text as its help.
    bool (*describe_suspended)(void *context, char text[LIST_TEXT_SIZE]);
    // Calls session_resume, or session_tell.
    void (*continue_run)(void *context);
    // Opens the editor on a copy of a bundled level, or calls session_tell.
    void (*edit_bundled)(void *context, const char *name);
    // Fills in the player's quickest win of each, at the present pace.
    void (*read_best_times)(void *context, LevelBest *levels, int count);
    // The one that the settings ask for, if the run in play may have one. The caller clears its
    // track.
    bool (*find_ghost)(void *context, Ghost *ghost);

    // A server has these three, for the editor.
    // The player has won the level from its start, in a play that is not stored.
    void (*level_won)(void *context, uint64_t fingerprint);
    void (*word_publishing)(void *context, const char *name, Question *question);
    // It does not wait. How it has gone comes by session_tell.
    void (*publish)(void *context, const char *name, Text text);

    // It has all of these, or none.
    // The open parties, which it keeps up to date until stop_browsing.
    const Lobbies *(*browse_parties)(void *context);
    void (*stop_browsing)(void *context);
    // Both call session_show_lobby or session_resume, unless they fail.
    bool (*join_party)(void *context, const PartyRequest *request, Problem *problem);
    bool (*gather_party_again)(void *context, const RunPlan *plan, Problem *problem);
    // The lobby's screen has closed, perhaps because the run has started.
    void (*leave_lobby)(void *context);
} Backend;
