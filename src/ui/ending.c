#include "ui/ending.h"

#include <inttypes.h>

#include "ui/menu.h"
#include "ui/run_flow.h"
#include "ui/screens.h"
#include "underheel/base/array.h"
#include "underheel/base/duration.h"
#include "underheel/base/phrase.h"
#include "underheel/content/path_letters.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/gear_words.h"

enum { PAUSE_MS = 300 };

static bool is_still_steering(EndingKeys *keys, Keystroke stroke) {
    keys->has_paused |= stroke.is_scripted || stroke.gap_ms >= PAUSE_MS;
    return action_moves_hero(stroke.action) &&
           (!keys->has_paused || stroke.press == PRESS_REPEATED);
}

void ending_input(Ui *ui, EndingKeys *keys, Keystroke stroke, void (*on_enter)(Ui *ui)) {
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
        const LevelSeries series = controller_setup(ui->controller)->series;
        if (series.levels.count > 0 && !series.is_tutorial) {
            screen_open(ui, &screen_levels);
        }
    }
}

static Phrase statistics_of(const Screen *screen) {
    const Run *run = &controller_world(screen->ui->controller)->run;
    const Backend *backend = &screen->ui->backend;
    const bool hides_seed =
        backend->run_hides_seed != NULL && backend->run_hides_seed(backend->context);
    const Phrase seed = hides_seed ? phrase_of("secret") : phrase_of("%" PRIu64, run->options.seed);
    return phrase_of("Score %" PRId64 "   Time %s   Coins %d   Strikes %d   Best chain %d\n"
                     "Seed %s%s, as the %s   %s",
                     run->score, duration_exactly(run->tick).text, run->coins, run->strikes,
                     run->best_chain, seed.text,
                     controller_setup(screen->ui->controller)->plan.daily ? " (daily)" : "",
                     hero_types[run->options.hero].name, screen->ui->notices.rank_text);
}

// The build and the road of a run. It is empty for a level, and until there is something to tell.
static Phrase journey_of(const Screen *screen) {
    const Viewpoint viewpoint = controller_viewpoint(screen->ui->controller);
    const FloorId floor = viewpoint.world->floor.id;
    if (viewpoint.world->run.single_level || floor.depth == 1) {
        return (Phrase){""};
    }
    const Phrase families = gear_words_families(viewpoint.hero);
    return phrase_of("Path %s   Relics: %s", path_letters_above(floor).text,
                     families.text[0] != '\0' ? families.text : "none");
}

// Returns the rows that it takes.
static int put_paragraphs(const Screen *screen, const Ending *ending, Canvas *canvas, Area area) {
    const Phrase statistics = statistics_of(screen);
    const Phrase journey = journey_of(screen);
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
        {journey.text, palette_ink(screen_appearance(screen), INK_TEXT)},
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

void ending_draw(const Screen *screen, const Ending *ending, Canvas *canvas, int top) {
    const Area band = {0, top, canvas->columns, ending_rows(screen, ending, canvas) - HINT_ROWS};
    const Area frame = area_centred(band, SCREEN_COLUMNS, band.rows);
    canvas_fill(canvas, band, (Glyph){.character = ' '});
    put_paragraphs(screen, ending, canvas,
                   text_draw_panel(canvas, frame, ending->title, screen_appearance(screen)));

    const char *retry = screen_key_name(screen, ACTION_RETRY);
    const Phrase first = ending->enter_does != NULL
                             ? phrase_of("enter %s   %s retry", ending->enter_does, retry)
                             : phrase_of("%s/enter retry", retry);
    const Phrase hints =
        phrase_of("%s   esc menu   %s quit", first.text, screen_key_name(screen, ACTION_QUIT));
    menu_draw_hints(screen, canvas, band, hints.text);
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
