// The menu over a paused run.
#include "ui/menu.h"
#include "ui/session_state.h"
#include "underheel/base/array.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/layout.h"

static void resume(Session *session) {
    screen_switch(session, SCREEN_PLAY);
}

static bool is_stored(const Session *session) {
    return run_ranking(session) != RANKING_NONE;
}

// A level is short, and restarts at once as it does by its key.
static void restart(Session *session) {
    static const Question questions[] = {
        [RANKING_RANKED] = {.title = "Restart?",
                            .consequence =
                                "This run is given up, and its score is ranked as it stands.",
                            .verb = "Restart"},
        [RANKING_DAILY] =
            {.title = "Restart the daily?",
             .consequence =
                 "Your one try ends with the score that it has. The new run is unranked practice.",
             .verb = "Restart"},
        [RANKING_UNRANKED] = {.title = "Restart?",
                              .consequence = "The new run replaces this one, which is unranked.",
                              .verb = "Restart"},
    };
    if (is_stored(session) && !session->world->run.single_level) {
        confirm_open(session, &questions[run_ranking(session)], run_retry);
    } else {
        run_retry(session);
    }
}

static void give_up(Session *session) {
    Question question = {.title = "Give up?", .verb = "Give up"};
    const char *consequence =
        giving_up_consequence(run_ranking(session), session->world->run.single_level);
    text_copy_printable(question.consequence, sizeof question.consequence, text_of(consequence));
    confirm_open(session, &question, run_give_up);
}

static const MenuItem items[] = {
    {.label = "Resume", .choose = resume},
    {.label = "Help", .opens = SCREEN_HELP},
    {.label = "Bestiary", .opens = SCREEN_BESTIARY},
    {.label = "Items", .opens = SCREEN_ITEMS},
    {.label = "Message log", .opens = SCREEN_LOG},
    {.label = "Settings", .opens = SCREEN_SETTINGS},
    {.label = "Restart", .choose = restart},
    {.label = "Give up", .choose = give_up, .is_offered = is_stored},
    {.label = "Title", .choose = run_leave},
    {.label = "Quit", .choose = menu_quit},
};

static int quit_row(const Session *session) {
    return menu_of(session, items, COUNT_OF(items)).count - 1;
}

void pause_menu_offer_quit(Session *session) {
    screen_open(session, SCREEN_PAUSE_MENU);
    screen_in_front(session)->selected = quit_row(session);
}

static void input(Session *session, Keystroke stroke) {
    int *selected = &screen_in_front(session)->selected;
    const bool on_quit = *selected == quit_row(session);
    if (stroke.action == ACTION_QUIT && on_quit) {
        menu_quit(session);
    } else if (stroke.action == ACTION_QUIT) {
        *selected = quit_row(session);
    } else if (menu_key(stroke) == MENU_BACK) {
        screen_close(session);
    } else if (!on_quit || stroke.key == KEY_CODE_ENTER || menu_key(stroke) != MENU_CHOOSE) {
        // A slip onto the quit key, and then a jump, must not end the game.
        const Menu menu = menu_of(session, items, COUNT_OF(items));
        menu_input(session, &menu, stroke);
    }
}

static void draw(Session *session, Canvas *canvas) {
    const Menu menu = menu_of(session, items, COUNT_OF(items));
    const Layout layout = layout_plan(canvas_area(canvas), &session->world->grid);
    const Area above_keys = {layout.map_bounds.left, layout.status.top, layout.map_bounds.columns,
                             layout.footer.rows > 0 ? layout.footer.top - layout.status.top
                                                    : canvas->rows};
    const Area frame =
        area_centred(above_keys, MENU_COLUMNS + PANEL_FRAME_COLUMNS, menu.count + PANEL_FRAME_ROWS);
    menu_draw(session, &menu, canvas,
              text_draw_panel(canvas, frame, "Paused", &session->appearance));
    menu_draw_hints(session, canvas, above_keys, "up/down move   enter choose   esc back");
}

const Screen screen_pause_menu = {.input = input, .draw = draw, .is_overlay = true};
