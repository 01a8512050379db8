// Canvases in, escape sequences out: with its scroller, the only code that uses ncurses. It needs
// no terminal, so it can write a recording as well.
#pragma once

#include "underheel/base/problem.h"
#include "underheel/ui/keyboard/input.h"
#include "underheel/view/canvas.h"

typedef struct Painter Painter;

typedef struct {
    const char *terminal_type; // As in TERM. NULL or an unknown one is taken for an xterm.
    bool unicode;
    bool colour;
} PainterOptions;

// NULL if that type of terminal cannot show the game. Only one may exist at a time.
Painter *painter_create(PainterOptions options, Problem *problem);
void painter_free(Painter *painter);
bool painter_has_colour(const Painter *painter);
bool painter_shows_sprites(const Painter *painter);
bool painter_suits_light_theme(const Painter *painter);

// A frame that is drawn whole asks the terminal for its colours and for a character's width. The
// next paint shows what an answer changes. Until then, the painter supplies its own background.
void painter_take_answer(Painter *painter, Input answer);

// Adds what switches to the alternate screen and hides the cursor; what switches back.
void painter_add_opening(Buffer *bytes);
void painter_add_closing(Buffer *bytes);

// Adds what turns the last canvas into this one, which may differ in size. Nothing if they match.
// Every frame is drawn on the same canvas.
void painter_paint(Painter *painter, const Canvas *canvas, Buffer *bytes);
// The next paint clears the screen and draws everything.
void painter_forget(Painter *painter);
