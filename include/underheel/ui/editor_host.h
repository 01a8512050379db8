// What the level editor needs from outside: its file, its draft and its verdict.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/ui/session.h"
#include "underheel/view/palette.h"

typedef struct {
    Phrase words;
    Ink ink;
    Point size;          // Of the map that it is about.
    uint8_t *cell_reach; // A CellReach for each tile, row by row, or NULL.
} EditorVerdict;

// Its pointers last until the host's next call.
typedef struct {
    const char *file_name;
    bool file_exists;
    const EditorVerdict *verdict; // The latest that is known.
    bool is_checking;             // So that one is about an earlier text.
    const char *draft_warning;    // Empty while the draft is safe.
} EditorStatus;

typedef enum {
    SAVE_DONE,
    SAVE_FAILED,
    SAVE_CONFLICT, // Another program has changed the file, so it is left alone.
} SaveOutcome;

// `context` is every function's first argument.
typedef struct {
    void *context;
    EditorStatus (*read_status)(void *context);
    // Whether the text may grow to this size.
    bool (*has_room)(void *context, size_t bytes, Problem *problem);
    // The text as it opens, and after each change. It never waits.
    void (*changed)(void *context, Text text, bool is_saved);
    SaveOutcome (*save)(void *context, Text text, bool overwrites, Problem *problem);
    // To a new file, which is from then on the one being edited.
    bool (*save_as)(void *context, Text name, Text text, Problem *problem);
    // The file as it now is.
    bool (*read_again)(void *context, Buffer *text, Problem *problem);
    // Unsaved work stays as a draft.
    void (*close)(void *context);
} EditorHost;

// A document can hold both texts.
typedef struct {
    Text saved;        // Empty for a new level.
    Text draft;        // Unsaved work to go on with, or empty.
    const char *name;  // For a new level.
    bool ends_session; // Leaving the editor quits.
} EditorStart;

// In front of the screen that is open. It copies all that it is given.
void session_edit(Session *session, const EditorHost *host, const EditorStart *start);
