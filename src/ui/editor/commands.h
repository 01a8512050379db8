// The editor's commands: one table for its keys and its menu.
#pragma once

#include "ui/editor/editor.h"

typedef struct {
    Key key; // A capital is the letter with Shift.
    const char *label;
    const char *help;
    void (*run)(Editor *editor); // With the editor in front.
} EditorCommand;

extern const EditorCommand editor_commands[];
extern const int editor_command_count;

// Any key, with the editor in front.
void editor_commands_input(Editor *editor, Keystroke stroke);
