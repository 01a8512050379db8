// The ways into a party: making one, giving a word, or picking one that is open.

#include "ui/list.h"
#include "ui/lobby_words.h"
#include "ui/menu.h"
#include "ui/run_flow.h"
#include "ui/screens.h"
#include "underheel/view/canvas_text.h"

// The open parties follow these.
typedef enum {
    ROW_MAKE_OPEN,
    ROW_MAKE_PRIVATE,
    ROW_WORD,
    ROW_BOT,
    ROW_HERO,
    ROW_FIRST_PARTY,
} Row;

typedef struct {
    const Lobbies *open;
    int size; // Of the party that is to be made.
} PartyList;

static void open(Screen *screen) {
    const Backend *backend = &screen->ui->backend;
    PartyList *list = screen->state;
    *list = (PartyList){.open = backend->browse_parties(backend->context),
                        .size = PARTY_FEWEST_MEMBERS};
}

static void close(Screen *screen) {
    screen->ui->backend.stop_browsing(screen->ui->backend.context);
}

// With no open party, one row says so.
static int count(const Screen *screen) {
    const PartyList *list = screen->state;
    return ROW_FIRST_PARTY + int_max(list->open->count, 1);
}

static const Lobby *lobby_at(const Screen *screen, int index) {
    const Lobbies *open = ((const PartyList *)screen->state)->open;
    const int place = index - ROW_FIRST_PARTY;
    return place >= 0 && place < open->count ? &open->all[place] : NULL;
}

static void row(const Screen *screen, int index, ListRow *row) {
    const PartyList *list = screen->state;
    const Lobby *lobby = lobby_at(screen, index);
    if (index == ROW_MAKE_OPEN || index == ROW_MAKE_PRIVATE) {
        row->label = phrase_of("Make %s party", index == ROW_MAKE_OPEN ? "an open" : "a private");
        row->value = phrase_of("< %d players >", list->size);
    } else if (index == ROW_WORD) {
        row->label = phrase_of("Join by word");
    } else if (index == ROW_BOT) {
        row->label = phrase_of("Take the bot along");
    } else if (index == ROW_HERO) {
        row->label = phrase_of("Your hero");
        row->value = phrase_of("< %s >", hero_types[screen->ui->choice.hero].name);
    } else if (lobby != NULL) {
        row->ink = INK_GOOD;
        row->label = phrase_of("Join %s", lobby_words_names(lobby).text);
        row->value = phrase_of("%d of %d   %s", lobby->taken_count, party_terms_size(&lobby->terms),
                               lobby_words_run(lobby).text);
    } else {
        row->ink = INK_FAINT;
        row->label = phrase_of("No party is open.");
    }
}

static void detail(const Screen *screen, int index, Buffer *text) {
    static const char *const details[ROW_FIRST_PARTY] = {
        [ROW_MAKE_OPEN] = "It is listed here for anyone to join, and starts once it is full.",
        [ROW_MAKE_PRIVATE] = "It is not listed. You get a word to tell your friends.",
        [ROW_WORD] = "Go to a friend's party, or back to your own.",
        [ROW_BOT] = "Play now, with the built-in player as your companion. It is not ranked.",
    };
    const Lobby *lobby = lobby_at(screen, index);
    if (index == ROW_HERO) {
        buffer_add_string(text, hero_types[screen->ui->choice.hero].summary);
    } else if (index < ROW_FIRST_PARTY) {
        buffer_add_string(text, details[index]);
    } else if (lobby != NULL) {
        buffer_format(text, "%s, with %s.", lobby_words_run(lobby).text,
                      lobby_words_names(lobby).text);
    } else {
        buffer_add_string(text, "One shows here as soon as it is made, on this server or machine.");
    }
}

// With no companions in its plan, it can only join a party that is there.
static PartyRequest request_to_join(const Ui *ui, PartyWord word) {
    return (PartyRequest){.word = word, .plan.options = {.depth = 1, .hero = ui->choice.hero}};
}

static bool accept_word(void *context, Text text, Problem *problem) {
    Ui *ui = context;
    PartyRequest request = request_to_join(ui, (PartyWord){0});
    return party_word_parse(text, &request.word, problem) &&
           ui->backend.join_party(ui->backend.context, &request, problem);
}

static void join(Ui *ui, const PartyRequest *request) {
    Problem problem;
    if (!ui->backend.join_party(ui->backend.context, request, &problem)) {
        notices_tell_problem(&ui->notices, &problem);
    }
}

static void choose(Screen *screen, int index) {
    Ui *ui = screen->ui;
    const Lobby *lobby = lobby_at(screen, index);
    if (index == ROW_MAKE_OPEN || index == ROW_MAKE_PRIVATE) {
        PartyRequest request = {.is_private = index == ROW_MAKE_PRIVATE,
                                .plan.options = run_flow_chosen_options(ui)};
        request.plan.options.companions = ((const PartyList *)screen->state)->size - 1;
        join(ui, &request);
    } else if (index == ROW_WORD) {
        text_entry_open(ui, &(TextEntry){.title = "Join by word",
                                         .prompt = "The word is on the screen of whoever waits.",
                                         .accept = accept_word,
                                         .context = ui});
    } else if (index == ROW_BOT) {
        run_flow_start_with_bot(ui);
    } else if (lobby != NULL) {
        const PartyRequest request = request_to_join(ui, lobby->terms.word);
        join(ui, &request);
    }
}

// Parties come and go under the selection.
static void keep_selection_in_list(Screen *screen) {
    screen->selected = int_min(screen->selected, count(screen) - 1);
}

static void input(Screen *screen, Keystroke stroke) {
    PartyList *list = screen->state;
    const int across = menu_across(stroke);
    keep_selection_in_list(screen);
    if (across != 0 && screen->selected <= ROW_MAKE_PRIVATE) {
        list->size = int_clamp(list->size + across, PARTY_FEWEST_MEMBERS, HEROES_MAX);
    } else if (across != 0 && screen->selected == ROW_HERO) {
        ui_turn_hero(screen->ui, across);
    } else {
        list_input(screen, stroke);
    }
}

static const List list = {
    .title = "Party",
    .hints = "up/down move   left/right change   enter choose   esc back",
    .fills_screen = true,
    .detail_rows = 2,
    .count = count,
    .row = row,
    .detail = detail,
    .choose = choose,
};

static void draw(Screen *screen, Canvas *canvas) {
    enum { WIDE_LABEL_COLUMNS = 36, NARROW_LABEL_COLUMNS = 21 };
    List fitted = list;
    fitted.label_columns =
        canvas->columns >= SCREEN_COLUMNS ? WIDE_LABEL_COLUMNS : NARROW_LABEL_COLUMNS;
    keep_selection_in_list(screen);
    list_draw_as(screen, &fitted, canvas);
}

const ScreenType screen_party = {.state_size = sizeof(PartyList),
                                 .open = open,
                                 .close = close,
                                 .input = input,
                                 .draw = draw,
                                 .list = &list};
