// The menu over a paused run.
#include "ui/menu.h"
#include "ui/run_flow.h"
#include "ui/screens.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/layout.h"

static void resume(Ui *ui) {
    screen_switch(ui, &screen_play);
}

static bool is_stored(const Screen *screen) {
    return controller_ranking(screen->ui->controller) != RANKING_NONE;
}

static bool is_alone(const Screen *screen) {
    return !controller_is_shared(screen->ui->controller);
}

static bool has_own_rules(const Screen *screen) {
    const Viewpoint viewpoint = controller_viewpoint(screen->ui->controller);
    const RunOptions *options = &viewpoint.world->run.options;
    return options->mode != MODE_DUNGEON || options->difficulty > 0 ||
           hero_types[viewpoint.hero->kind].rule != NULL;
}

// A level is short, and restarts at once as it does by its key.
static void restart(Ui *ui) {
    static const Question questions[] = {
        [RANKING_RANKED] = {.title = "Restart?",
                            .consequence =
                                "This run is given up, and its score is ranked as it stands.",
                            .verb = "Restart"},
        [RANKING_DAILY] =
            {.title = "Restart, and end your try?",
             .consequence =
                 "Your one try ends with the score that it has. The new run is unranked practice.",
             .verb = "Restart"},
        [RANKING_UNRANKED] = {.title = "Restart?",
                              .consequence = "The new run replaces this one, which is unranked.",
                              .verb = "Restart"},
    };
    static const Question in_pack = {
        .title = "Restart the pack?",
        .consequence = "The new run replaces this one, and the levels that you have cleared.",
        .verb = "Restart"};
    const RunRanking ranking = controller_ranking(ui->controller);
    if (ranking == RANKING_NONE || controller_retries_at_once(ui->controller)) {
        run_flow_retry(ui);
    } else {
        confirm_open(
            ui, world_is_in_pack(controller_world(ui->controller)) ? &in_pack : &questions[ranking],
            run_flow_retry);
    }
}

void pause_menu_retry(Ui *ui) {
    Controller *controller = ui->controller;
    if (controller_retries_at_once(controller)) {
        run_flow_retry(ui);
    } else if (world_is_in_pack(controller_world(controller)) &&
               !controller_is_shared(controller)) {
        controller_set_awaits_key(controller, true);
        controller_interrupt(controller);
        restart(ui);
    }
}

static void give_up(Ui *ui) {
    Question question = {.title = "Give up?", .verb = "Give up"};
    const char *consequence = giving_up_consequence(
        controller_ranking(ui->controller), controller_world(ui->controller)->run.single_level,
        controller_is_shared(ui->controller));
    text_copy_printable(question.consequence, sizeof question.consequence, text_of(consequence));
    confirm_open(ui, &question, run_flow_give_up);
}

static const MenuItem items[] = {
    {.label = "Resume", .choose = resume},
    {.label = "Help", .opens = &screen_help},
    {.label = "This run", .opens = &screen_run_rules, .is_offered = has_own_rules},
    {.label = "Bestiary", .opens = &screen_bestiary},
    {.label = "Items", .opens = &screen_items},
    {.label = "Message log", .opens = &screen_log},
    {.label = "Settings", .opens = &screen_settings},
    {.label = "Restart", .choose = restart, .is_offered = is_alone},
    {.label = "Give up", .choose = give_up, .is_offered = is_stored},
    {.label = "Title", .choose = run_flow_leave},
    {.label = "Quit", .choose = ui_quit},
};

static int quit_row(const Screen *screen) {
    return menu_of(screen, items, COUNT_OF(items)).count - 1;
}

void pause_menu_offer_quit(Ui *ui) {
    Screen *screen = screen_open(ui, &screen_pause_menu);
    screen->selected = quit_row(screen);
}

static void input(Screen *screen, Keystroke stroke) {
    int *selected = &screen->selected;
    const bool on_quit = *selected == quit_row(screen);
    if (stroke.action == ACTION_QUIT && on_quit) {
        ui_quit(screen->ui);
    } else if (stroke.action == ACTION_QUIT) {
        *selected = quit_row(screen);
    } else if (menu_key(stroke) == MENU_BACK) {
        screen_close(screen->ui);
    } else if (!on_quit || stroke.key == KEY_CODE_ENTER || menu_key(stroke) != MENU_CHOOSE) {
        // A slip onto the quit key, and then a jump, must not end the game.
        const Menu menu = menu_of(screen, items, COUNT_OF(items));
        menu_input(screen, &menu, stroke);
    }
}

static void draw(Screen *screen, Canvas *canvas) {
    const Menu menu = menu_of(screen, items, COUNT_OF(items));
    const Layout layout =
        layout_plan(canvas_area(canvas), &controller_world(screen->ui->controller)->grid,
                    screen_appearance(screen));
    const Area above_keys = {layout.map_bounds.left, layout.status.top, layout.map_bounds.columns,
                             layout.footer.rows > 0 ? layout.footer.top - layout.status.top
                                                    : canvas->rows};
    const Area frame =
        area_centred(above_keys, MENU_COLUMNS + PANEL_FRAME_COLUMNS, menu.count + PANEL_FRAME_ROWS);
    menu_draw(screen, &menu, canvas,
              text_draw_panel(canvas, frame, "Paused", screen_appearance(screen)));
    menu_draw_hints(screen, canvas, above_keys, "up/down move   enter choose   esc back");
}

const ScreenType screen_pause_menu = {.input = input, .draw = draw, .is_overlay = true};
