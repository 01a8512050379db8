#include "term/pacer.h"

#include <string.h>

#include "underheel/base/geometry.h"
#include "underheel/io/clock.h"

enum {
    PROBE_EVERY_MS = 200,
    PROBE_EVERY_BYTES = 400,
    // More than can go unprobed, or no answer would come to make room.
    SMALLEST_WINDOW_BYTES = 512,
    FIRST_WINDOW_BYTES = 2048,
    LAG_PROBE_EVERY_MS = 2000,
    LAG_PROBE_ALONE_MS = 20, // So that no frame shares its packet.
    NO_QUEUE_MS = 10,
    SLOW_MEMORY_MS = 10000,
    QUEUE_MS = 200,   // How long a frame may wait behind others.
    SILENCE_MS = 650, // With the wait for a probe, still under a second.
    // Even on a link not known to be slow, a frame goes no further than this past the window.
    MOST_UNPROVEN_BYTES = 8192,
    // Strain grows if over a third of the frames are skipped. With none sent, it takes 1.6 s.
    STRAIN_OF_SKIP = 2,
    OVERLOAD_STRAIN = 80,
};

void pacer_add_probe(Pacer *pacer, int64_t now_ms, Buffer *output) {
    if (pacer->probe_count == PACER_PROBES_MAX) {
        return;
    }
    if (pacer->probe_count == 0) {
        pacer->in_flight_since_ms = now_ms;
    }
    pacer->probes[pacer->probe_count++] = (Probe){
        .in_flight_since_ms = pacer->in_flight_since_ms,
        .sent_ms = now_ms,
        .sent_bytes = pacer->sent_bytes,
        .in_flight_bytes = pacer->sent_bytes - pacer->answered_bytes,
    };
    pacer->probed_bytes = pacer->sent_bytes;
    pacer->probed_ms = now_ms;
    buffer_add_string(output, PACER_PROBE);
}

void pacer_add_heartbeat(Pacer *pacer, int64_t now_ms, Buffer *output) {
    if (pacer->answers && !pacer->drains && now_ms - pacer->probed_ms >= PROBE_EVERY_MS) {
        pacer_add_probe(pacer, now_ms, output);
    }
}

void pacer_add_lag_probe(Pacer *pacer, int64_t now_ms, Buffer *output) {
    if (pacer->drains && pacer->probe_count == 0) {
        pacer->drains = false;
        pacer->lag_measured_ms = now_ms;
        pacer->answered_bytes = pacer->sent_bytes;
        pacer_add_probe(pacer, now_ms, output);
    }
}

static bool is_window_full(const Pacer *pacer) {
    return pacer->probe_count > 0 &&
           pacer->sent_bytes - pacer->answered_bytes >= pacer->window_bytes;
}

static bool must_hold(const Pacer *pacer, int64_t now_ms) {
    const int64_t excess_bytes = pacer->sent_bytes - pacer->answered_bytes - pacer->window_bytes;
    return is_window_full(pacer) &&
           (now_ms < pacer->slow_until_ms || excess_bytes >= MOST_UNPROVEN_BYTES);
}

// Before an escape sequence, a probe splits neither that nor a character.
static size_t next_gap(Text frame, size_t from) {
    const char *escape =
        from < frame.length ? memchr(frame.start + from, '\033', frame.length - from) : NULL;
    return escape != NULL ? (size_t)(escape - frame.start) : frame.length;
}

Text pacer_add_frame(Pacer *pacer, Text frame, int64_t now_ms, Buffer *output) {
    if (!pacer->answers) {
        buffer_add(output, frame);
        return text_skip(frame, frame.length);
    }
    // A large frame has probes inside it, so that a slow link is not taken for a dead one.
    const size_t piece_bytes = PROBE_EVERY_BYTES + frame.length / (PACER_PROBES_MAX / 2);
    while (frame.length > 0 && !must_hold(pacer, now_ms)) {
        const Text piece = {frame.start, next_gap(frame, piece_bytes)};
        frame = text_skip(frame, piece.length);
        buffer_add(output, piece);
        pacer->sent_bytes += (int64_t)piece.length;
        if (pacer->sent_bytes - pacer->probed_bytes >= PROBE_EVERY_BYTES) {
            pacer_add_probe(pacer, now_ms, output);
        }
    }
    pacer_add_heartbeat(pacer, now_ms, output);
    return frame;
}

