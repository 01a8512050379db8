// A lost run: the last moment, the last five seconds over again, and then the grave or
// the report.
#include "ui/ending.h"
#include "ui/playback.h"
#include "ui/run_flow.h"
#include "ui/screens.h"
#include "underheel/progress/run_words.h"
#include "underheel/view/layout.h"
#include "underheel/view/monster_words.h"

enum {
    STILL_TICKS = TICKS_PER_SECOND,
    LEVEL_REPLAY_COUNT = 3, // A longer run has a report to get to, and plays it once.
    TALLEST_REPLAY_ROWS = 38,
};

typedef struct {
    EndingKeys keys;
    Playback replay; // With no world until it first plays.
    int shown_ticks;
} Death;

static int replay_ticks(const Screen *screen) {
    return int_min(controller_recent(screen->ui->controller)->tick_count, REWIND_TICKS);
}

// A loop is the last moment held still, and then the replay that leads up to it.
static int loop_ticks(const Screen *screen) {
    return STILL_TICKS + replay_ticks(screen);
}

static bool is_over(const Screen *screen) {
    const Death *death = screen->state;
    const bool is_level = controller_world(screen->ui->controller)->run.single_level;
    const int count = is_level ? LEVEL_REPLAY_COUNT : 1;
    return death->shown_ticks >= count * loop_ticks(screen) + STILL_TICKS;
}

static void close(Screen *screen) {
    Death *death = screen->state;
    if (death->replay.world != NULL) {
        playback_free(&death->replay);
    }
}

static int update_ms(const Screen *screen) {
    return is_over(screen) ? 0 : TICK_MS;
}

static void update(Screen *screen) {
    Death *death = screen->state;
    Playback *replay = &death->replay;
    const Timeline *recent = controller_recent(screen->ui->controller);
    const int ticks_ago = loop_ticks(screen) - death->shown_ticks++ % loop_ticks(screen);
    if (ticks_ago > replay_ticks(screen)) {
        return;
    }
    if (replay->world == NULL) {
        *replay = playback_create(controller_hero_index(screen->ui->controller));
        scene_set_member_names(replay->scene,
                               controller_setup(screen->ui->controller)->plan.member_names.text);
    }
    if (ticks_ago == replay_ticks(screen)) {
        timeline_seek(recent, recent->tick_count - ticks_ago, replay->world);
        scene_reset(replay->scene, replay->viewpoint);
    }
    Events events;
    timeline_step(recent, recent->tick_count - ticks_ago, replay->world, &events);
    scene_observe(replay->scene, replay->viewpoint, &events);
}

static void input(Screen *screen, Keystroke stroke) {
    enum { REACTION_TICKS = TICKS_PER_SECOND / 2 };
    Death *death = screen->state;
    const bool is_too_soon = death->shown_ticks < REACTION_TICKS && !stroke.is_scripted;
    if (!is_too_soon || !action_moves_hero(stroke.action)) {
        ending_input(screen, &death->keys, stroke, run_flow_retry);
    }
}

static void describe(const World *world, Buffer *text) {
    const Cause cause = world->run.cause;
    static const char *const deaths[HARM_KIND_COUNT] = {
        [HARM_NONE] = "Out of hearts",
        [HARM_MONSTER] = "Killed by the ",
        [HARM_MISSILE] = "Shot by the ",
        [HARM_DART] = "Shot by a dart",
        [HARM_BEAM] = "Burnt by the beam of the ",
        [HARM_VENT] = "Burnt by a vent",
        [HARM_LAVA] = "Burnt by lava",
        [HARM_ROCK] = "Crushed by a rock",
        [HARM_DARK] = "Swallowed by the dark",
        [HARM_SPIKES] = "Impaled on spikes",
        [HARM_FALL] = "Killed by a fall",
        [HARM_BLAST] = "Caught in a blast",
        [HARM_PORTCULLIS] = "Crushed by a portcullis",
    };

    buffer_format(text, "%s%s", deaths[cause.harm],
                  cause_blames_monster(cause) ? cause_name(cause) : "");
    if (!world->run.single_level) {
        buffer_format(text, " %s", run_words_place(world).text);
    } else if (world_is_in_pack(world)) {
        buffer_format(text, " on level %d of %d", world->run.level_number, world->run.level_count);
    }
    buffer_add_string(text, ".");
}

static Phrase explain(Controller *controller) {
    const World *world = controller_world(controller);
    const TouchKind touch = scene_last_touch(controller_scene(controller));
    const char *tip = monster_words_tip(controller_viewpoint(controller), world->run.cause, touch);
    return touch == TOUCH_PLAIN
               ? phrase_copy(tip)
               : phrase_of("%s %s", cause_report(world->run.cause, touch).text, tip);
}

static void draw_replay(Screen *screen, Canvas *canvas, int rows, Zoom zoom) {
    Controller *controller = screen->ui->controller;
    const Death *death = screen->state;
    const bool replays = death->replay.world != NULL;
    // The scene takes the top rows, and leaves its footer to be covered.
    Canvas top = *canvas;
    top.rows = int_clamp(rows + 1, 1, canvas->rows);
    const SceneExtras extras = {
        .footer = "", .zoom = zoom, .notice = replays ? "Replay: the last five seconds." : ""};
    ui_draw_scene(screen->ui, replays ? death->replay.scene : controller_scene(controller),
                  replays ? death->replay.viewpoint : controller_viewpoint(controller), extras,
                  &top);
    top.rows = canvas->rows;
    *canvas = top;
}

static void draw(Screen *screen, Canvas *canvas) {
    const World *world = controller_world(screen->ui->controller);
    Buffer headline = {0};
    describe(world, &headline);
    const Phrase story = explain(screen->ui->controller);
    const Ending ending = {
        .title = "You died", .headline = headline.bytes, .ink = INK_DANGER, .story = story.text};
    EndingKeys *keys = &((Death *)screen->state)->keys;
    ending_suggest_report(screen, keys, is_over(screen));
    if (keys->shows_report) {
        ending_draw_report(screen, &ending, ART_GRAVE, canvas);
    } else if (is_over(screen)) {
        ending_draw_under_art(screen, &ending, ART_GRAVE, canvas);
    } else {
        // On a tall screen a replay in letters and the statistics keep together.
        const Zoom zoom = layout_zoom(canvas_area(canvas), screen_appearance(screen));
        const Area band = area_centred(canvas_area(canvas), canvas->columns,
                                       zoom == ZOOM_LETTERS ? TALLEST_REPLAY_ROWS : canvas->rows);
        Canvas middle = {.columns = band.columns,
                         .rows = band.rows,
                         .glyphs = canvas_at(canvas, (Point){0, band.top}),
                         .clusters = canvas->clusters};
        const int top = middle.rows - ending_rows(screen, &ending, &middle);
        draw_replay(screen, &middle, top, zoom);
        ending_draw(screen, &ending, &middle, top);
        canvas->picture = middle.picture;
        canvas->picture_scroll = middle.picture_scroll;
        canvas_place_cursor(canvas, point_add(middle.cursor, (Point){0, band.top}));
    }
    buffer_free(&headline);
}

const ScreenType screen_death = {.state_size = sizeof(Death),
                                 .close = close,
                                 .input = input,
                                 .draw = draw,
                                 .update_ms = update_ms,
                                 .update = update};
