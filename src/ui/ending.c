#include "ui/ending.h"

#include <inttypes.h>

#include "ui/menu.h"
#include "ui/session_state.h"
#include "underheel/base/array.h"
#include "underheel/base/duration.h"
#include "underheel/base/phrase.h"
#include "underheel/view/canvas_text.h"

enum { LULL_MS = 300 };

static bool is_mashed(Session *session, Keystroke stroke) {
    const Keyboard *keyboard = &session->keyboard;
    if (keyboard->scripted || keyboard->gap_ms >= LULL_MS) {
        session->still_mashing = false;
    }
    return action_moves_hero(stroke.action) &&
           (session->still_mashing || stroke.press == PRESS_REPEATED);
}

void ending_input(Session *session, Keystroke stroke, void (*on_enter)(Session *session)) {
    if (is_mashed(session, stroke)) {
        return;
    }
    if (stroke.key == KEY_CODE_ENTER) {
        on_enter(session);
    } else if (stroke.action == ACTION_RETRY) {
        run_retry(session);
    } else if (stroke.action == ACTION_QUIT) {
        menu_quit(session);
    } else if (menu_key(stroke) == MENU_BACK) {
        run_leave(session);
        if (session->series.levels.count > 0 && !session->series.is_tutorial) {
            screen_open(session, SCREEN_LEVELS);
        }
    }
}

static Phrase statistics_of(const Session *session) {
    const Run *run = &session->world->run;
    const Backend *backend = &session->backend;
    const bool hides_seed =
        backend->run_hides_seed != NULL && backend->run_hides_seed(backend->context);
    const Phrase seed = hides_seed ? phrase_of("secret") : phrase_of("%" PRIu64, run->options.seed);
    return phrase_of("Score %" PRId64 "   Time %s   Coins %d   Strikes %d   Best chain %d\n"
                     "Seed %s%s, as the %s   %s",
                     run->score, duration_exactly(run->tick).text, run->coins, run->strikes,
                     run->best_chain, seed.text, session->plan.daily ? " (daily)" : "",
                     hero_types[run->options.hero].name, session->rank_text);
}

// Returns the rows that it takes.
static int put_paragraphs(const Session *session, const Ending *ending, Canvas *canvas, Area area) {
    const Phrase statistics = statistics_of(session);
    const bool warns = session->notice[0] != '\0';
    const struct {
        const char *text;
        Pen pen;
    } paragraphs[] = {
        {ending->headline, pen_styled(palette_ink(&session->appearance, ending->ink), STYLE_BOLD)},
        {warns ? session->notice : ending->story,
         palette_ink(&session->appearance, warns ? INK_WARNING : INK_TEXT)},
        {statistics.text, palette_ink(&session->appearance, INK_KEY)},
    };
    int rows = 0;
    for (int i = 0; i < COUNT_OF(paragraphs); i++) {
        const Area rest = {area.left, area.top + rows, area.columns, area.rows - rows};
        rows += text_draw_wrapped(canvas, rest, paragraphs[i].text, paragraphs[i].pen);
    }
    return rows;
}

int ending_rows(const Session *session, const Ending *ending, const Canvas *canvas) {
    const Area inside = {.columns = int_min(canvas->columns, SCREEN_COLUMNS) - PANEL_FRAME_COLUMNS};
    const int rows = put_paragraphs(session, ending, &(Canvas){0}, inside);
    return int_min(rows + PANEL_FRAME_ROWS + HINT_ROWS, canvas->rows);
}

void ending_draw(const Session *session, const Ending *ending, Canvas *canvas, int top) {
    const Area band = {0, top, canvas->columns, ending_rows(session, ending, canvas) - HINT_ROWS};
    const Area frame = area_centred(band, SCREEN_COLUMNS, band.rows);
    canvas_fill(canvas, band, (Glyph){.character = ' '});
    put_paragraphs(session, ending, canvas,
                   text_draw_panel(canvas, frame, ending->title, &session->appearance));

    const char *retry = session->main_keys[ACTION_RETRY].text;
    const Phrase first = ending->enter_does != NULL
                             ? phrase_of("enter %s   %s retry", ending->enter_does, retry)
                             : phrase_of("%s/enter retry", retry);
    const Phrase hints =
        phrase_of("%s   esc menu   %s quit", first.text, session->main_keys[ACTION_QUIT].text);
    menu_draw_hints(session, canvas, band, hints.text);
}

void ending_draw_under_art(const Session *session, const Ending *ending, Art art, Canvas *canvas) {
    const int rows = ending_rows(session, ending, canvas);
    const Point size = art_size(art);
    const bool fits = size.x <= canvas->columns && size.y + 1 + rows <= canvas->rows;
    const int art_rows = fits ? size.y + 1 : 0;
    const Area whole = area_centred(canvas_area(canvas), canvas->columns, art_rows + rows);
    if (fits) {
        art_draw(canvas, whole, art, &session->appearance);
    }
    ending_draw(session, ending, canvas, whole.top + art_rows);
}
