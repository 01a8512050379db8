// How far the terminal is behind, judged by its answers to probes sent among the frames.
// Under sshd nothing else tells: the pty always looks writable. It has no clock of its own.
#pragma once

#include "underheel/base/buffer.h"

#define PACER_PROBE "\033[5n"

enum { PACER_PROBES_MAX = 64 };

typedef struct {
    int64_t sent_ms;
    int64_t sent_bytes;         // In all, up to this probe.
    int64_t in_flight_bytes;    // Of those, the ones not yet answered for.
    int64_t in_flight_since_ms; // When the link began on those.
} Probe;

// Start from {0}.
typedef struct {
    Probe probes[PACER_PROBES_MAX]; // Unanswered, oldest first.
    int probe_count;
    bool answers; // A terminal that has never answered is not lagging.
    bool drains;  // Nothing more goes until all is answered, and then the lag is measured.
    int64_t lag_measured_ms;
    int64_t slow_until_ms;
    int64_t sent_bytes;
    int64_t probed_bytes;
    int64_t answered_bytes;
    int64_t window_bytes; // What the link carries in the time that a frame may take.
    int64_t lag_ms;       // The round trip of an idle link.
    int64_t probed_ms;
    int64_t answered_ms;
    int64_t in_flight_since_ms;
    int strain; // Grows as frames are skipped, and shrinks as they are sent.
} Pacer;

// Each adds bytes to `output`, which the caller sends.
void pacer_add_probe(Pacer *pacer, int64_t now_ms, Buffer *output);
// The frame, with probes wherever they are due. SSH delivers a packet only when it is whole, so on
// a slow link a large frame goes in parts. Returns the rest, to offer again after an answer.
Text pacer_add_frame(Pacer *pacer, Text frame, int64_t now_ms, Buffer *output);
// A probe if none has gone lately, so that a dead link is noticed while the picture is still.
void pacer_add_heartbeat(Pacer *pacer, int64_t now_ms, Buffer *output);

// After an answer: a probe on its own, if one is due. That tells longer lag from a slower link.
void pacer_add_lag_probe(Pacer *pacer, int64_t now_ms, Buffer *output);

void pacer_take_answer(Pacer *pacer, int64_t now_ms);
// False while another frame would only queue.
bool pacer_has_room(const Pacer *pacer, int64_t now_ms);
// Call it at each update, with whether its frame was sent.
void pacer_count_update(Pacer *pacer, bool was_shown, int64_t now_ms);
// Whether so many frames have been skipped that the link cannot be carrying them. A stall does not
// count.
bool pacer_is_overloaded(const Pacer *pacer);
// Whether answers have stopped.
bool pacer_is_silent(const Pacer *pacer, int64_t now_ms);
