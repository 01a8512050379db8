#include "server/spectator.h"

#include "server/receiver.h"
#include "underheel/base/memory.h"
#include "underheel/base/phrase.h"
#include "underheel/film/film.h"
#include "underheel/io/clock.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/palette.h"

enum { POLL_MS = 250, PAUSED_AFTER_MS = 1000 };

typedef struct {
    const Player *watcher;
    Connection watched;
    Receiver receiver;
    int64_t last_packet_ms;
    bool seems_paused;
    bool is_seed_checked; // Against the seeds that the watcher may not see.
    Problem refusal;
    Zoom zoom;
    bool done;
} Spectator;

static bool is_refused(const Spectator *spectator) {
    return spectator->refusal.message[0] != '\0';
}

static int update_ms(void *context) {
    const Spectator *spectator = context;
    const ReceiverState state = spectator->receiver.state;
    const bool waits =
        state == RECEIVER_DISCONNECTED || (state == RECEIVER_LIVE && !spectator->seems_paused);
    return waits ? POLL_MS : 0;
}

static void update(void *context) {
    Spectator *spectator = context;
    spectator->seems_paused = clock_now_ms() - spectator->last_packet_ms >= PAUSED_AFTER_MS;
    if (spectator->receiver.state == RECEIVER_DISCONNECTED) {
        spectator->is_seed_checked = false;
        receiver_connect(&spectator->receiver, spectator->watcher->store.root,
                         &spectator->watched.key);
    }
}

static int extra_fds(void *context, int descriptors[LIVE_EXTRA_FDS_MAX]) {
    descriptors[0] = ((const Spectator *)context)->receiver.socket;
    return 1;
}

static void readable(void *context, int descriptor) {
    (void)descriptor;
    Spectator *spectator = context;
    receiver_read(&spectator->receiver);
    spectator->last_packet_ms = clock_now_ms();
    spectator->seems_paused = false;
    if (spectator->receiver.state == RECEIVER_LIVE && !spectator->is_seed_checked) {
        const Run *run = &spectator->receiver.world->run;
        spectator->is_seed_checked = true;
        spectator->refusal = (Problem){0};
        if (!run->single_level) {
            player_may_see(spectator->watcher, run->options.seed, &spectator->refusal);
        }
    }
}

static void take_input(void *context, Input input, int64_t now_ms) {
    (void)now_ms;
    Spectator *spectator = context;
    const Action action = bindings_input_action(&spectator->watcher->settings.bindings, input);
    if (input.kind == INPUT_PRESS && action == ACTION_ZOOM) {
        spectator->zoom = zoom_after(spectator->zoom);
    }
    spectator->done =
        input.kind == INPUT_PRESS && (input.key == KEY_CODE_ESCAPE || action == ACTION_QUIT);
}

// Why there is no picture, or NULL.
static const char *reason_for_no_picture(const Spectator *spectator) {
    switch (spectator->receiver.state) {
    case RECEIVER_LIVE:
        return is_refused(spectator) ? spectator->refusal.message : NULL;
    case RECEIVER_INCOMPATIBLE:
        return "This game runs on another release, so it cannot be shown.";
    default:
        return "Waiting for their next run.";
    }
}

static const char *state_of_play(const Spectator *spectator) {
    const Status status = spectator->receiver.world->run.status;
    if (status != STATUS_PLAYING) {
        return status == STATUS_WON ? ", who has won" : ", who has died";
    }
    return spectator->seems_paused ? ", who has paused" : "";
}

static void draw(void *context, Canvas *canvas) {
    const Spectator *spectator = context;
    const Player *watcher = spectator->watcher;
    Appearance wanted = session_settings(watcher->session)->appearance;
    wanted.zoom = spectator->zoom;
    const Appearance appearance = appearance_within(wanted, watcher->capabilities);
    const char *notice = reason_for_no_picture(spectator);
    const Phrase footer = phrase_of("Watching %s%s   esc leave", spectator->watched.run.player,
                                    notice == NULL ? state_of_play(spectator) : "");
    if (notice == NULL) {
        SceneExtras extras = film_extras;
        extras.footer = footer.text;
        scene_draw(spectator->receiver.scene,
                   viewpoint_of(spectator->receiver.world, spectator->receiver.hero_index),
                   &appearance, &extras, canvas);
    } else {
        const int columns = int_min(text_columns_of(notice), canvas->columns);
        const int rows = text_wrapped_rows(notice, columns);
        canvas_clear(canvas);
        text_draw_wrapped(canvas, area_centred(canvas_area(canvas), columns, rows), notice,
                          palette_ink(&appearance, INK_TEXT));
        text_draw(canvas, (Point){1, canvas->rows - 1}, footer.text,
                  palette_ink(&appearance, INK_FAINT));
    }
    canvas_finish(canvas, &appearance);
}

static bool is_done(void *context) {
    return ((const Spectator *)context)->done;
}

static void close_spectator(void *context) {
    Spectator *spectator = context;
    receiver_free(&spectator->receiver);
    free(spectator);
}

Overlay spectator_open(const Player *watcher, const Connection *watched) {
    Spectator *spectator = memory_reserve(sizeof *spectator);
    *spectator = (Spectator){.watcher = watcher,
                             .watched = *watched,
                             .receiver = receiver_create(),
                             .zoom = session_settings(watcher->session)->appearance.zoom};
    update(spectator);
    const LiveClient client = {.context = spectator,
                               .update_ms = update_ms,
                               .update = update,
                               .input = take_input,
                               .draw = draw,
                               .is_done = is_done,
                               .extra_fds = extra_fds,
                               .readable = readable};
    return (Overlay){client, close_spectator};
}
