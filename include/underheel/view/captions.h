// The words in and under the field: a floor's banner, a level's hint, prompts and messages.
#pragma once

#include "underheel/view/layout.h"
#include "underheel/view/news.h"
#include "underheel/view/scene.h"
#include "underheel/view/stage.h"

// Names a generated floor while its monsters hold still.
void captions_draw_banner(const Stage *stage);
// A level's hint stays under it if there is room. A long message grows upwards, over the legend.
void captions_draw(const Stage *stage, const Layout *layout, const News *news,
                   const SceneExtras *extras);
