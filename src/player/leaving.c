#include "player/leaving.h"

#include "player/unsaved_runs.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/palette.h"

enum { PANEL_COLUMNS = 60, PANEL_ROWS = 10 };

static int update_ms(void *context) {
    (void)context;
    return 0;
}

static void ignore_key(void *context, Input input, int64_t now_ms) {
    (void)context;
    (void)input;
    (void)now_ms;
}

static bool is_done(void *context) {
    (void)context;
    return false;
}

static void forget(void *context) {
    (void)context;
}

static void draw(void *context, Canvas *canvas) {
    const Player *player = context;
    const Appearance appearance =
        appearance_within(session_settings(player->session)->appearance, player->capabilities);
    const Area panel = area_centred(canvas_area(canvas), PANEL_COLUMNS, PANEL_ROWS);
    canvas_clear(canvas);
    text_draw_wrapped(
        canvas, text_draw_panel(canvas, panel, "Not saved", &appearance),
        "Part of a run cannot be written, to its folder or anywhere else. Make room on the "
        "disk, or let it be written, and the game will save and leave by itself.\n\n"
        "Ctrl-C leaves now, and loses that part.",
        palette_ink(&appearance, INK_WARNING));
    canvas_finish(canvas, &appearance);
}

bool leaving_begin(Player *player) {
    player->waits_to_leave = unsaved_runs_are_at_risk(player);
    if (player->waits_to_leave) {
        const LiveClient screen = {.context = player,
                                   .update_ms = update_ms,
                                   .input = ignore_key,
                                   .draw = draw,
                                   .is_done = is_done};
        player_leave_run(player);
        player_set_overlay(player, (Overlay){screen, forget});
    }
    return !player->waits_to_leave;
}
