// A won run, level or tutorial.
#include "ui/ending.h"
#include "ui/session_state.h"

static void go_on(Session *session) {
    LevelSeries series = session->series;
    if (series.is_tutorial) {
        run_start_dungeon(session, false);
    } else if (level_series_has_next(session->series)) {
        series.index++;
        run_start_series(session, series);
    } else {
        run_retry(session);
    }
}

static void input(Session *session, Keystroke stroke) {
    ending_input(session, stroke, go_on);
}

static Ending ending_of(const Session *session) {
    const World *world = session->world;
    if (session->series.is_tutorial) {
        return (Ending){.title = "Tutorial complete",
                        .headline = "You know all that the monsters do not.",
                        .story = "Sixteen floors lie below. You have three hearts and one life.",
                        .enter_does = "descend"};
    }
    if (world->run.single_level) {
        const bool flawless = world->run.cause.harm == HARM_NONE;
        return (Ending){.title = "Level complete",
                        .headline = world->floor.info.name[0] != '\0' ? world->floor.info.name
                                                                      : "You found the way out.",
                        .story = flawless ? "You won without a scratch." : "You won.",
                        .enter_does = level_series_has_next(session->series) ? "next level" : NULL};
    }
    return (Ending){
        .title = "You won",
        .headline = "The One Who Turns has turned for the last time.",
        .story = "Behind its lair a stair climbs through the Foundry, the Grotto, the Crypt and "
                 "the Cellars. Their monsters are still walking their rounds, and not one sees "
                 "you pass. At the top there is a door, and under the door, daylight.\n"
                 "You do not look back."};
}

static void draw(Session *session, Canvas *canvas) {
    Ending ending = ending_of(session);
    ending.ink = INK_GOOD;
    ending_draw_under_art(session, &ending, ART_VICTORY, canvas);
}

const Screen screen_victory = {.input = input, .draw = draw};
