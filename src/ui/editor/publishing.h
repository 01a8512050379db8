// Giving the level that is being edited to a server's other players.
#pragma once

#include "ui/editor/editor.h"

// It asks first. What is published is the text as it stands, saved or not.
void editor_publish(Editor *editor);
