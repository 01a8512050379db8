#include "ui/report.h"

#include <string.h>

#include "ui/menu.h"
#include "ui/run_summary.h"
#include "underheel/progress/run_words.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/gear_words.h"
#include "underheel/view/letters/symbols.h"

enum {
    LABEL_COLUMNS = 8,
    NAME_COLUMNS = 20,
    GUTTER_COLUMNS = 4,
    LONG_FLOOR_COLUMNS = SCREEN_COLUMNS - PANEL_FRAME_COLUMNS,
    TWO_PANES_FEWEST_COLUMNS = 150,
    LEFT_PANE_MOST_COLUMNS = 100,
};

// From the roomiest to the tightest.
typedef enum {
    FORM_FULL_PANES, // Beside the floors, each piece of gear and each feat has a line.
    FORM_TWO_PANES,  // The feats are only named.
    FORM_SPACED,
    FORM_LONG_FLOORS,
    FORM_SHORT_FLOORS, // In two columns, if there is room for them.
} ReportForm;

// Where the next row goes. On a canvas of no size it only measures.
typedef struct {
    const Screen *screen;
    Canvas *canvas;
    Area rest;
} Sheet;

typedef struct {
    ReportForm form;
    bool has_story;
    int rows; // Inside the frame, were nothing cut off.
    int result_rows;
} ReportLayout;

static Pen pen_of(const Sheet *sheet, Ink ink) {
    return palette_ink(screen_appearance(sheet->screen), ink);
}

static void put_wrapped(Sheet *sheet, int indent, const char *text, Pen pen) {
    Area area = {sheet->rest.left + indent, sheet->rest.top, sheet->rest.columns - indent, 0};
    area.rows = text_wrapped_rows(text, area.columns);
    sheet->rest.top += text_draw_wrapped(sheet->canvas, area, text, pen);
}

static void put_line(Sheet *sheet, const char *text, Ink ink) {
    text_draw_words(sheet->canvas, (Point){sheet->rest.left, sheet->rest.top++},
                    sheet->rest.columns, text, pen_of(sheet, ink));
}

static void put_labelled(Sheet *sheet, const char *label, const char *text, Pen pen) {
    text_draw(sheet->canvas, (Point){sheet->rest.left, sheet->rest.top}, label,
              pen_of(sheet, INK_HEADING));
    put_wrapped(sheet, LABEL_COLUMNS, text, pen);
}

static void put_opening(Sheet *sheet, const Ending *ending, bool has_story) {
    const char *notice = screen_notice(sheet->screen);
    put_wrapped(sheet, 0, ending->headline, pen_styled(pen_of(sheet, ending->ink), STYLE_BOLD));
    if (notice[0] != '\0') {
        put_wrapped(sheet, 0, notice, pen_of(sheet, INK_WARNING));
    } else if (has_story) {
        put_wrapped(sheet, 0, ending->story, pen_of(sheet, INK_TEXT));
    }
    put_wrapped(sheet, 0, run_summary_statistics(sheet->screen->ui).text, pen_of(sheet, INK_KEY));
}

// Only its list of gear has commas. Whole names are dropped from the end of that.
static Phrase shortened(Phrase line, int columns) {
    Phrase kept = line;
    for (char *comma = strrchr(kept.text, ',');
         comma != NULL && text_columns_of(line.text) > columns; comma = strrchr(kept.text, ',')) {
        *comma = '\0';
        line = phrase_of("%s...", kept.text);
    }
    return line;
}

static void put_floors(Sheet *sheet, int first, int end, FloorLineLength length) {
    const Controller *controller = sheet->screen->ui->controller;
    const RunHistory *history = controller_history(controller);
    const bool has_died = controller_world(controller)->run.status == STATUS_DEAD;
    put_line(sheet,
             run_words_floor_heading(controller_world(controller)->run.options.mode, length).text,
             INK_HEADING);
    for (int i = first; i < end; i++) {
        const FloorNote *floor = &history->floors[i];
        const Ink ink = floor->is_lair ? INK_KEY : INK_TEXT;
        put_line(sheet, shortened(run_words_floor(floor, length), sheet->rest.columns).text,
                 has_died && i + 1 == history->floor_count ? INK_DANGER : ink);
    }
}

static void put_all_floors(Sheet *sheet, ReportForm form) {
    const int count = controller_history(sheet->screen->ui->controller)->floor_count;
    const int second_left = SHORT_FLOOR_LINE_COLUMNS + GUTTER_COLUMNS;
    const bool has_two_columns = form == FORM_SHORT_FLOORS && count > 1 &&
                                 sheet->rest.columns >= second_left + SHORT_FLOOR_LINE_COLUMNS;
    const int half = has_two_columns ? (count + 1) / 2 : count;
    if (has_two_columns) {
        Sheet second = *sheet;
        second.rest.left += second_left;
        second.rest.columns -= second_left;
        put_floors(&second, half, count, FLOOR_LINE_SHORT);
    }
    put_floors(sheet, 0, half, form == FORM_SHORT_FLOORS ? FLOOR_LINE_SHORT : FLOOR_LINE_LONG);
}

