#include "underheel/player/replay_viewer.h"

#include "underheel/base/array.h"
#include "underheel/base/duration.h"
#include "underheel/base/memory.h"
#include "underheel/base/phrase.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/key_hints.h"
#include "underheel/view/palette.h"

enum {
    SEEK_FRAMES = 5 * TICKS_PER_SECOND,
    NORMAL_SPEED = 2,
};

static const struct {
    const char *name;
    int update_ms;
    int frames;
} speeds[] = {
    {"x1/4", 4 * TICK_MS, 1}, {"x1/2", 2 * TICK_MS, 1}, {"x1", TICK_MS, 1},   {"x2", TICK_MS, 2},
    {"x4", TICK_MS, 4},       {"x8", TICK_MS, 8},       {"x16", TICK_MS, 16},
};

struct Viewer {
    Replay replay;
    Settings settings;
    Capabilities capabilities;
    Appearance appearance;
    int frame;
    int speed;
    bool paused;
    bool done;
};

static bool is_at_end(const Viewer *viewer) {
    return viewer->frame == viewer->replay.frame_count - 1;
}

static void go_to(Viewer *viewer, int frame) {
    viewer->frame = int_clamp(frame, 0, viewer->replay.frame_count - 1);
}

static int update_ms(void *context) {
    const Viewer *viewer = context;
    return viewer->paused || is_at_end(viewer) ? 0 : speeds[viewer->speed].update_ms;
}

static void update(void *context) {
    Viewer *viewer = context;
    go_to(viewer, viewer->frame + speeds[viewer->speed].frames);
}

static void seek(Viewer *viewer, Direction way) {
    const Point unit = direction_offset(way, 1);
    // Going back allows a second, or a playing replay could never pass the start of its floor.
    const int from = viewer->frame - (way == DIRECTION_UP ? TICKS_PER_SECOND : 0);
    go_to(viewer, unit.x != 0 ? viewer->frame + unit.x * SEEK_FRAMES
                              : replay_floor_beyond(&viewer->replay, from, unit.y));
}

// Arrows, Escape and space do what the hints say, however they are bound.
static bool is_seek_key(Key key, Action action, Direction *way) {
    return key_arrow_direction(key, way) ||
           (key != KEY_CODE_ESCAPE && key != ' ' && action_direction(action, way));
}

static void take_input(void *context, Input input, int64_t now_ms) {
    (void)now_ms;
    Viewer *viewer = context;
    const Key key = key_shortcut(input);
    const Action action = bindings_input_action(&viewer->settings.bindings, input);
    Direction way;
    if (input.kind == INPUT_RELEASE) {
        return;
    }
    if (key == '.' || key == ',') {
        viewer->paused = true;
        go_to(viewer, viewer->frame + (key == '.' ? 1 : -1));
    } else if (key == '+' || key == '=' || key == '-') {
        viewer->speed = int_clamp(viewer->speed + (key == '-' ? -1 : 1), 0, COUNT_OF(speeds) - 1);
    } else if (key == KEY_CODE_HOME || key == KEY_CODE_END) {
        go_to(viewer, key == KEY_CODE_HOME ? 0 : viewer->replay.frame_count);
    } else if (is_seek_key(key, action, &way)) {
        seek(viewer, way);
    } else if (key == KEY_CODE_ESCAPE || action == ACTION_QUIT) {
        viewer->done = true;
    } else if (action == ACTION_ZOOM && key != ' ') {
        viewer->settings.appearance.zoom = zoom_after(viewer->settings.appearance.zoom);
        viewer->appearance = appearance_within(viewer->settings.appearance, viewer->capabilities);
    } else if (key == ' ' || action == ACTION_PAUSE) {
        viewer->paused = !viewer->paused && !is_at_end(viewer);
        go_to(viewer, is_at_end(viewer) ? 0 : viewer->frame);
    }
}

static void draw_status(const Viewer *viewer, Canvas *canvas) {
    const int row = canvas->rows - 1;
    const char *state = viewer->paused ? "paused" : speeds[viewer->speed].name;
    const Phrase status = phrase_of(" %s/%s %s ", duration_of(viewer->frame).text,
                                    duration_of(viewer->replay.frame_count - 1).text,
                                    is_at_end(viewer) ? "end" : state);
    canvas_fill(canvas, (Area){0, row, canvas->columns, 1}, (Glyph){.character = ' '});
    const int column = text_draw(canvas, (Point){0, row}, status.text,
                                 palette_ink(&viewer->appearance, INK_SELECTED));
    const Area rest = {column + 1, row, canvas->columns - column - 1, 1};
    const Phrase hints = phrase_of("space %s  ,. step  -+ speed  arrows time/floor  esc leave",
                                   viewer->paused || is_at_end(viewer) ? "play" : "pause");
    key_hints_draw(canvas, &viewer->appearance, rest, hints.text, 1);
}

static void draw(void *context, Canvas *canvas) {
    const Viewer *viewer = context;
    replay_draw(&viewer->replay, viewer->frame, &viewer->appearance, canvas);
    draw_status(viewer, canvas);
    canvas_finish(canvas, &viewer->appearance);
}

static bool is_done(void *context) {
    return ((const Viewer *)context)->done;
}

static void set_capabilities(void *context, Capabilities capabilities) {
    Viewer *viewer = context;
    viewer->capabilities = capabilities;
    viewer->appearance = appearance_within(viewer->settings.appearance, capabilities);
}

LiveClient viewer_open(Replay replay, const Settings *settings) {
    Viewer *viewer = memory_reserve(sizeof *viewer);
    *viewer = (Viewer){.replay = replay, .settings = *settings, .speed = NORMAL_SPEED};
    return (LiveClient){.context = viewer,
                        .update_ms = update_ms,
                        .update = update,
                        .input = take_input,
                        .draw = draw,
                        .is_done = is_done,
                        .set_capabilities = set_capabilities};
}

void viewer_free(void *viewer) {
    replay_close(&((Viewer *)viewer)->replay);
    free(viewer);
}
