// The pause, with a cursor that names whatever it is on.
#include "ui/menu.h"
#include "ui/screens.h"
#include "underheel/game/sight.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/layout.h"
#include "underheel/view/palette.h"

enum { LEAP_TILES = 5 };

typedef struct {
    Point tile;
    int next_monster; // The index from which Tab searches.
} LookCursor;

static void return_to_hero(Screen *screen) {
    LookCursor *cursor = screen->state;
    *cursor = (LookCursor){.tile = hero_tile(controller_viewpoint(screen->ui->controller).hero)};
}

static void move_cursor(Screen *screen, Direction way, int tiles) {
    LookCursor *cursor = screen->state;
    const Grid *grid = &controller_world(screen->ui->controller)->grid;
    const Point tile = point_step(cursor->tile, way, tiles);
    cursor->tile =
        (Point){int_clamp(tile.x, 0, grid->width - 1), int_clamp(tile.y, 0, grid->height - 1)};
}

// Visits each monster in sight, then comes back to the hero.
static void visit_next_monster(Screen *screen) {
    LookCursor *cursor = screen->state;
    const Viewpoint viewpoint = controller_viewpoint(screen->ui->controller);
    while (cursor->next_monster < viewpoint.world->monster_count) {
        const Monster *monster = &viewpoint.world->monsters[cursor->next_monster++];
        if (sight_shows(viewpoint, monster) && monster->mood != MOOD_DISGUISED) {
            cursor->tile = body_tile(&monster->body);
            return;
        }
    }
    return_to_hero(screen);
}

static void input(Screen *screen, Keystroke stroke) {
    const MenuKey key = menu_key(stroke);
    Direction way;
    if (menu_direction(stroke, &way)) {
        move_cursor(screen, way, stroke.shift ? LEAP_TILES : 1);
    } else if (stroke.key == KEY_CODE_TAB) {
        visit_next_monster(screen);
    } else if (stroke.press == PRESS_REPEATED) {
        return;
    } else if (stroke.action == ACTION_QUIT) {
        pause_menu_offer_quit(screen->ui);
    } else if (stroke.action == ACTION_ZOOM) {
        ui_turn_zoom(screen->ui);
    } else if (stroke.action == ACTION_HELP) {
        screen_open(screen->ui, &screen_help);
    } else if (stroke.action == ACTION_RETRY) {
        pause_menu_retry(screen->ui);
    } else if (key == MENU_BACK || stroke.action == ACTION_JUMP) {
        screen_close(screen->ui);
    } else if (key == MENU_CHOOSE) {
        screen_open(screen->ui, &screen_pause_menu);
    }
}

static void draw(Screen *screen, Canvas *canvas) {
    const LookCursor *cursor = screen->state;
    const Phrase footer =
        phrase_of("Paused   %s resume   enter menu   arrows look   tab next monster   %s quit",
                  screen_key_name(screen, ACTION_PAUSE), screen_key_name(screen, ACTION_QUIT));
    const SceneExtras extras = {
        .footer = footer.text, .has_cursor = true, .cursor_tile = cursor->tile};
    ui_draw_scene(screen->ui, controller_scene(screen->ui->controller),
                  controller_viewpoint(screen->ui->controller), extras, canvas);

    // A still picture is easily taken for a hung game, so the footer's first word stands out.
    const Area keys =
        layout_plan(canvas_area(canvas), &controller_world(screen->ui->controller)->grid,
                    screen_appearance(screen))
            .footer;
    if (keys.rows > 0) {
        text_draw(canvas, (Point){keys.left - 1, keys.top}, " Paused ",
                  palette_ink(screen_appearance(screen), INK_SELECTED));
    }
}

const ScreenType screen_look = {.state_size = sizeof(LookCursor),
                                .open = return_to_hero,
                                .input = input,
                                .draw = draw,
                                .fills_canvas = true};
