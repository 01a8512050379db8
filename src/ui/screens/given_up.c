// The report on a run that was given up.
#include "ui/ending.h"
#include "ui/run_flow.h"
#include "ui/screens.h"
#include "underheel/progress/run_words.h"

static void input(Screen *screen, Keystroke stroke) {
    ending_input(screen, screen->state, stroke, run_flow_retry);
}

static void draw(Screen *screen, Canvas *canvas) {
    const World *world = controller_world(screen->ui->controller);
    const Phrase headline = phrase_of("Stopped %s.", run_words_place(world).text);
    const Ending ending = {.title = "Given up",
                           .headline = headline.text,
                           .ink = INK_TEXT,
                           .story = "Its replay is kept, and so is all that it earned."};
    EndingKeys *keys = screen->state;
    ending_suggest_report(screen, keys, true);
    if (keys->shows_report) {
        ending_draw_report(screen, &ending, ART_GRAVE, canvas);
    } else {
        ending_draw_under_art(screen, &ending, ART_GRAVE, canvas);
    }
}

const ScreenType screen_given_up = {.state_size = sizeof(EndingKeys), .input = input, .draw = draw};
