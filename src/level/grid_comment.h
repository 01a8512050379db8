// Tells a comment from a row of a grid, where `#` is a wall and letters are monsters.
#pragma once

#include "underheel/base/text.h"

// The `#` or `;` that starts what reads like a comment, as in "# goats" or "#goats". Or NULL.
const char *grid_comment_find(Text row);
