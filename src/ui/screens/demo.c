// The built-in player on a fresh dungeon, until its run ends or a key is pressed.
#include "ui/session_state.h"
#include "underheel/game/run.h"

enum {
    REACTION_TICKS = 3,
    LINGER_UPDATES = 3 * TICKS_PER_SECOND,
};

static void open(Session *session) {
    Show *show = &session->show;
    const RunOptions options = {
        .seed = run_fresh_seed(session), .depth = 1, .hero = session->chosen_hero};
    show_open(show);
    run_start(show->world, &options, NULL);
    scene_reset(show->scene, viewpoint_of(show->world, 0));
    show->bot = bot_create(REACTION_TICKS);
}

static void leave(Session *session) {
    show_close(&session->show);
    screen_close(session);
}

static void input(Session *session, Keystroke stroke) {
    if (stroke.press == PRESS_FRESH) {
        leave(session);
    }
}

static void draw(Session *session, Canvas *canvas) {
    const SceneExtras extras = {.footer = "Demo   esc back"};
    session_draw_scene(session, session->show.scene, viewpoint_of(session->show.world, 0), extras,
                       canvas);
}

static int update_ms(const Session *session) {
    (void)session;
    return TICK_MS;
}

static void update(Session *session) {
    Show *show = &session->show;
    if (show->world->run.status == STATUS_PLAYING) {
        show_step(show, bot_command(show->bot, viewpoint_of(show->world, 0)));
    } else if (++show->updates == LINGER_UPDATES) {
        leave(session);
    }
}

const Screen screen_demo = {.open = open,
                            .input = input,
                            .draw = draw,
                            .update_ms = update_ms,
                            .update = update,
                            .fills_canvas = true};
