// The pause, with a cursor that names whatever it is on.
#include "ui/menu.h"
#include "ui/session_state.h"
#include "underheel/game/sight.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/layout.h"
#include "underheel/view/palette.h"

enum { LEAP_TILES = 5 };

static void open(Session *session) {
    session->cursor_tile = hero_tile(session_viewpoint(session).hero);
}

static void move_cursor(Session *session, Direction way, int tiles) {
    const Grid *grid = &session->world->grid;
    const Point tile = point_step(session->cursor_tile, way, tiles);
    session->cursor_tile =
        (Point){int_clamp(tile.x, 0, grid->width - 1), int_clamp(tile.y, 0, grid->height - 1)};
}

// Visits each monster in sight, then comes back to the hero. `selected` is the next to try.
static void visit_next_monster(Session *session) {
    const World *world = session->world;
    int *next = &screen_in_front(session)->selected;
    while (*next < world->monster_count) {
        const Monster *monster = &world->monsters[(*next)++];
        if (sight_shows(session_viewpoint(session), monster)) {
            session->cursor_tile = body_tile(&monster->body);
            return;
        }
    }
    *next = 0;
    session->cursor_tile = hero_tile(session_viewpoint(session).hero);
}

static void input(Session *session, Keystroke stroke) {
    const MenuKey key = menu_key(stroke);
    if (key <= MENU_DOWN) {
        move_cursor(session, (Direction)key, stroke.shift ? LEAP_TILES : 1);
    } else if (stroke.key == KEY_CODE_TAB) {
        visit_next_monster(session);
    } else if (stroke.press == PRESS_REPEATED) {
        return;
    } else if (stroke.action == ACTION_QUIT) {
        pause_menu_offer_quit(session);
    } else if (stroke.action == ACTION_HELP) {
        screen_open(session, SCREEN_HELP);
    } else if (stroke.action == ACTION_RETRY && session->world->run.single_level) {
        run_retry(session);
    } else if (key == MENU_BACK || stroke.action == ACTION_JUMP) {
        screen_close(session);
    } else if (key == MENU_CHOOSE) {
        screen_open(session, SCREEN_PAUSE_MENU);
    }
}

static void draw(Session *session, Canvas *canvas) {
    const Phrase footer =
        phrase_of("Paused   %s resume   enter menu   arrows look   tab next monster   %s quit",
                  session->main_keys[ACTION_PAUSE].text, session->main_keys[ACTION_QUIT].text);
    const SceneExtras extras = {
        .footer = footer.text, .has_cursor = true, .cursor_tile = session->cursor_tile};
    session_draw_scene(session, session->scene, session_viewpoint(session), extras, canvas);

    // A still picture is easily taken for a hung game, so the footer's first word stands out.
    const Area keys = layout_plan(canvas_area(canvas), &session->world->grid).footer;
    if (keys.rows > 0) {
        text_draw(canvas, (Point){keys.left - 1, keys.top}, " Paused ",
                  palette_ink(&session->appearance, INK_SELECTED));
    }
}

const Screen screen_look = {.open = open, .input = input, .draw = draw, .fills_canvas = true};
