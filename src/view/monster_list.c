#include "view/monster_list.h"

#include <string.h>

#include "underheel/content/twist_words.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/monster_words.h"
#include "view/inspect.h"
#include "view/letters/letter_actors.h"
#include "view/line.h"
#include "view/sprites/portrait.h"

enum {
    GAP_COLUMNS = 3,
    BOSS_BAR_COLUMNS = 12,
    COLUMNS_PER_WIDE_BAR_COLUMN = 4,
};

static int count_twists(const Monster *monster) {
    return __builtin_popcount(monster->twists);
}

// The one with most twists stands for its kind.
KindList monster_list_kinds(const Viewport *viewport, const VisibleMonsters *visible) {
    KindList kinds = {0};
    for (int i = 0; i < visible->count; i++) {
        const Monster *monster = visible_monster(viewport, visible, i);
        const Monster **entry = &kinds.entries[1 + monster->kind];
        if (!monster->carries_key &&
            (*entry == NULL || count_twists(monster) >= count_twists(*entry))) {
            *entry = monster;
        }
    }
    kinds.entries[0] = inspect_nearest_carrier(viewport_viewpoint(viewport));
    return kinds;
}

// What sets it apart from a rat, if anything. Words that are not constant go in `room`.
static const char *remark_on(Viewpoint viewpoint, const Monster *monster, Phrase *room) {
    if (monster->mood == MOOD_ASLEEP) {
        return mood_types[MOOD_ASLEEP].name;
    }
    if (monster->twists != 0) {
        *room = twists_words(monster->twists);
        return room->text;
    }
    *room = monster_words_weakness(viewpoint, monster);
    const char *usual_in_shafts =
        hero_has(viewpoint.hero, STAT_BACKSTAB_EXTRA_HITS) ? "top or back" : "top";
    const char *usual = viewpoint.world->grid.view == VIEW_TOP ? monster_types[MONSTER_RAT].weakness
                                                               : usual_in_shafts;
    return strcmp(room->text, usual) != 0 ? room->text : "";
}

static int entry_columns(const Monster *monster, const char *remark) {
    return (int)(strlen("r ") + strlen(monster_type(monster)->name) +
                 (remark[0] != '\0' ? strlen(" ()") + strlen(remark) : 0));
}

Symbol monster_list_symbol(const Canvas *canvas, const Appearance *appearance,
                           const Monster *monster) {
    const Symbol letters = letter_actors_portrait(appearance, monster);
    const Symbol square = {{{U'■', {.fg = letters.halves[0].pen.fg}}, {.character = ' '}}};
    return canvas->picture.rows > 0 ? square : letters;
}

static void add_letter(Line *line, const Monster *monster) {
    line_add_glyphs(line, monster_list_symbol(line->canvas, line->appearance, monster).halves[0],
                    1);
}

static void add_remark(Line *line, const char *remark) {
    line_add_ink(line, " (", INK_FAINT);
    line_add_ink(line, remark, INK_FAINT);
    line_add_ink(line, ")", INK_FAINT);
}

static void add_entry(Line *line, const Monster *monster, const char *remark) {
    add_letter(line, monster);
    line_skip(line, 1);
    line_add_ink(line, monster_type(monster)->name, INK_FAINT);
    if (remark[0] != '\0') {
        add_remark(line, remark);
    }
    line_skip(line, GAP_COLUMNS);
}

// "key, weak: back only, 2 strikes"
static Phrase remark_on_carrier(Viewpoint viewpoint, const Monster *carrier) {
    Phrase remark = phrase_copy("key, weak:");
    phrase_add(&remark, " ", monster_words_weakness(viewpoint, carrier).text);
    return carrier->hits > 1 ? phrase_of("%s, %d strikes", remark.text, carrier->hits) : remark;
}

// "K armoured knight (key, weak: back only, 2 strikes)". The twists give way to the weak side.
static void add_carrier(Line *line, Viewpoint viewpoint, const Monster *carrier) {
    const Phrase name = monster_words_name(carrier);
    const Phrase remark = remark_on_carrier(viewpoint, carrier);
    const size_t columns = strlen("K  ()") + strlen(name.text) + strlen(remark.text);
    const bool has_room = (int)columns <= line_room(line);
    add_letter(line, carrier);
    line_skip(line, 1);
    line_add_ink(line, has_room ? name.text : monster_type(carrier)->name, INK_TEXT);
    const int start = line->at.x;
    add_remark(line, remark.text);
    line_erase_if_cut(line, start);
    line_skip(line, GAP_COLUMNS);
}

