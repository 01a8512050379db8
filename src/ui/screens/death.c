// A lost run: the last moment, the last five seconds a few times over, and then the grave.
#include "ui/ending.h"
#include "ui/session_state.h"

enum {
    STILL_UPDATES = TICKS_PER_SECOND,
    REPLAY_COUNT = 3,
    TALLEST_REPLAY_ROWS = 38,
};

static int replay_ticks(const Session *session) {
    return int_min(session->recent.tick_count, REWIND_TICKS);
}

// A loop is the last moment held still, and then the replay that leads up to it.
static int loop_updates(const Session *session) {
    return STILL_UPDATES + replay_ticks(session);
}

static bool is_over(const Session *session) {
    return session->show.updates >= REPLAY_COUNT * loop_updates(session) + STILL_UPDATES;
}

static int update_ms(const Session *session) {
    return is_over(session) ? 0 : TICK_MS;
}

static void update(Session *session) {
    Show *show = &session->show;
    const Timeline *recent = &session->recent;
    const int ticks_ago = loop_updates(session) - show->updates++ % loop_updates(session);
    if (ticks_ago == replay_ticks(session)) {
        show_open(show);
        timeline_seek(recent, recent->tick_count - ticks_ago, show->world);
        scene_reset(show->scene, viewpoint_of(show->world, 0));
    }
    if (ticks_ago <= replay_ticks(session)) {
        Events events;
        timeline_step(recent, recent->tick_count - ticks_ago, show->world, &events);
        scene_observe(show->scene, viewpoint_of(show->world, 0), &events);
    }
}

static void input(Session *session, Keystroke stroke) {
    enum { SHOCK_UPDATES = TICKS_PER_SECOND / 2 };
    const bool in_shock = session->show.updates < SHOCK_UPDATES && !session->keyboard.scripted;
    if (!in_shock || !action_moves_hero(stroke.action)) {
        ending_input(session, stroke, run_retry);
    }
}

static void describe(const World *world, Buffer *text) {
    const Cause cause = world->run.cause;
    static const char *const deaths[HARM_KIND_COUNT] = {
        [HARM_NONE] = "Out of hearts",       [HARM_MONSTER] = "Killed by the ",
        [HARM_MISSILE] = "Shot by the ",     [HARM_DART] = "Shot by a dart",
        [HARM_SPIKES] = "Impaled on spikes", [HARM_FALL] = "Killed by a fall",
        [HARM_BLAST] = "Caught in a blast",  [HARM_PORTCULLIS] = "Crushed by a portcullis",
    };
    const bool by_monster = cause.harm == HARM_MONSTER || cause.harm == HARM_MISSILE;
    buffer_format(text, "%s%s", deaths[cause.harm], by_monster ? cause_name(cause) : "");
    if (!world->run.single_level) {
        buffer_format(text, " on floor %d, in the %s", world->floor.id.depth,
                      zone_types[floor_plan(world->floor.id)->zone].title);
    }
    buffer_add_string(text, ".");
}

static void draw_replay(Session *session, Canvas *canvas, int rows) {
    const Show *show = &session->show;
    const bool replays = show->world != NULL;
    // The scene takes the top rows, and leaves its footer to be covered.
    Canvas top = *canvas;
    top.rows = int_clamp(rows + 1, 1, canvas->rows);
    const SceneExtras extras = {.footer = "",
                                .notice = replays ? "Replay: the last five seconds." : ""};
    session_draw_scene(session, replays ? show->scene : session->scene,
                       viewpoint_of(replays ? show->world : session->world, 0), extras, &top);
    canvas->cursor = top.cursor;
}

static void draw(Session *session, Canvas *canvas) {
    const World *world = session->world;
    Buffer headline = {0};
    describe(world, &headline);
    const Ending ending = {.title = "You died",
                           .headline = headline.bytes,
                           .ink = INK_DANGER,
                           .story = cause_tip(world->run.cause, world->grid.view)};
    if (is_over(session)) {
        ending_draw_under_art(session, &ending, ART_GRAVE, canvas);
    } else {
        // On a tall screen the replay and the statistics keep together.
        const Area band = area_centred(canvas_area(canvas), canvas->columns, TALLEST_REPLAY_ROWS);
        Canvas middle = {.columns = band.columns,
                         .rows = band.rows,
                         .glyphs = canvas_at(canvas, (Point){0, band.top}),
                         .clusters = canvas->clusters};
        const int top = middle.rows - ending_rows(session, &ending, &middle);
        draw_replay(session, &middle, top);
        ending_draw(session, &ending, &middle, top);
        canvas_place_cursor(canvas, point_add(middle.cursor, (Point){0, band.top}));
    }
    buffer_free(&headline);
}

const Screen screen_death = {
    .input = input, .draw = draw, .update_ms = update_ms, .update = update};
