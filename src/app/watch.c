#include "app/watch.h"

#include <inttypes.h>

#include "app/held_output.h"
#include "underheel/base/phrase.h"
#include "underheel/script/playtest.h"
#include "underheel/term/live_loop.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/hints.h"
#include "underheel/view/palette.h"

enum {
    FASTEST_TICKS_PER_BEAT = 64,
    // So that lines which take no time cannot keep the keys waiting.
    MOST_LINES_PER_BEAT = 1000,
    LAST_FRAME_BEATS = TICKS_PER_SECOND,
};

typedef struct {
    Playtest *playtest;
    Abilities abilities;
    int ticks_per_beat;
    int beats_after_end;
    bool paused;
    bool has_left;
} Watch;

static Session *watched_session(const Watch *watch) {
    return interpreter_session(watch->playtest->interpreter);
}

static int beat_ms(void *context) {
    const Watch *watch = context;
    if (watch->paused || watch->playtest->stage == PLAYTEST_STARVED) {
        return 0;
    }
    return TICK_MS * FULL_SPEED_PERCENT / session_settings(watched_session(watch))->speed_percent;
}

// Runs the lines before the next one that takes time.
static void read_on(Playtest *playtest) {
    for (int lines = 0; lines < MOST_LINES_PER_BEAT && playtest->stage == PLAYTEST_READY &&
                        !interpreter_is_busy(playtest->interpreter);
         lines++) {
        playtest_next_line(playtest);
    }
}

static void beat(void *context) {
    Watch *watch = context;
    for (int i = 0; i < watch->ticks_per_beat; i++) {
        interpreter_advance(watch->playtest->interpreter, 1);
        read_on(watch->playtest);
    }
    watch->beats_after_end += watch->playtest->stage == PLAYTEST_ENDED ? 1 : 0;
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
        watch->ticks_per_beat = int_min(watch->ticks_per_beat * 2, FASTEST_TICKS_PER_BEAT);
    } else if (key == '-') {
        watch->ticks_per_beat = int_max(watch->ticks_per_beat / 2, 1);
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
                                    watch->playtest->reader.line_number,
                                    interpreter_tally(watch->playtest->interpreter).failures,
                                    watch->paused ? "play" : "pause", watch->ticks_per_beat);
    canvas_fill(canvas, row, (Glyph){' ', pen});
    text_draw(canvas, (Point){1, row.top}, hints_fit(footer.text, 1, row.columns - 1).text, pen);
}

static void draw(void *context, Canvas *canvas) {
    const Watch *watch = context;
    interpreter_draw(watch->playtest->interpreter, watch->abilities, canvas);
    draw_footer(watch, canvas);
}

static bool is_done(void *context) {
    const Watch *watch = context;
    return watch->has_left || watch->playtest->stage == PLAYTEST_STOPPED ||
           watch->beats_after_end > LAST_FRAME_BEATS;
}

static void set_abilities(void *context, Abilities abilities) {
    Watch *watch = context;
    watch->abilities = abilities;
}

static int watch_input(void *context, int descriptors[LIVE_WATCHES_MAX]) {
    const Watch *watch = context;
    descriptors[0] = watch->playtest->reader.descriptor;
    return watch->playtest->stage == PLAYTEST_STARVED ? 1 : 0;
}

static void read_input(void *context, int descriptor) {
    (void)descriptor;
    const Watch *watch = context;
    playtest_read(watch->playtest);
    read_on(watch->playtest);
}

ExitStatus watch_script(const RunRequest *request, int descriptor) {
    Watch watch = {.playtest = playtest_open(request, descriptor), .ticks_per_beat = 1};
    if (watch.playtest == NULL) {
        return EXIT_STATUS_BAD_INPUT;
    }
    const LiveClient client = {.context = &watch,
                               .beat_ms = beat_ms,
                               .beat = beat,
                               .input = take_key,
                               .draw = draw,
                               .is_done = is_done,
                               .set_abilities = set_abilities,
                               .watches = watch_input,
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