static void put_path(Sheet *sheet) {
    const Controller *controller = sheet->screen->ui->controller;
    const Phrase path =
        run_words_path(controller_world(controller), controller_history(controller));
    put_labelled(sheet, "Path", path.text, pen_of(sheet, INK_TEXT));
}

static void put_build(Sheet *sheet) {
    Buffer text = {0};
    run_words_add_build(controller_viewpoint(sheet->screen->ui->controller).hero, &text);
    put_labelled(sheet, "Build", text.bytes, pen_of(sheet, INK_TEXT));
    buffer_free(&text);
}

static void put_named(Sheet *sheet, int indent, const char *name, Ink ink, const char *words) {
    text_draw(sheet->canvas, (Point){sheet->rest.left + indent, sheet->rest.top}, name,
              pen_of(sheet, ink));
    put_wrapped(sheet, NAME_COLUMNS, words, pen_of(sheet, INK_TEXT));
}

static void put_gear(Sheet *sheet, GearKind gear) {
    symbol_put(sheet->canvas, (Point){sheet->rest.left, sheet->rest.top},
               symbol_of_gear(screen_appearance(sheet->screen), gear));
    put_named(sheet, TILE_COLUMNS + 1, gear_types[gear].name, INK_KEY, gear_hint(gear, VIEW_TOP));
}

static void put_build_in_full(Sheet *sheet) {
    const Hero *hero = controller_viewpoint(sheet->screen->ui->controller).hero;
    const Phrase families = gear_words_families(hero);
    put_labelled(sheet, "Build", families.text[0] != '\0' ? families.text : "no relics",
                 pen_of(sheet, INK_FAINT));
    if (hero->item != GEAR_NONE) {
        put_gear(sheet, hero->item);
    }
    const GearList relics = hero_relics(hero);
    for (int i = 0; i < relics.count; i++) {
        put_gear(sheet, relics.all[i]);
    }
}

static void put_earnings(Sheet *sheet, bool is_in_full) {
    const Ui *ui = sheet->screen->ui;
    const char *why_unearned = run_summary_why_unearned(ui);
    const Phrase unlocks = run_summary_unlocks(ui);
    Buffer feats = {0};
    run_summary_add_feats(ui, &feats);
    if (unlocks.text[0] != '\0') {
        put_labelled(sheet, "Earned", unlocks.text,
                     pen_styled(pen_of(sheet, INK_GOOD), STYLE_BOLD));
    } else if (why_unearned != NULL || feats.length == 0) {
        put_labelled(sheet, "Earned", why_unearned != NULL ? why_unearned : "Nothing new.",
                     pen_of(sheet, INK_FAINT));
    }
    if (feats.length > 0) {
        put_labelled(sheet, "Feats", is_in_full ? " " : feats.bytes, pen_of(sheet, INK_GOOD));
    }
    for (Feat feat = 0; is_in_full && feat < FEAT_COUNT; feat++) {
        if (run_summary_shows_feat(ui, feat)) {
            put_named(sheet, 0, feat_types[feat].name, INK_GOOD, feat_types[feat].how);
        }
    }
    buffer_free(&feats);
}

static void put_two_panes(Sheet *sheet, ReportForm form) {
    Sheet right = *sheet;
    sheet->rest.columns = int_clamp((sheet->rest.columns - GUTTER_COLUMNS) / 2, LONG_FLOOR_COLUMNS,
                                    LEFT_PANE_MOST_COLUMNS);
    right.rest.left += sheet->rest.columns + GUTTER_COLUMNS;
    right.rest.columns -= sheet->rest.columns + GUTTER_COLUMNS;
    put_all_floors(sheet, form);
    sheet->rest.top++;
    put_path(sheet);
    put_build_in_full(&right);
    right.rest.top++;
    put_earnings(&right, form == FORM_FULL_PANES);
    sheet->rest.top = int_max(sheet->rest.top, right.rest.top);
}

static void put_all(Sheet *sheet, const Ending *ending, const ReportLayout *layout) {
    const int gap_rows = layout->form <= FORM_SPACED ? 1 : 0;
    put_opening(sheet, ending, layout->has_story);
    sheet->rest.top += gap_rows;
    if (layout->form <= FORM_TWO_PANES) {
        put_two_panes(sheet, layout->form);
        return;
    }
    put_all_floors(sheet, layout->form);
    sheet->rest.top += gap_rows;
    put_path(sheet);
    put_build(sheet);
    put_earnings(sheet, false);
}

