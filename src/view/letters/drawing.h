// Putting symbols on the map.
#pragma once

#include "view/letters/symbol_def.h"
#include "view/viewport.h"

Symbol viewport_symbol(const Viewport *viewport, const SymbolDef *symbol_def, int frame);
// These clip to the map, and let what is under a space show through.
void viewport_put(const Viewport *viewport, Point place, Symbol symbol);
// For what is less urgent than a trap, a hole or a vent: it leaves the left half of those alone.
void viewport_decorate(const Viewport *viewport, Point place, Symbol symbol);
// It is left out if it would hide a trap, a hole or a vent.
void viewport_put_number(const Viewport *viewport, Point place, const char *prefix, int number,
                         Pen pen);
// Marks a tile, unless that would hide something that matters.
void viewport_overlay(const Viewport *viewport, Point tile, const SymbolDef *symbol_def, int frame);
