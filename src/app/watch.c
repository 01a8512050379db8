#include "app/watch.h"

#include <inttypes.h>

#include "app/held_output.h"
#include "underheel/player/config.h"
#include "underheel/script/playtest.h"
#include "underheel/term/live_loop.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/key_hints.h"
#include "underheel/view/palette.h"

enum {
    FASTEST_TICKS_PER_UPDATE = 64,
    // So that lines which take no time cannot keep the keys waiting.
    MOST_LINES_PER_UPDATE = 1000,
    LAST_FRAME_UPDATES = TICKS_PER_SECOND,
};

typedef struct {
    Playtest *playtest;
    Capabilities capabilities;
    Appearance appearance;
    int ticks_per_update;
    int updates_after_end;
    bool paused;
    bool has_left;
} Watch;

static Session *watched_session(const Watch *watch) {
    return interpreter_session(watch->playtest->interpreter);
}

static int update_ms(void *context) {
    const Watch *watch = context;
    if (watch->paused || watch->playtest->status == PLAYTEST_NEEDS_INPUT) {
        return 0;
    }
    return TICK_MS * FULL_SPEED_PERCENT / session_settings(watched_session(watch))->speed_percent;
}

// Runs the lines before the next one that takes time.
static void read_on(Playtest *playtest) {
    for (int lines = 0; lines < MOST_LINES_PER_UPDATE && playtest->status == PLAYTEST_READY &&
                        !interpreter_is_busy(playtest->interpreter);
         lines++) {
        playtest_next_line(playtest);
    }
}

static void update(void *context) {
    Watch *watch = context;
    for (int i = 0; i < watch->ticks_per_update; i++) {
        interpreter_advance(watch->playtest->interpreter, 1);
        read_on(watch->playtest);
    }
    watch->updates_after_end += watch->playtest->status == PLAYTEST_ENDED ? 1 : 0;
}

static void take_key(void *context, Input input, int64_t now_ms) {
    (void)now_ms;
    Watch *watch = context;
    if (input.kind != INPUT_PRESS) {
        return;
    }
    const Bindings bindings = bindings_preset(LAYOUT_QWERTY);
    const Key key = key_shortcut(input);
    if (bindings_input_action(&bindings, input) == ACTION_QUIT || key == KEY_CODE_ESCAPE) {
        watch->has_left = true;
    } else if (key == ' ' || key == 'p') {
        watch->paused = !watch->paused;
    } else if (key == '+' || key == '=') {
        watch->ticks_per_update = int_min(watch->ticks_per_update * 2, FASTEST_TICKS_PER_UPDATE);
    } else if (key == '-') {
        watch->ticks_per_update = int_max(watch->ticks_per_update / 2, 1);
    } else if (bindings_input_action(&bindings, input) == ACTION_ZOOM) {
        watch->appearance.zoom = zoom_after(watch->appearance.zoom);
    } else if (key == '.') {
        watch->paused = true;
        interpreter_advance(watch->playtest->interpreter, 1);
        read_on(watch->playtest);
    }
}

static void draw_footer(const Watch *watch, Canvas *canvas) {
    const Appearance appearance = {.monochrome = true};
    const Pen pen = palette_ink(&appearance, INK_SELECTED);
    const Area row = {.top = canvas->rows - 1, .columns = canvas->columns, .rows = 1};
    const Phrase footer = phrase_of("Line %" PRId64 "   %" PRId64
                                    " failed   space %s   . step   +/- speed x%d   q quit",
                                    script_lines_read(watch->playtest->script),
                                    interpreter_summary(watch->playtest->interpreter).failures,
                                    watch->paused ? "play" : "pause", watch->ticks_per_update);
    canvas_fill(canvas, row, (Glyph){' ', pen});
    text_draw(canvas, (Point){1, row.top}, key_hints_fit(footer.text, 1, row.columns - 1).text,
              pen);
}

static void draw(void *context, Canvas *canvas) {
    const Watch *watch = context;
    interpreter_draw(watch->playtest->interpreter, watch->capabilities, watch->appearance, canvas);
    draw_footer(watch, canvas);
}

static bool is_done(void *context) {
    const Watch *watch = context;
    return watch->has_left || watch->playtest->status == PLAYTEST_STOPPED ||
           watch->updates_after_end > LAST_FRAME_UPDATES;
}

static void set_capabilities(void *context, Capabilities capabilities) {
    Watch *watch = context;
    watch->capabilities = capabilities;
}

static int watch_input(void *context, int descriptors[LIVE_EXTRA_FDS_MAX]) {
    const Watch *watch = context;
    descriptors[0] = script_descriptor(watch->playtest->script);
    return watch->playtest->status == PLAYTEST_NEEDS_INPUT ? 1 : 0;
}

static void read_input(void *context, int descriptor) {
    (void)descriptor;
    const Watch *watch = context;
    playtest_read(watch->playtest);
    read_on(watch->playtest);
}

ExitStatus watch_script(const RunRequest *request, int descriptor) {
    // The player's other settings could change how the script plays.
    Watch watch = {.playtest = playtest_open(request, descriptor),
                   .appearance = config_load_quietly().appearance,
                   .ticks_per_update = 1};
    if (watch.playtest == NULL) {
        return EXIT_STATUS_BAD_INPUT;
    }
    const LiveClient client = {.context = &watch,
                               .update_ms = update_ms,
                               .update = update,
                               .input = take_key,
                               .draw = draw,
                               .is_done = is_done,
                               .set_capabilities = set_capabilities,
                               .extra_fds = watch_input,
                               .readable = read_input};
    Problem problem;
    HeldOutput held;
    if (!held_output_begin(&held, &problem)) {
        playtest_stop(watch.playtest, &problem);
        return playtest_close(watch.playtest);
    }
    // So that the first frame is of the script's own level, if it begins with one.
    read_input(&watch, descriptor);
    const LiveEnd end = live_run(&client, &problem);
    held_output_release(&held);
    if (end == LIVE_END_NO_TERMINAL) {
        playtest_stop(watch.playtest, &problem);
    }
    return playtest_close(watch.playtest);
}