static int whole_rows(const ReportLayout *layout) {
    return layout->rows + PANEL_FRAME_ROWS + layout->result_rows + HINT_ROWS;
}

static ReportLayout measure(const Screen *screen, const Ending *ending, const Canvas *canvas,
                            ReportForm form, bool has_story) {
    ReportLayout layout = {.form = form, .has_story = has_story};
    Sheet sheet = {.screen = screen,
                   .canvas = &(Canvas){0},
                   .rest.columns = canvas->columns - PANEL_FRAME_COLUMNS};
    put_all(&sheet, ending, &layout);
    layout.rows = sheet.rest.top;
    layout.result_rows = text_wrapped_rows(run_summary_result(screen->ui).text, canvas->columns);
    return layout;
}

static ReportLayout choose_layout(const Screen *screen, const Ending *ending,
                                  const Canvas *canvas) {
    ReportForm first = canvas->columns >= TWO_PANES_FEWEST_COLUMNS ? FORM_FULL_PANES : FORM_SPACED;
    first = canvas->columns >= SCREEN_COLUMNS ? first : FORM_SHORT_FLOORS;
    for (ReportForm form = first; form <= FORM_SHORT_FLOORS; form++) {
        const ReportLayout layout = measure(screen, ending, canvas, form, true);
        if (whole_rows(&layout) <= canvas->rows) {
            return layout;
        }
    }
    return measure(screen, ending, canvas, FORM_SHORT_FLOORS, false);
}

bool report_fits_story(const Screen *screen, const Ending *ending, const Canvas *canvas) {
    return choose_layout(screen, ending, canvas).has_story;
}

// On those rows of the canvas alone, so that what is scrolled away is cut off.
static void draw_inside(Screen *screen, const Ending *ending, const ReportLayout *layout,
                        Canvas *canvas, Area inside) {
    const int most_scroll = int_max(layout->rows - inside.rows, 0);
    screen->scroll = int_clamp(screen->scroll, 0, most_scroll);
    screen->page_rows = most_scroll > 0 ? inside.rows : 0;
    if (inside.rows <= 0 || inside.columns <= LABEL_COLUMNS) {
        return;
    }
    Canvas band = *canvas;
    band.rows = inside.rows;
    band.glyphs = canvas_at(canvas, (Point){0, inside.top});
    Sheet sheet = {
        .screen = screen,
        .canvas = &band,
        .rest = {.left = inside.left, .top = -screen->scroll, .columns = inside.columns}};
    put_all(&sheet, ending, layout);
    canvas_place_cursor(canvas, (Point){inside.left, inside.top});
}

// The result has its rows to itself, with no frame or margin, so that selecting them takes nothing
// else.
static void draw_result(const Screen *screen, Canvas *canvas, Area frame, int rows) {
    enum { CAPTION_INDENT_COLUMNS = 2 };
    const Appearance *appearance = screen_appearance(screen);
    const int bottom = frame.top + frame.rows;
    text_draw_clipped(canvas, (Point){frame.left + CAPTION_INDENT_COLUMNS, bottom - 1},
                      frame.columns - 2 * CAPTION_INDENT_COLUMNS, " To share ",
                      palette_ink(appearance, INK_HEADING));
    text_draw_wrapped(canvas, (Area){frame.left, bottom, frame.columns, rows},
                      run_summary_result(screen->ui).text, palette_ink(appearance, INK_TEXT));
}

Area report_draw(Screen *screen, const Ending *ending, Art art, Canvas *canvas) {
    const ReportLayout layout = choose_layout(screen, ending, canvas);
    const Point size = art_size(art);
    const int gap_rows = whole_rows(&layout) < canvas->rows ? 1 : 0;
    const int rows = whole_rows(&layout) + gap_rows;
    const int art_rows =
        size.x <= canvas->columns && size.y + 1 + rows <= canvas->rows ? size.y + 1 : 0;
    Area whole = area_centred(canvas_area(canvas), canvas->columns, art_rows + rows);
    if (art_rows > 0) {
        art_draw(canvas, whole, art, screen_appearance(screen));
    }
    whole.rows -= HINT_ROWS;
    const Area frame = {whole.left, whole.top + art_rows, whole.columns,
                        int_max(whole.rows - art_rows - layout.result_rows - gap_rows, 0)};
    draw_inside(screen, ending, &layout, canvas,
                text_draw_panel(canvas, frame, ending->title, screen_appearance(screen)));
    draw_result(screen, canvas, frame, layout.result_rows);
    return whole;
}
