#include "term/display.h"

#include <string.h>
#include <unistd.h>

#include "term/tty.h"
#include "underheel/io/clock.h"
#include "underheel/view/sequences.h"

// Focus reports, marked pastes, and every flag of the kitty keyboard protocol.
#define MODES_ON "\033[?1004h\033[?2004h\033[>31u"
#define MODES_OFF "\033[<u\033[?2004l\033[?1004l"
#define ASK_KEYBOARD "\033[?u"
#define ASK_SYNC "\033[?2026$p"
#define SCROLL_WHOLE_SCREEN "\033[r"
#define SYNC_BEGIN "\033[?2026h"
#define SYNC_END "\033[?2026l"

enum {
    STALL_MS = 650,
    // A smaller frame arrives in one piece, and so is shown at once without being marked.
    FEWEST_SYNCHRONIZED_BYTES = 256,
};

static void start_sending(Display *display, int64_t now_ms) {
    if (display->unsent.length == 0) {
        display->moved_ms = now_ms;
    }
}

void display_flush(Display *display, int64_t now_ms) {
    Buffer *unsent = &display->unsent;
    const ssize_t written =
        unsent->length > 0 ? write(display->descriptor, unsent->bytes, unsent->length) : 0;
    if (written > 0) {
        unsent->length -= (size_t)written;
        memmove(unsent->bytes, unsent->bytes + written, unsent->length + 1);
    }
    if (written >= 0) {
        display->moved_ms = now_ms;
    }
}

void display_enter(Display *display) {
    buffer_clear(&display->frame);
    // The kitty flags belong to the alternate screen, so they go first.
    buffer_add_string(&display->frame, SYNC_END MODES_OFF);
    painter_add_closing(&display->frame);
    tty_enter_raw_mode(buffer_text(&display->frame));

    const int64_t now_ms = clock_now_ms();
    display->moved_ms = now_ms;
    display->pacer = (Pacer){0};
    display->held = (Text){0};
    buffer_clear(&display->unsent);
    painter_add_opening(&display->unsent);
    buffer_add_string(&display->unsent, MODES_ON ASK_KEYBOARD ASK_SYNC);
    pacer_add_probe(&display->pacer, now_ms, &display->unsent);
    display_flush(display, now_ms);
    painter_forget(display->painter);
}

void display_free(Display *display) {
    painter_free(display->painter);
    buffer_free(&display->frame);
    buffer_free(&display->unsent);
}

bool display_is_ready(const Display *display, int64_t now_ms) {
    return display->unsent.length == 0 && display->held.length == 0 &&
           pacer_has_room(&display->pacer, now_ms);
}

static void send_more(Display *display, int64_t now_ms) {
    start_sending(display, now_ms);
    if (display->held.length > 0) {
        display->held = pacer_add_frame(&display->pacer, display->held, now_ms, &display->unsent);
    }
    if (display->held.length == 0) {
        pacer_add_lag_probe(&display->pacer, now_ms, &display->unsent);
    }
    display_flush(display, now_ms);
}

void display_show(Display *display, const Canvas *canvas, int64_t now_ms) {
    Buffer *frame = &display->frame;
    buffer_clear(frame);
    buffer_add_string(frame, SYNC_BEGIN);
    painter_paint(display->painter, canvas, frame);
    display->has_shown = true;
    display->shows_picture = canvas->picture.rows > 0;
    const Text drawing = text_skip(buffer_text(frame), LENGTH_OF(SYNC_BEGIN));
    if (display->synchronized && drawing.length >= FEWEST_SYNCHRONIZED_BYTES) {
        buffer_add_string(frame, SYNC_END);
        display->held = buffer_text(frame);
    } else {
        display->held = drawing;
    }
    if (display->held.length > 0) {
        send_more(display, now_ms);
    }
}

void display_take_answer(Display *display, int64_t now_ms) {
    pacer_take_answer(&display->pacer, now_ms);
    send_more(display, now_ms);
}

void display_abandon_frame(Display *display) {
    display->held = (Text){0};
    buffer_add_string(&display->unsent, SCROLL_WHOLE_SCREEN);
    buffer_add_string(&display->unsent, display->synchronized ? SYNC_END : "");
    painter_forget(display->painter);
}

void display_forget_probes(Display *display, int64_t now_ms) {
    display->pacer = (Pacer){0};
    send_more(display, now_ms);
    pacer_add_probe(&display->pacer, now_ms, &display->unsent);
}

bool display_check_link(Display *display, int64_t now_ms) {
    pacer_count_update(&display->pacer, display->has_shown, now_ms);
    display->has_shown = false;
    start_sending(display, now_ms);
    pacer_add_heartbeat(&display->pacer, now_ms, &display->unsent);
    display_flush(display, now_ms);
    return now_ms - display->moved_ms <= STALL_MS && !pacer_is_silent(&display->pacer, now_ms);
}
