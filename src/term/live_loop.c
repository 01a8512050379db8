#include "underheel/term/live_loop.h"

#include "term/update_timer.h"
#include "underheel/base/phrase.h"
#include "underheel/io/clock.h"
#include "underheel/io/system.h"
#include "underheel/view/canvas_text.h"

typedef struct {
    const LiveClient *client;
    Terminal *terminal;
    Canvas canvas;
    UpdateTimer timer;
    int64_t shared_deadline_ms; // From the client's keep_up.
    bool needs_frame;
    bool has_ended;
    LiveEnd end;
} LiveLoop;

static bool is_too_small(const LiveLoop *loop) {
    const Point size = terminal_size(loop->terminal);
    return size.x < LIVE_FEWEST_COLUMNS || size.y < LIVE_FEWEST_ROWS;
}

// Time stands still while an Escape may yet start a sequence, so that waiting to be sure costs a
// player nothing.
static int current_update_ms(const LiveLoop *loop) {
    const bool stands_still = is_too_small(loop) || terminal_holds_escape(loop->terminal);
    return stands_still ? 0 : loop->client->update_ms(loop->client->context);
}

static bool is_running(const LiveLoop *loop) {
    return !loop->has_ended && !loop->client->is_done(loop->client->context);
}

static void end_with(LiveLoop *loop, LiveEnd end) {
    loop->has_ended = true;
    loop->end = end;
}

static void pause_client(const LiveLoop *loop, const char *reason) {
    if (loop->client->pause != NULL) {
        loop->client->pause(loop->client->context, reason);
    }
}

static void share_capabilities(const LiveLoop *loop) {
    if (loop->client->set_capabilities != NULL) {
        loop->client->set_capabilities(loop->client->context,
                                       terminal_capabilities(loop->terminal));
    }
}

static void pass_key(LiveLoop *loop, Input input) {
    if (is_too_small(loop) && input.kind != INPUT_RELEASE) {
        return;
    }
    const bool was_updating = current_update_ms(loop) > 0;
    loop->client->input(loop->client->context, input, clock_now_ms());
    if (was_updating && input.kind != INPUT_REPEAT) {
        update_timer_hurry(&loop->timer);
    }
}

static void handle_event(LiveLoop *loop, const TerminalEvent *event) {
    loop->needs_frame = true;
    switch (event->kind) {
    case TERMINAL_KEY:
        pass_key(loop, event->input);
        break;
    case TERMINAL_DISTURBED:
        pause_client(loop, event->reason);
        share_capabilities(loop);
        break;
    case TERMINAL_CHANGED:
        share_capabilities(loop);
        break;
    case TERMINAL_READABLE:
        loop->client->readable(loop->client->context, event->descriptor);
        break;
    case TERMINAL_INTERRUPTED:
        if (loop->client->may_interrupt == NULL ||
            loop->client->may_interrupt(loop->client->context)) {
            end_with(loop, LIVE_END_INTERRUPTED);
        }
        break;
    case TERMINAL_HUNG_UP:
        end_with(loop, LIVE_END_HUNG_UP);
        break;
    case TERMINAL_SIGNALLED:
        end_with(loop, LIVE_END_SIGNALLED);
        break;
    }
}

static void wait_and_handle_events(LiveLoop *loop) {
    const LiveClient *client = loop->client;
    int extra_fds[LIVE_EXTRA_FDS_MAX] = {0};
    const int extra_fd_count =
        client->extra_fds != NULL ? client->extra_fds(client->context, extra_fds) : 0;
    const int update_ms = current_update_ms(loop);
    if (update_ms == 0) {
        update_timer_stop(&loop->timer);
    }
    const int64_t deadline_ms =
        clock_earlier(update_timer_deadline_ms(&loop->timer, update_ms), loop->shared_deadline_ms);
    if (deadline_ms == CLOCK_NEVER) {
        system_trim_memory(); // Making a floor takes far more memory than playing it.
    }
    terminal_wait(loop->terminal, deadline_ms, extra_fds, extra_fd_count);
    TerminalEvent event;
    while (is_running(loop) && terminal_take_event(loop->terminal, &event)) {
        handle_event(loop, &event);
    }
}

static void draw_notice(Canvas *canvas) {
    const Phrase notice = phrase_of("Paused: the window is too small. Make it %dx%d or more.",
                                    SCREEN_COLUMNS, SCREEN_ROWS);
    canvas_clear(canvas);
    text_draw_wrapped(canvas, canvas_area(canvas), notice.text, (Pen){0});
}

static void show_frame(LiveLoop *loop) {
    if (!loop->needs_frame || !terminal_is_ready(loop->terminal)) {
        return;
    }
    const Point size = terminal_size(loop->terminal);
    if (size.x != loop->canvas.columns || size.y != loop->canvas.rows) {
        canvas_resize(&loop->canvas, size.x, size.y);
    }
    if (is_too_small(loop)) {
        draw_notice(&loop->canvas);
    } else {
        loop->client->draw(loop->client->context, &loop->canvas);
    }
    terminal_show(loop->terminal, &loop->canvas);
    loop->needs_frame = false;
}

// True if play that the player steers has moved on.
static bool keep_up(LiveLoop *loop) {
    const LiveClient *client = loop->client;
    loop->shared_deadline_ms = CLOCK_NEVER;
    const bool has_moved =
        client->keep_up != NULL && client->keep_up(client->context, &loop->shared_deadline_ms);
    loop->needs_frame |= has_moved;
    return has_moved && loop->shared_deadline_ms != CLOCK_NEVER;
}

// True if there was an update that is to be drawn.
static bool update_if_due(LiveLoop *loop) {
    if (!update_timer_take_update(&loop->timer, current_update_ms(loop), clock_now_ms())) {
        return false;
    }
    loop->client->update(loop->client->context);
    const bool is_last = current_update_ms(loop) == 0;
    return !loop->timer.skips_frame || is_last;
}

static void advance(LiveLoop *loop) {
    const bool has_updated = update_if_due(loop);
    loop->needs_frame |= has_updated;
    const bool has_kept_up = keep_up(loop);
    show_frame(loop);
    if ((has_updated || has_kept_up) && !terminal_check_link(loop->terminal)) {
        pause_client(loop, "The connection stalled.");
        loop->needs_frame = true;
    }
}

LiveEnd live_run(const LiveClient *client, Problem *problem) {
    LiveLoop loop = {.client = client, .terminal = terminal_open(problem), .needs_frame = true};
    if (loop.terminal == NULL) {
        return LIVE_END_NO_TERMINAL;
    }
    share_capabilities(&loop);
    keep_up(&loop);
    show_frame(&loop);
    while (is_running(&loop)) {
        wait_and_handle_events(&loop);
        if (is_running(&loop)) {
            advance(&loop);
        }
    }
    terminal_close(loop.terminal);
    canvas_free(&loop.canvas);
    return loop.end;
}
