// Play: keys and updates go to the controller.
#include "ui/run_flow.h"
#include "ui/screens.h"
#include "underheel/progress/unlocks.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/layout.h"
#include "underheel/view/palette.h"

static void use_shortcut(Ui *ui, Keystroke stroke) {
    Controller *controller = ui->controller;
    if (stroke.action == ACTION_RETRY) {
        pause_menu_retry(ui);
    } else if (stroke.action == ACTION_HELP) {
        controller_set_awaits_key(controller, true);
        controller_interrupt(controller);
        screen_open(ui, &screen_help);
    } else if (stroke.action == ACTION_ZOOM) {
        ui_turn_zoom(ui);
    } else if (stroke.action == ACTION_QUIT) {
        controller_set_awaits_key(controller, true);
        controller_interrupt(controller);
        pause_menu_offer_quit(ui);
    } else if (stroke.action == ACTION_PAUSE || stroke.key == KEY_CODE_ESCAPE) {
        controller_interrupt(controller);
        screen_open(ui, &screen_look);
        if (controller_is_shared(controller)) {
            notices_tell(&ui->notices, "You stand aside while you pause. The others can play on.");
        }
    }
}

static void input(Screen *screen, Keystroke stroke) {
    if (action_moves_hero(stroke.action)) {
        if (controller_press(screen->ui->controller, stroke)) {
            run_flow_end(screen->ui);
        }
    } else if (stroke.press != PRESS_REPEATED) {
        use_shortcut(screen->ui, stroke);
    }
}

// In place of the key hints, where it hides neither the map nor a warning.
static void announce_feat(const Screen *screen, Feat feat, Canvas *canvas) {
    const Appearance *appearance = screen_appearance(screen);
    const Grid *grid = &controller_world(screen->ui->controller)->grid;
    const Area footer = layout_plan(canvas_area(canvas), grid, appearance).footer;
    if (footer.rows == 0) {
        return;
    }
    HeroKind hero = 0;
    const Phrase name = phrase_of(" Feat: %s ", feat_types[feat].name);
    const Phrase words =
        unlocks_feat_hero(feat, &hero)
            ? phrase_of("You have earned a new hero: the %s!", hero_types[hero].name)
            : phrase_copy(feat_types[feat].how);
    const Pen pen = palette_ink(appearance, INK_GOOD);
    canvas_fill(canvas, footer, (Glyph){.character = ' '});
    const int left = 1 + text_draw_clipped(canvas, (Point){footer.left, footer.top}, footer.columns,
                                           name.text, pen_styled(pen, STYLE_REVERSE));
    text_draw_words(canvas, (Point){left, footer.top}, footer.left + footer.columns - left,
                    words.text, pen);
}

static Phrase footer_while_steering(const Screen *screen) {
    const Controller *controller = screen->ui->controller;
    if (controller_viewpoint(controller).hero->presence == PRESENCE_AWAY) {
        return phrase_of("Joining in: a hero who steps out stays out for a moment");
    }
    return controller_is_nearly_idle(controller)
               ? phrase_of("%s keeps you in play: with no key, you are about to stand aside",
                           screen_key_name(screen, ACTION_STOP))
               : screen->ui->preferences.play_footer;
}

static Phrase footer_of(const Screen *screen) {
    const Controller *controller = screen->ui->controller;
    if (!controller_is_shared(controller)) {
        return screen->ui->preferences.play_footer;
    }
    if (!controller_awaits_key(controller)) {
        return footer_while_steering(screen);
    }
    return phrase_of("%s   %s pause   %s help",
                     controller_world(controller)->run.tick == 0
                         ? "All are here: move to begin"
                         : "You stand aside, out of harm's way: move to join in",
                     screen_key_name(screen, ACTION_PAUSE), screen_key_name(screen, ACTION_HELP));
}

static void draw(Screen *screen, Canvas *canvas) {
    const Ui *ui = screen->ui;
    const Phrase footer = footer_of(screen);
    const SceneExtras extras = {.footer = footer.text,
                                .keeps_two_hints = true,
                                .is_covered = !screen_is_in_front(ui, screen->type)};
    ui_draw_scene(ui, controller_scene(ui->controller), controller_viewpoint(ui->controller),
                  extras, canvas);
    Feat feat = 0;
    if (earnings_announced_feat(controller_earnings(ui->controller), &feat)) {
        announce_feat(screen, feat, canvas);
    }
}

static int update_ms(const Screen *screen) {
    return controller_tick_ms(screen->ui->controller);
}

static void update(Screen *screen) {
    if (controller_tick(screen->ui->controller)) {
        run_flow_end(screen->ui);
    }
}

const ScreenType screen_play = {
    .input = input, .draw = draw, .update_ms = update_ms, .update = update, .fills_canvas = true};
