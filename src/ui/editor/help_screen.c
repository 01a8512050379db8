// How to make a level, on one page.
#include "ui/editor/editor.h"
#include "ui/list.h"

static const struct {
    const char *topic;
    const char *words;
} paragraphs[] = {
    {"Move", "The arrows, or with Shift 5 tiles. Home, End, PgUp and PgDn leap."},
    {"Paint", "Choose a brush with tab, or with [ and ], and press space. Or type a tile's "
              "symbol: # wall, . floor, $ coin, > exit, @ start."},
    {"Shapes", "d draws as you move, l a line, b a box and f fills. x erases."},
    {"Links", "A lever, a plate or a platform takes two presses of space: where it is, and where "
              "it leads. Start on it again to add a gate."},
    {"Details", "e gives a monster the key, a facing or twists, and changes things."},
    {"Blocks", "m selects. Then c copies and x cuts, and v pastes."},
    {"Layers", "1 is the map, 2 the scenery behind it, and 3 that in front."},
    {"Size", "z adds and removes rows and columns at the cursor."},
    {"Header", "h sets the name, the view, the look and the rest."},
    {"Proof", "The line under the palette says whether the level can be won. The marks on the map "
              "show what is within reach, and x where the hero is trapped. o hides them."},
    {"Play", "p plays from the cursor, and P from the start. Such a win can be stored as the "
             "solution, which proves a puzzle or a fight."},
    {"Share", "On a server, U publishes it, once it is proved or you have won it with P."},
    {"Save", "s saves, u undoes and r redoes. Unsaved work outlasts a lost connection. q leaves, "
             "and esc lists every key."},
};

static int count(const Screen *screen) {
    (void)screen;
    return COUNT_OF(paragraphs);
}

static void row(const Screen *screen, int index, ListRow *row) {
    (void)screen;
    row->ink = INK_HEADING;
    row->label = phrase_copy(paragraphs[index].topic);
    row->value = phrase_copy(paragraphs[index].words);
}

static const List list = {
    .title = "Making a level", .hints = "esc back", .label_columns = 9, .count = count, .row = row};

const ScreenType screen_editor_help = {.input = list_input, .draw = list_draw, .list = &list};
