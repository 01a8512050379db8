#include "ui/ending.h"

#include "ui/menu.h"
#include "ui/report.h"
#include "ui/run_flow.h"
#include "ui/run_summary.h"
#include "ui/screens.h"
#include "underheel/base/array.h"
#include "underheel/base/phrase.h"
#include "underheel/view/canvas_text.h"

enum { PAUSE_MS = 300, MOST_REPORT_ROWS = 1000 };

static bool is_still_steering(EndingKeys *keys, Keystroke stroke) {
    keys->has_paused |= stroke.is_scripted || stroke.gap_ms >= PAUSE_MS;
    return action_moves_hero(stroke.action) &&
           (!keys->has_paused || stroke.press == PRESS_REPEATED);
}

static bool has_report(const Screen *screen) {
    return !controller_world(screen->ui->controller)->run.single_level;
}

void ending_suggest_report(const Screen *screen, EndingKeys *keys, bool shows_report) {
    keys->shows_report = keys->has_turned ? keys->shows_report : shows_report && has_report(screen);
}

void ending_input(Screen *screen, EndingKeys *keys, Keystroke stroke, void (*on_enter)(Ui *ui)) {
    Ui *ui = screen->ui;
    if (is_still_steering(keys, stroke)) {
        return;
    }
    if (stroke.key == KEY_CODE_ENTER) {
        on_enter(ui);
    } else if (stroke.action == ACTION_RETRY) {
        run_flow_retry(ui);
    } else if (stroke.action == ACTION_QUIT) {
        ui_quit(ui);
    } else if (menu_key(stroke) == MENU_BACK) {
        run_flow_leave(ui);
        if (controller_setup(ui->controller)->plan.is_challenge) {
            screen_open(ui, &screen_levels);
        }
    } else if (stroke.key == KEY_CODE_TAB && has_report(screen)) {
        keys->shows_report = !keys->shows_report;
        keys->has_turned = true;
    } else if (keys->shows_report) {
        stroke.press = PRESS_REPEATED; // It never wraps round. Drawing finds where it ends.
        menu_move(&screen->scroll, MOST_REPORT_ROWS, screen->page_rows, stroke);
    }
}

// The best of what the run has earned. The report has it all.
static Phrase news_of(const Ui *ui) {
    const Phrase unlocks = run_summary_unlocks(ui);
    int feats = 0;
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        feats += bit_set_has(controller_history(ui->controller)->earned_feats, feat) ? 1 : 0;
    }
    return feats == 0 ? unlocks
                      : phrase_of("%d new feat%s. %s", feats, feats == 1 ? "" : "s", unlocks.text);
}

// Returns the rows that it takes.
static int put_paragraphs(const Screen *screen, const Ending *ending, Canvas *canvas, Area area) {
    const Phrase statistics = run_summary_statistics(screen->ui);
    const Phrase news = news_of(screen->ui);
    const bool warns = screen_notice(screen)[0] != '\0';
    const struct {
        const char *text;
        Pen pen;
    } paragraphs[] = {
        {ending->headline,
         pen_styled(palette_ink(screen_appearance(screen), ending->ink), STYLE_BOLD)},
        {warns ? screen_notice(screen) : ending->story,
         palette_ink(screen_appearance(screen), warns ? INK_WARNING : INK_TEXT)},
        {statistics.text, palette_ink(screen_appearance(screen), INK_KEY)},
        {news.text, palette_ink(screen_appearance(screen), INK_GOOD)},
    };
    int rows = 0;
    for (int i = 0; i < COUNT_OF(paragraphs); i++) {
        const Area rest = {area.left, area.top + rows, area.columns, area.rows - rows};
        rows += text_draw_wrapped(canvas, rest, paragraphs[i].text, paragraphs[i].pen);
    }
    return rows;
}

int ending_rows(const Screen *screen, const Ending *ending, const Canvas *canvas) {
    const Area inside = {.columns = int_min(canvas->columns, SCREEN_COLUMNS) - PANEL_FRAME_COLUMNS};
    const int rows = put_paragraphs(screen, ending, &(Canvas){0}, inside);
    return int_min(rows + PANEL_FRAME_ROWS + HINT_ROWS, canvas->rows);
}

static void draw_hints(const Screen *screen, const Ending *ending, Canvas *canvas, Area above,
                       const char *page_hints) {
    const char *retry = screen_key_name(screen, ACTION_RETRY);
    const Phrase first = ending->enter_does != NULL
                             ? phrase_of("enter %s   %s retry", ending->enter_does, retry)
                             : phrase_of("%s/enter retry", retry);
    const Phrase hints = phrase_of("%s   %sesc menu   %s quit", first.text, page_hints,
                                   screen_key_name(screen, ACTION_QUIT));
    menu_draw_hints(screen, canvas, above, hints.text);
}

void ending_draw(const Screen *screen, const Ending *ending, Canvas *canvas, int top) {
    const Area band = {0, top, canvas->columns, ending_rows(screen, ending, canvas) - HINT_ROWS};
    const Area frame = area_centred(band, SCREEN_COLUMNS, band.rows);
    canvas_fill(canvas, band, (Glyph){.character = ' '});
    put_paragraphs(screen, ending, canvas,
                   text_draw_panel(canvas, frame, ending->title, screen_appearance(screen)));

    draw_hints(screen, ending, canvas, band, has_report(screen) ? "tab report   " : "");
}

void ending_draw_report(Screen *screen, const Ending *ending, Art art, Canvas *canvas) {
    const Area area = report_draw(screen, ending, art, canvas);
    draw_hints(screen, ending, canvas, area,
               screen->page_rows > 0 ? "up/down scroll   tab back   " : "tab back   ");
}

void ending_draw_under_art(const Screen *screen, const Ending *ending, Art art, Canvas *canvas) {
    const int rows = ending_rows(screen, ending, canvas);
    const Point size = art_size(art);
    const bool fits = size.x <= canvas->columns && size.y + 1 + rows <= canvas->rows;
    const int art_rows = fits ? size.y + 1 : 0;
    const Area whole = area_centred(canvas_area(canvas), canvas->columns, art_rows + rows);
    if (fits) {
        art_draw(canvas, whole, art, screen_appearance(screen));
    }
    ending_draw(screen, ending, canvas, whole.top + art_rows);
}
