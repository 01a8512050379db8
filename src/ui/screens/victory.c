// A won run, level or tutorial.
#include "ui/ending.h"
#include "ui/report.h"
#include "ui/run_flow.h"
#include "ui/screens.h"

static int opened_difficulty(const Ui *ui) {
    return earnings_opened_difficulty(controller_earnings(ui->controller),
                                      controller_viewpoint(ui->controller));
}

static void go_on(Ui *ui) {
    LevelSeries series = controller_setup(ui->controller)->series;
    if (series.is_tutorial) {
        run_flow_start_dungeon(ui);
    } else if (opened_difficulty(ui) > 0) {
        ui->choice.hero = controller_viewpoint(ui->controller).hero->kind;
        ui->choice.difficulty = opened_difficulty(ui);
        run_flow_start_dungeon(ui);
    } else if (level_series_has_next(series)) {
        series.index++;
        run_flow_start_series(ui, series);
    } else {
        run_flow_retry(ui);
    }
}

static void input(Screen *screen, Keystroke stroke) {
    ending_input(screen, screen->state, stroke, go_on);
}

static Ending ending_of(const Screen *screen) {
    const World *world = controller_world(screen->ui->controller);
    const LevelSeries series = controller_setup(screen->ui->controller)->series;
    if (series.is_tutorial) {
        return (Ending){.title = "Tutorial complete",
                        .headline = "You know all that the monsters do not.",
                        .story = "Sixteen floors lie below. You have three hearts and one life.",
                        .enter_does = "descend"};
    }
    if (world->run.single_level) {
        const bool flawless = world->run.cause.harm == HARM_NONE;
        const char *untitled =
            world->floor.info.has_exit ? "You found the way out." : "The goal is met.";
        const Pack *pack = controller_setup(screen->ui->controller)->plan.pack;
        const char *name =
            pack != NULL && world_is_in_pack(world) ? pack_name(pack) : world->floor.info.name;
        return (Ending){.title = world_is_in_pack(world) ? "Pack complete" : "Level complete",
                        .headline = name[0] != '\0' ? name : untitled,
                        .story = flawless ? "You won without a scratch." : "You won.",
                        .enter_does = level_series_has_next(series) ? "next level" : NULL};
    }
    if (world->run.options.mode == MODE_HUNT) {
        return (Ending){.title = "Time is up",
                        .headline = "You lasted the hunt.",
                        .story = "Each heart that you kept has been added to your score."};
    }
    if (world_has_secret_ending(world)) {
        return (Ending){
            .title = "You looked back",
            .headline = "Behind you, all the way, was someone with your face.",
            .story = "Four echoes climb the last stair with you. Below, for the first time, every "
                     "monster stops, turns round, and sees what has been following it. You hold "
                     "the door, and they come up blinking into the daylight.\n"
                     "Nobody is left down there to hunt."};
    }
    return (Ending){
        .title = "You won",
        .headline = "The One Who Turns has turned for the last time.",
        .story = "Behind its lair a stair climbs through all the floors that you came down by. "
                 "Their monsters are still walking their rounds, and not one sees you pass. "
                 "At the top there is a door, and under the door, daylight.\n"
                 "You do not look back. In four lairs, something wishes that you had."};
}

static void draw(Screen *screen, Canvas *canvas) {
    Ending ending = ending_of(screen);
    ending.ink = INK_GOOD;
    const Controller *controller = screen->ui->controller;
    const Phrase result = race_result(controller_race(controller), controller_world(controller));
    const bool is_level = controller_world(controller)->run.single_level;
    if (is_level && result.text[0] != '\0') {
        ending.story = result.text;
    }
    ending.enter_does = opened_difficulty(screen->ui) > 0 ? "next rank" : ending.enter_does;
    EndingKeys *keys = screen->state;
    ending_suggest_report(screen, keys, !is_level && report_fits_story(screen, &ending, canvas));
    if (keys->shows_report) {
        ending_draw_report(screen, &ending, ART_VICTORY, canvas);
    } else {
        ending_draw_under_art(screen, &ending, ART_VICTORY, canvas);
    }
}

const ScreenType screen_victory = {.state_size = sizeof(EndingKeys), .input = input, .draw = draw};
