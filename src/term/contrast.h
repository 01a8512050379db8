// How well one colour shows on another, as WCAG measures it.
#pragma once

#include "underheel/view/rgb.h"

// 3 to 1, with room for the error in contrast_ratio.
#define CONTRAST_LEGIBLE 3.1F

// From 1, for equal brightness, to 21.
float contrast_ratio(Rgb a, Rgb b);
// The foreground itself if it is legible on that background, or else its nearest lighter or darker
// shade that is.
Colour contrast_make_legible(Colour fg, Rgb bg);
