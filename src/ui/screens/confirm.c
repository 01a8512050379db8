// Asks before something that cannot be undone.
#include "ui/menu.h"
#include "ui/screens.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/palette.h"

enum { TEXT_ROWS = 2, GAP_ROWS = 1 };

typedef struct {
    Question question;
    Answer answers[MOST_ANSWERS];
    int answer_count;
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

static void give_answer(Ui *ui) {
    const Screen *screen = screen_in_front(ui);
    const Answer answer = ((const Confirmation *)screen->state)->answers[screen->selected];
    screen_close(ui);
    if (answer.carry_out != NULL) {
        answer.carry_out(ui);
    }
}

static Menu answers_of(const Screen *screen, MenuItem items[MOST_ANSWERS]) {
    const Confirmation *confirmation = screen->state;
    for (int i = 0; i < confirmation->answer_count; i++) {
        items[i] = (MenuItem){.label = confirmation->answers[i].label, .choose = give_answer};
    }
    return menu_of(screen, items, confirmation->answer_count);
}

static void input(Screen *screen, Keystroke stroke) {
    MenuItem items[MOST_ANSWERS];
    const Menu menu = answers_of(screen, items);
    if (menu_key(stroke) == MENU_BACK) {
        screen->selected = 0;
        give_answer(screen->ui);
    } else {
        menu_input(screen, &menu, stroke);
    }
}

static void draw(Screen *screen, Canvas *canvas) {
    const Confirmation *confirmation = screen->state;
    const Question *question = &confirmation->question;
    MenuItem items[MOST_ANSWERS];
    const Menu menu = answers_of(screen, items);
    Area area = menu_draw_dialog(screen, canvas, question->title, TEXT_ROWS + GAP_ROWS + menu.count,
                                 "up/down move   enter choose   esc back");
    const int text_rows = int_max(area.rows - menu.count, 0);
    text_draw_wrapped(canvas, (Area){area.left, area.top, area.columns, text_rows},
                      question->consequence, palette_ink(screen_appearance(screen), INK_TEXT));
    area.top += text_rows;
    area.rows -= text_rows;
    menu_draw(screen, &menu, canvas, area);
}

static const ScreenType screen_confirm = {
    .state_size = sizeof(Confirmation), .input = input, .draw = draw};

Screen *confirm_open_among(Ui *ui, const Question *question, const Answer answers[], int count) {
    Screen *screen = screen_open(ui, &screen_confirm);
    Confirmation *confirmation = screen->state;
    *confirmation = (Confirmation){.question = *question, .answer_count = count};
    for (int i = 0; i < count; i++) {
        confirmation->answers[i] = answers[i];
    }
    return screen;
}

// The harmless answer is first, so that a repeated Enter loses nothing.
void confirm_open(Ui *ui, const Question *question, void (*carry_out)(Ui *ui)) {
    const Answer answers[] = {{.label = "Cancel"},
                              {.label = question->verb, .carry_out = carry_out}};
    confirm_open_among(ui, question, answers, COUNT_OF(answers));
}
