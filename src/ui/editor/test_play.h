// Playing the level that is being edited. The backend hears nothing of it, so it is not a run.
#pragma once

#include "ui/editor/editor.h"

// Each says why not, if it cannot.
void test_play_from_start(Editor *editor);
void test_play_from_cursor(Editor *editor);
