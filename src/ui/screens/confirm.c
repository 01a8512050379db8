// Asks before something that cannot be undone.
#include "ui/menu.h"
#include "ui/screens.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/palette.h"

enum { TEXT_ROWS = 2, GAP_ROWS = 1, ANSWER_COUNT = 2 };

typedef struct {
    Question question;
    void (*carry_out)(Ui *ui);
} Confirmation;

const char *giving_up_consequence(RunRanking ranking, bool is_single_level, bool is_shared) {
    if (is_shared) {
        return ranking == RANKING_RANKED ? "You leave for good. The others can play on, and the "
                                           "party is ranked by how far they get."
                                         : "You leave for good. The others can play on.";
    }
    if (ranking == RANKING_DAILY) {
        return "Your one try at this dungeon ends, and its score is ranked as it stands.";
    }
    return ranking == RANKING_RANKED && !is_single_level
               ? "The run ends for good, and its score is ranked as it stands."
               : "The run ends for good. Its replay is kept.";
}

static void agree(Ui *ui) {
    const Confirmation *confirmation = screen_in_front(ui)->state;
    void (*carry_out)(Ui * ui) = confirmation->carry_out;
    screen_close(ui);
    carry_out(ui);
}

// The harmless answer is first, so that a repeated Enter loses nothing.
static Menu answers_of(const Screen *screen, MenuItem items[ANSWER_COUNT]) {
    const Confirmation *confirmation = screen->state;
    items[0] = (MenuItem){.label = "Cancel", .choose = screen_close};
    items[1] = (MenuItem){.label = confirmation->question.verb, .choose = agree};
    return menu_of(screen, items, ANSWER_COUNT);
}

static void input(Screen *screen, Keystroke stroke) {
    MenuItem items[ANSWER_COUNT];
    const Menu menu = answers_of(screen, items);
    if (menu_key(stroke) == MENU_BACK) {
        screen_close(screen->ui);
    } else {
        menu_input(screen, &menu, stroke);
    }
}

static void draw(Screen *screen, Canvas *canvas) {
    const Confirmation *confirmation = screen->state;
    const Question *question = &confirmation->question;
    MenuItem items[ANSWER_COUNT];
    const Menu menu = answers_of(screen, items);
    Area area =
        menu_draw_dialog(screen, canvas, question->title, TEXT_ROWS + GAP_ROWS + ANSWER_COUNT,
                         "up/down move   enter choose   esc back");
    const int text_rows = int_max(area.rows - ANSWER_COUNT, 0);
    text_draw_wrapped(canvas, (Area){area.left, area.top, area.columns, text_rows},
                      question->consequence, palette_ink(screen_appearance(screen), INK_TEXT));
    area.top += text_rows;
    area.rows -= text_rows;
    menu_draw(screen, &menu, canvas, area);
}

static const ScreenType screen_confirm = {
    .state_size = sizeof(Confirmation), .input = input, .draw = draw};

void confirm_open(Ui *ui, const Question *question, void (*carry_out)(Ui *ui)) {
    Confirmation *confirmation = screen_open(ui, &screen_confirm)->state;
    *confirmation = (Confirmation){.question = *question, .carry_out = carry_out};
}
