// The words in and under the map: a floor's banner, a level's hint, prompts and messages.
#pragma once

#include "underheel/view/layout.h"
#include "underheel/view/scene.h"
#include "view/messages.h"
#include "view/viewport.h"

// Names a generated floor while its monsters hold still.
void captions_draw_banner(const Viewport *viewport);
// A level's hint stays under it if there is room. A long message grows upwards, over the list of
// monsters.
void captions_draw(const Viewport *viewport, const Layout *layout, const MessageLog *messages,
                   const SceneExtras *extras);
