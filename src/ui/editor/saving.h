// Saving the editor's text, and leaving it.
#pragma once

#include "ui/editor/editor.h"

// If another program has changed the file, it asks what to do.
void editor_save(Editor *editor);
void editor_save_as(Editor *editor);
// It asks first if there is unsaved work.
void editor_leave(Editor *editor);
