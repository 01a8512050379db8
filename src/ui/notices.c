// What the session and its backend have to say, on top of what the screens show.
#include <string.h>

#include "ui/menu.h"
#include "ui/session_state.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/palette.h"

static void keep_text(char *destination, size_t size, const char *text) {
    text_copy_printable(destination, size, text_of(text != NULL ? text : ""));
}

void session_tell(Session *session, const char *notice) {
    keep_text(session->notice, sizeof session->notice, notice);
}

void session_set_warning(Session *session, const char *warning) {
    keep_text(session->warning, sizeof session->warning, warning);
}

void session_set_rank_text(Session *session, const char *rank_text) {
    keep_text(session->rank_text, sizeof session->rank_text, rank_text);
}

void session_tell_problem(Session *session, const Problem *problem) {
    // The line has room for the file's own name, but seldom for its folders.
    Problem shown = *problem;
    problem_in_file(&shown, basename(problem->file));
    problem_describe(&shown, session->notice);
}

void session_draw_warning(Session *session, Canvas *canvas) {
    // In play the keys can best be spared, and in a menu they are needed most.
    const int row = screen_in_front(session)->id == SCREEN_PLAY ? canvas->rows - 1 : 0;
    const Area line = {.top = row, .columns = canvas->columns, .rows = 1};
    const Pen pen = pen_styled(palette_ink(&session->appearance, INK_WARNING), STYLE_REVERSE);
    canvas_fill(canvas, line, (Glyph){' ', pen});
    text_draw_centred(canvas, line, session->warning, pen);
}

static void draw_long_notice(const Session *session, Canvas *canvas) {
    const int columns = int_min(canvas->columns, SCREEN_COLUMNS);
    const int rows =
        text_wrapped_rows(session->notice, columns - PANEL_FRAME_COLUMNS) + PANEL_FRAME_ROWS;
    const Area frame = area_centred(canvas_area(canvas), columns, rows);
    text_draw_wrapped(canvas, text_draw_panel(canvas, frame, NULL, &session->appearance),
                      session->notice, palette_ink(&session->appearance, INK_WARNING));
}

static const char *tag_of(RunRanking ranking) {
    if (ranking == RANKING_DAILY) {
        return "Daily";
    }
    return ranking == RANKING_UNRANKED ? "Unranked" : NULL;
}

void session_draw_scene(Session *session, Scene *scene, Viewpoint viewpoint, SceneExtras extras,
                        Canvas *canvas) {
    enum { MARGIN_COLUMNS = 2 };
    const KeyName *keys = session->main_keys;
    extras.act_key = keys[ACTION_ACT].text;
    extras.use_key = keys[ACTION_USE].text;
    extras.tag = tag_of(run_ranking(session));

    const bool tells = extras.notice == NULL && session->notice[0] != '\0';
    const bool fits = text_columns_of(session->notice) <=
                      int_min(canvas->columns, SCREEN_COLUMNS) - MARGIN_COLUMNS;
    extras.notice = tells && fits ? session->notice : extras.notice;
    scene_draw(scene, viewpoint, &session->appearance, &extras, canvas);
    if (tells && !fits) {
        draw_long_notice(session, canvas);
    }
}
