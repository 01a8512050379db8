// The editor's host: one level's file, with its draft and its verdict.
#pragma once

#include "underheel/player/player.h"

typedef struct {
    Path path; // Where it is saved.
    Text text; // Of that file, or of what it is to be a copy of. Empty for a new level.
    bool is_copy;
    Text unsaved_text; // To start from, unless it is empty or there is a draft.
    const char *name;  // For a new level.
    bool ends_session;
} FileToEdit;

// Opens the editor on it, with any draft. It says so as a notice.
bool edited_file_open(Player *player, const FileToEdit *wanted, Problem *problem);
