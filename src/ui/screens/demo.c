// The built-in player on a fresh dungeon, until its run ends or a key is pressed.
#include "ui/playback.h"
#include "ui/screens.h"
#include "underheel/bot/bot.h"
#include "underheel/game/run.h"

enum {
    REACTION_TICKS = 3,
    LINGER_TICKS = 3 * TICKS_PER_SECOND,
};

typedef struct {
    Playback playback;
    Bot *bot;
    int ticks_after_end;
} Demo;

static void open(Screen *screen) {
    const Ui *ui = screen->ui;
    const RunOptions options = {
        .seed = run_setup_fresh_seed(controller_setup(ui->controller), &ui->backend),
        .depth = 1,
        .hero = ui->choice.hero};
    Demo *demo = screen->state;
    *demo = (Demo){.playback = playback_create(SOLO_HERO_INDEX), .bot = bot_create(REACTION_TICKS)};
    run_start(demo->playback.world, &options, NULL);
    scene_reset(demo->playback.scene, demo->playback.viewpoint);
}

static void close(Screen *screen) {
    Demo *demo = screen->state;
    playback_free(&demo->playback);
    bot_free(demo->bot);
}

static void input(Screen *screen, Keystroke stroke) {
    if (stroke.press == PRESS_FRESH) {
        screen_close(screen->ui);
    }
}

static void draw(Screen *screen, Canvas *canvas) {
    const Demo *demo = screen->state;
    const SceneExtras extras = {.footer = "Demo   esc back"};
    ui_draw_scene(screen->ui, demo->playback.scene, demo->playback.viewpoint, extras, canvas);
}

static int update_ms(const Screen *screen) {
    (void)screen;
    return TICK_MS;
}

static void update(Screen *screen) {
    Demo *demo = screen->state;
    const Playback *playback = &demo->playback;
    if (playback->world->run.status == STATUS_PLAYING) {
        const Command command = bot_command(demo->bot, playback->viewpoint);
        Events events;
        run_step(playback->world, commands_for(SOLO_HERO_INDEX, command), &events);
        scene_observe(playback->scene, playback->viewpoint, &events);
    } else if (++demo->ticks_after_end == LINGER_TICKS) {
        screen_close(screen->ui);
    }
}

const ScreenType screen_demo = {.state_size = sizeof(Demo),
                                .open = open,
                                .close = close,
                                .input = input,
                                .draw = draw,
                                .update_ms = update_ms,
                                .update = update,
                                .fills_canvas = true};
