// Where each exit leads: written on the map beside it, and said as the hero comes near.
#pragma once

#include "view/messages.h"
#include "view/viewport.h"

// For the exits that the hero knows. A label covers as little that matters as it can.
void exit_labels_draw(const Viewport *viewport);
// Each is false if there is nothing to say. The first is for an exit on that tile.
bool exit_labels_describe(const World *world, Point tile, Message *line);
bool exit_labels_describe_near(Viewpoint viewpoint, Message *line);
// Both ways on, and which is which, once they are open.
bool exit_labels_describe_fork(Viewpoint viewpoint, Message *line);
// The index of the exit that comes in that place, from 0: the left or upper one is first.
int exit_labels_in_order(const LevelInfo *info, int place);
