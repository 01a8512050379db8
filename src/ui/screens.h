// Every screen. Each is a file in screens/.
#pragma once

#include "ui/ui.h"

// For screen_open.
extern const ScreenType screen_title, screen_play, screen_look, screen_pause_menu, screen_death,
    screen_victory, screen_given_up, screen_demo, screen_levels, screen_bestiary, screen_items,
    screen_log, screen_run_rules, screen_help, screen_guide, screen_new_run, screen_record,
    screen_party, screen_settings;

enum {
    TEXT_ENTRY_SIZE = 4 << 10,
    MOST_ANSWERS = 4,
};

// A line for the player to type.
typedef struct {
    const char *title;
    const char *prompt;
    char text[TEXT_ENTRY_SIZE];
    // Returns false, with a problem, to keep the entry open.
    bool (*accept)(void *context, Text text, Problem *problem);
    void *context;
    bool is_required;  // Escape quits the game.
    bool is_long;      // Otherwise it takes as much as a setting does.
    bool keeps_blanks; // At its start and its end.
} TextEntry;

void text_entry_open(Ui *ui, const TextEntry *entry);
// Asks, and calls `carry_out` if the player agrees, with the asking screen in front again.
void confirm_open(Ui *ui, const Question *question, void (*carry_out)(Ui *ui));

typedef struct {
    const char *label;
    void (*carry_out)(Ui *ui); // Or NULL.
} Answer;

// The same with several answers, and no use for the question's verb. Escape gives the first.
Screen *confirm_open_among(Ui *ui, const Question *question, const Answer answers[], int count);
// In front of the title.
void lobby_screen_open(Ui *ui, const Lobby *lobby);
void rebind_open(Ui *ui, Action action);
void sourced_list_open(Ui *ui, const ListSource *source);
// Opens the pause menu with Quit selected.
void pause_menu_offer_quit(Ui *ui);
// What the retry key does in the middle of a run. Only a level or a pack played alone restarts.
void pause_menu_retry(Ui *ui);
