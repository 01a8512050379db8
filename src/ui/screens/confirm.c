// Asks before something that cannot be undone, for whoever filled in session->question.
#include "ui/menu.h"
#include "ui/session_state.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/palette.h"

enum { TEXT_ROWS = 2, GAP_ROWS = 1, ANSWER_COUNT = 2 };

const char *giving_up_consequence(RunRanking ranking, bool is_single_level) {
    if (ranking == RANKING_DAILY) {
        return "Your one try at this daily ends, and its score is ranked as it stands.";
    }
    return ranking == RANKING_RANKED && !is_single_level
               ? "The run ends for good, and its score is ranked as it stands."
               : "The run ends for good. Its replay is kept.";
}

void confirm_open(Session *session, const Question *question, void (*carry_out)(Session *session)) {
    session->confirmation = (Confirmation){.question = *question, .carry_out = carry_out};
    screen_open(session, SCREEN_CONFIRM);
}

static void agree(Session *session) {
    screen_close(session);
    session->confirmation.carry_out(session);
}

// The harmless answer is first, so that a repeated Enter loses nothing.
static Menu answers_of(const Session *session, MenuItem items[ANSWER_COUNT]) {
    items[0] = (MenuItem){.label = "Cancel", .choose = screen_close};
    items[1] = (MenuItem){.label = session->confirmation.question.verb, .choose = agree};
    return menu_of(session, items, ANSWER_COUNT);
}

static void input(Session *session, Keystroke stroke) {
    MenuItem items[ANSWER_COUNT];
    const Menu menu = answers_of(session, items);
    if (menu_key(stroke) == MENU_BACK) {
        screen_close(session);
    } else {
        menu_input(session, &menu, stroke);
    }
}

static void draw(Session *session, Canvas *canvas) {
    const Question *question = &session->confirmation.question;
    MenuItem items[ANSWER_COUNT];
    const Menu menu = answers_of(session, items);
    Area area =
        menu_draw_dialog(session, canvas, question->title, TEXT_ROWS + GAP_ROWS + ANSWER_COUNT,
                         "up/down move   enter choose   esc back");
    const int text_rows = int_max(area.rows - ANSWER_COUNT, 0);
    text_draw_wrapped(canvas, (Area){area.left, area.top, area.columns, text_rows},
                      question->consequence, palette_ink(&session->appearance, INK_TEXT));
    area.top += text_rows;
    area.rows -= text_rows;
    menu_draw(session, &menu, canvas, area);
}

const Screen screen_confirm = {.input = input, .draw = draw};
