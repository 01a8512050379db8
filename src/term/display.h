// Everything that goes out to the terminal: modes, and frames as fast as it can take them.
#pragma once

#include "term/pacer.h"
#include "term/painter.h"

typedef struct {
    int descriptor;
    Painter *painter;
    Pacer pacer;
    bool synchronized;  // The terminal offers to show a frame all at once.
    bool shows_picture; // The last frame had sprites.
    bool has_shown;     // A frame, since the link was last checked.
    Buffer frame;
    Text held; // The end of `frame`, while it waits for the link.
    Buffer unsent;
    int64_t moved_ms; // When the device last took bytes, or had none to take.
} Display;

// Takes the terminal, sets its modes and asks what it can do. The next frame is drawn whole.
void display_enter(Display *display);
void display_free(Display *display);

// False while a frame would only queue.
bool display_is_ready(const Display *display, int64_t now_ms);
// None if nothing changed, and otherwise one write, unless the link is slow.
void display_show(Display *display, const Canvas *canvas, int64_t now_ms);
// The terminal has answered a probe.
void display_take_answer(Display *display, int64_t now_ms);
// Gives up the part of a frame that still waits for the link. The next is drawn whole.
void display_abandon_frame(Display *display);
// Their answers will never come.
void display_forget_probes(Display *display, int64_t now_ms);
// Call it at each update. False once the terminal has stopped reading or answering.
bool display_check_link(Display *display, int64_t now_ms);
// Writes as much of `unsent` as the device takes.
void display_flush(Display *display, int64_t now_ms);