static void add_boss(Line *line, Viewpoint viewpoint, const Monster *boss) {
    const MonsterType *type = monster_type(boss);
    line_add(line, type->name, pen_styled(palette_hue(line->appearance, type->hue), STYLE_BOLD));
    line_skip(line, 1);
    const int room = line_room(line);
    line_add_bar(line,
                 room > SCREEN_COLUMNS ? room / COLUMNS_PER_WIDE_BAR_COLUMN : BOSS_BAR_COLUMNS,
                 boss->hits, monster_most_hits(boss), HUE_RED);
    if (boss->mood == MOOD_STUNNED) {
        line_add_ink(line, "  Stunned: strike now!", INK_GOOD);
    } else {
        line_add_ink(line, "  Weak: ", INK_FAINT);
        line_add_ink(line, monster_words_weakness(viewpoint, boss).text, INK_FAINT);
    }
}

// Its sprite, and beside that its name over any remark. Returns the columns taken.
static int draw_card(const Viewport *viewport, const Monster *monster, Area area) {
    const Viewpoint viewpoint = viewport_viewpoint(viewport);
    const Phrase name = monster->carries_key ? monster_words_name(monster)
                                             : phrase_copy(monster_type(monster)->name);
    Phrase words = monster->carries_key ? remark_on_carrier(viewpoint, monster) : (Phrase){""};
    const char *remark = monster->carries_key ? words.text : remark_on(viewpoint, monster, &words);
    const int indent = viewport->tile_size.x + 1;
    const int columns = indent + int_max((int)strlen(name.text), (int)strlen(remark));
    if (columns > area.columns) {
        return 0;
    }
    portrait_draw_beside_map(viewport, (SpriteId){FOLDER_MONSTERS, (int)monster->kind},
                             viewport->canvas, (Area){area.left, area.top, indent - 1, area.rows});
    const Point at = {area.left + indent, area.top + area.rows - 2};
    text_draw(viewport->canvas, at, name.text, palette_ink(viewport->appearance, INK_TEXT));
    text_draw(viewport->canvas, point_step(at, DIRECTION_DOWN, 1), remark,
              palette_ink(viewport->appearance, INK_FAINT));
    return columns + GAP_COLUMNS;
}

static void draw_cards(const Viewport *viewport, Area area, const KindList *kinds) {
    for (int i = 0; i < COUNT_OF(kinds->entries); i++) {
        const int columns =
            kinds->entries[i] != NULL ? draw_card(viewport, kinds->entries[i], area) : 0;
        area.left += columns;
        area.columns -= columns;
    }
}

// Every kind that fits is named, and what room is left goes to their remarks.
static void add_entries(Line *line, Viewpoint viewpoint, const KindList *kinds) {
    bool is_named[COUNT_OF(kinds->entries)] = {false};
    int spare_columns = line_room(line) + GAP_COLUMNS;
    for (int i = 1; i < COUNT_OF(is_named); i++) {
        const Monster *monster = kinds->entries[i];
        is_named[i] = monster != NULL && entry_columns(monster, "") + GAP_COLUMNS <= spare_columns;
        spare_columns -= is_named[i] ? entry_columns(monster, "") + GAP_COLUMNS : 0;
    }
    for (int i = 1; i < COUNT_OF(is_named); i++) {
        if (!is_named[i]) {
            continue;
        }
        const Monster *monster = kinds->entries[i];
        Phrase words;
        const char *remark = remark_on(viewpoint, monster, &words);
        const int columns = entry_columns(monster, remark) - entry_columns(monster, "");
        const bool fits = columns <= spare_columns;
        add_entry(line, monster, fits ? remark : "");
        spare_columns -= fits ? columns : 0;
    }
}

void monster_list_draw_line(const Viewport *viewport, Area area, const VisibleMonsters *visible) {
    const World *world = viewport->world;
    Line line = line_in(viewport->canvas, viewport->appearance, area, area.rows / 2);
    const Monster *boss = inspect_boss(world);
    if (boss != NULL) {
        add_boss(&line, viewport_viewpoint(viewport), boss);
        return;
    }
    const KindList kinds = monster_list_kinds(viewport, visible);
    if (area.rows > 1) {
        draw_cards(viewport, area, &kinds);
        return;
    }
    if (kinds.entries[0] != NULL) {
        add_carrier(&line, viewport_viewpoint(viewport), kinds.entries[0]);
    }
    add_entries(&line, viewport_viewpoint(viewport), &kinds);
}