static void learn(Pacer *pacer, Probe probe, int64_t now_ms) {
    const int64_t trip_ms = now_ms - probe.sent_ms;
    pacer->lag_ms = probe.in_flight_bytes == 0 ? trip_ms : clock_earlier(pacer->lag_ms, trip_ms);
    const int64_t allowed_ms = pacer->lag_ms + QUEUE_MS;
    const int64_t carried_bytes =
        probe.in_flight_bytes * allowed_ms / clock_later(now_ms - probe.in_flight_since_ms, 1);
    if (trip_ms > allowed_ms) {
        pacer->slow_until_ms = now_ms + SLOW_MEMORY_MS;
        pacer->drains |= now_ms - pacer->lag_measured_ms >= LAG_PROBE_EVERY_MS;
        pacer->window_bytes =
            carried_bytes > SMALLEST_WINDOW_BYTES ? carried_bytes : SMALLEST_WINDOW_BYTES;
    } else {
        // With no sign of a queue, the link has more to give than it was seen to carry.
        const bool is_clear =
            trip_ms < pacer->lag_ms + NO_QUEUE_MS && now_ms >= pacer->slow_until_ms;
        const int64_t hoped_bytes = is_clear ? 2 * carried_bytes : carried_bytes;
        // One quick answer may be a burst that the link cannot keep up.
        const int64_t most_bytes = FIRST_WINDOW_BYTES + 2 * probe.in_flight_bytes;
        const int64_t grown_bytes = hoped_bytes < most_bytes ? hoped_bytes : most_bytes;
        pacer->window_bytes = grown_bytes > pacer->window_bytes ? grown_bytes : pacer->window_bytes;
    }
}

void pacer_take_answer(Pacer *pacer, int64_t now_ms) {
    if (pacer->probe_count == 0) {
        return;
    }
    const Probe probe = pacer->probes[0];
    pacer->probe_count--;
    memmove(pacer->probes, pacer->probes + 1, (size_t)pacer->probe_count * sizeof probe);
    if (!pacer->answers) {
        pacer->answers = true;
        pacer->window_bytes = FIRST_WINDOW_BYTES;
    }
    pacer->answered_bytes = probe.sent_bytes;
    pacer->answered_ms = now_ms;
    pacer->in_flight_since_ms = now_ms;
    learn(pacer, probe, now_ms);
}

bool pacer_has_room(const Pacer *pacer, int64_t now_ms) {
    return !pacer->answers || pacer->probe_count == 0 ||
           (!pacer->drains && !is_window_full(pacer) &&
            now_ms - pacer->lag_measured_ms >= LAG_PROBE_ALONE_MS &&
            now_ms - pacer->probes[0].sent_ms <= pacer->lag_ms + QUEUE_MS);
}

void pacer_count_update(Pacer *pacer, bool was_shown, int64_t now_ms) {
    if (!pacer_is_silent(pacer, now_ms)) {
        pacer->strain =
            int_clamp(pacer->strain + (was_shown ? -1 : STRAIN_OF_SKIP), 0, 2 * OVERLOAD_STRAIN);
    }
}

bool pacer_is_overloaded(const Pacer *pacer) {
    return pacer->strain >= OVERLOAD_STRAIN;
}

bool pacer_is_silent(const Pacer *pacer, int64_t now_ms) {
    if (!pacer->answers || pacer->probe_count == 0) {
        return false;
    }
    // Lag alone delays an answer, but does not part it from the one before.
    const int64_t sent_ms = pacer->probes[0].sent_ms;
    return now_ms > sent_ms + pacer->lag_ms + QUEUE_MS &&
           now_ms > clock_later(sent_ms, pacer->answered_ms) + SILENCE_MS;
}
