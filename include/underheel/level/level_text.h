// The level file format, both ways. docs/levels.md describes it.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/problem.h"
#include "underheel/level/level.h"

bool level_parse(Level *level, Text text, Problem *problem);
// Adds text that level_parse reads back as the same level.
void level_write(const Level *level, Buffer *text);
