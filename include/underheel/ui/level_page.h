// A page of the Levels screen that the backend fills. The challenges come before these.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/level/pack.h"
#include "underheel/ui/row_action.h"

typedef enum {
    LEVEL_PAGE_OWN,
    LEVEL_PAGE_HOSTS,
    LEVEL_PAGE_PUBLISHED,
    LEVEL_PAGE_COUNT,
} LevelPageKind;

// A level or a pack. All of its text is printable. It starts as {0}.
typedef struct {
    char name[LEVEL_NAME_SIZE];
    char author[LEVEL_AUTHOR_SIZE];
    Phrase about;    // Shown while it is selected: its hint, or why it cannot be played.
    int level_count; // 0 if it cannot be played.
    View view;       // Of its first level.
    Medals medals;
    uint64_t fingerprint; // The screen finds the player's best time by it.
} LevelRow;

// It starts as {0}, but for `selected`.
typedef struct {
    int count;
    int selected; // The page may move it, as to a level that has just been saved.
    Phrase empty; // Shown if there are no rows.
} LevelListing;

typedef struct {
    void *context;
    const char *title; // On its tab: "Yours".
    // Lists the rows afresh.
    void (*open)(void *context, LevelListing *listing);
    // Called once for each row, as it comes near to sight.
    void (*describe)(void *context, int index, LevelRow *row);
    // Calls session_start, or session_tell.
    void (*play)(void *context, int index);
    // Unless it is NULL, Escape calls it. True if that has led to another list on this page.
    bool (*go_back)(void *context);
    RowActions actions;
} LevelPage;

LevelRow level_row_of(const Pack *pack);
