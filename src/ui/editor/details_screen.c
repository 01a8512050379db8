// All that can be said of the cursor's tile: its monster's traits, what lies there, and its things.
#include "ui/editor/editor.h"
#include "ui/list.h"
#include "ui/menu.h"
#include "ui/screens.h"
#include "underheel/document/header.h"
#include "underheel/document/sections.h"
#include "underheel/document/thing_lines.h"
#include "underheel/document/traits.h"

enum {
    MOST_LINES = 16,
    MOST_DETAILS = TWIST_COUNT + 2 * MOST_LINES + 8,
    DELETE_KEY = 'x',
};

typedef struct Detail Detail;

typedef struct {
    Phrase (*value)(Detail detail);
    void (*turn)(Detail detail, int places, Buffer *text); // NULL for a line, which is typed.
    const char *help;
} DetailType;

struct Detail {
    const DetailType *type;
    const char *label;
    const Editor *editor;
    int index; // Of a twist or a thing, or where a line starts in the text.
};

typedef struct {
    Detail all[MOST_DETAILS];
    int count;
} Details;

static Point tile_of(Detail detail) {
    return detail.editor->cursor_tile;
}

static const Spawn *monster_here(const Editor *editor) {
    const Level *level = editor->level;
    for (const Spawn *each = level->spawns; each < level->spawns + level->spawn_count; each++) {
        if (point_equals(each->tile, editor->cursor_tile)) {
            return each;
        }
    }
    return NULL;
}

static Phrase yes_or_no(bool is_so) {
    return phrase_copy(is_so ? "yes" : "no");
}

static Phrase key_value(Detail detail) {
    return yes_or_no(monster_here(detail.editor)->carries_key);
}

// Where there is only one key, this monster takes it from any other.
static void turn_key(Detail detail, int places, Buffer *text) {
    (void)places;
    const Level *level = detail.editor->level;
    const Spawn *carrier = level_key_carrier(level);
    if (carrier != NULL && floor_event_types[level->info.event].extra_keys == 0) {
        traits_set_key(text, carrier->tile, false);
    }
    traits_set_key(text, tile_of(detail), !monster_here(detail.editor)->carries_key);
}

static Phrase facing_value(Detail detail) {
    const Spawn *monster = monster_here(detail.editor);
    return phrase_copy(monster->has_facing ? direction_name(monster->facing) : "as usual");
}

static void turn_facing(Detail detail, int places, Buffer *text) {
    const Spawn *monster = monster_here(detail.editor);
    int way = monster->has_facing ? (int)monster->facing : DIRECTION_COUNT;
    do {
        way = int_wrap(way + places, DIRECTION_COUNT + 1);
    } while (detail.editor->level->grid.view == VIEW_SIDE && way < DIRECTION_COUNT &&
             !direction_is_horizontal((Direction)way));
    traits_set_facing(text, tile_of(detail),
                      way < DIRECTION_COUNT ? direction_name((Direction)way) : NULL);
}

static bool has_twist(Detail detail) {
    return (monster_here(detail.editor)->twists & 1U << (unsigned)detail.index) != 0;
}

static Phrase twist_value(Detail detail) {
    return yes_or_no(has_twist(detail));
}

static void turn_twist(Detail detail, int places, Buffer *text) {
    (void)places;
    traits_set_twist(text, tile_of(detail), twist_types[detail.index].name, !has_twist(detail));
}

static Cell cell_of(Detail detail) {
    return grid_cell(&detail.editor->level->grid, tile_of(detail));
}

static Phrase ground_value(Detail detail) {
    return phrase_copy(tile_types[cell_of(detail).tile].name);
}

static void turn_ground(Detail detail, int places, Buffer *text) {
    const View view = detail.editor->level->grid.view;
    int kind = cell_of(detail).tile;
    do {
        kind = int_wrap(kind + places, TILE_KIND_COUNT);
    } while (tile_types[kind].glyph == 0 || (tile_types[kind].flags[view] & NOT_FLOOR) != 0);
    traits_set_line(text, tile_of(detail), "tile",
                    kind != TILE_FLOOR ? tile_types[kind].name : NULL);
}

static Phrase loot_value(Detail detail) {
    return phrase_copy(loot_types[cell_of(detail).loot].name);
}

static void turn_loot(Detail detail, int places, Buffer *text) {
    const int kind = int_wrap(cell_of(detail).loot + places, LOOT_KIND_COUNT);
    traits_set_line(text, tile_of(detail), "loot",
                    kind != LOOT_NONE ? loot_types[kind].name : NULL);
}

static bool is_fork(Detail detail) {
    Point fork_tile;
    return header_fork(editor_text(detail.editor), &fork_tile) &&
           point_equals(fork_tile, tile_of(detail));
}

static Phrase fork_value(Detail detail) {
    return yes_or_no(is_fork(detail));
}

static void turn_fork(Detail detail, int places, Buffer *text) {
    (void)places;
    header_set_fork(text, is_fork(detail) ? NULL : &detail.editor->cursor_tile);
}

static Phrase pointed_value(Detail detail) {
    return yes_or_no(point_equals(detail.editor->level->info.exit_tile, tile_of(detail)));
}

static void turn_pointed(Detail detail, int places, Buffer *text) {
    (void)places;
    const Point pointed = detail.editor->level->info.exit_tile;
    if (*layers_at(&detail.editor->layers, LAYER_ACTION, pointed) ==
        (uint32_t)tile_types[TILE_EXIT].glyph) {
        traits_set_line(text, pointed, "exit", NULL);
    }
    if (!point_equals(pointed, tile_of(detail))) {
        traits_set_line(text, tile_of(detail), "exit", "");
    }
}

static Phrase width_value(Detail detail) {
    return phrase_of("%d", detail.editor->level->things.all[detail.index].width);
}

static void turn_width(Detail detail, int places, Buffer *text) {
    const Thing *thing = &detail.editor->level->things.all[detail.index];
    traits_set_number(text, thing->tile, thing_types[thing->kind].name, "width",
                      1 + int_wrap(thing->width - 1 + places, PLATFORM_MAX_WIDTH));
}

static Phrase line_value(Detail detail) {
    return phrase_of("%.*s",
                     TEXT_PRINTF(editor_line_at(editor_text(detail.editor), (size_t)detail.index)));
}

static const DetailType key_detail = {.value = key_value,
                                      .turn = turn_key,
                                      .help = "The exit stays locked until the hero has the key."};
static const DetailType facing_detail = {
    .value = facing_value, .turn = turn_facing, .help = "The way that it first goes."};
static const DetailType twist_detail = {.value = twist_value, .turn = turn_twist};
static const DetailType ground_detail = {
    .value = ground_value, .turn = turn_ground, .help = "The tile under what is drawn here."};
static const DetailType loot_detail = {
    .value = loot_value, .turn = turn_loot, .help = "What lies here, besides what is drawn."};
static const DetailType fork_detail = {.value = fork_value,
                                       .turn = turn_fork,
                                       .help = "A second exit, which must be within reach too."};
static const DetailType pointed_detail = {.value = pointed_value,
                                          .turn = turn_pointed,
                                          .help = "Of several exits, the game points at one."};
static const DetailType width_detail = {
    .value = width_value, .turn = turn_width, .help = "In tiles."};
static const DetailType line_detail = {
    .value = line_value,
    .help = "Enter changes its words, its price or its tiles, and x removes it."};

static void add(Screen *screen, const DetailType *type, const char *label, int index) {
    Details *details = screen->state;
    if (details->count < MOST_DETAILS) {
        details->all[details->count++] =
            (Detail){.type = type, .label = label, .editor = editor_of(screen->ui), .index = index};
    }
}

static void add_things(Screen *screen, const Editor *editor) {
    const Things *things = &editor->level->things;
    Text rest = section_body(editor_text(editor), SECTION_THINGS);
    for (ThingLine line; thing_line_take(&rest, &line);) {
        if (line.role != ROLE_TRAIT && !thing_line_is(&line, "loot") &&
            !thing_line_is(&line, "tile") && !thing_line_is(&line, "exit") &&
            thing_line_names(&line, editor->cursor_tile)) {
            add(screen, &line_detail, "line", (int)(line.text.start - editor_text(editor).start));
        }
    }
    for (int i = 0; i < things->count; i++) {
        if (thing_types[things->all[i].kind].moves &&
            point_equals(things->all[i].tile, editor->cursor_tile)) {
            add(screen, &width_detail, "width", i);
        }
    }
}

static void add_monster(Screen *screen) {
    add(screen, &key_detail, "has the key", 0);
    add(screen, &facing_detail, "faces", 0);
    for (int twist = 0; twist < TWIST_COUNT; twist++) {
        add(screen, &twist_detail, twist_types[twist].name, twist);
    }
}

static void list_details(Screen *screen) {
    const Editor *editor = editor_of(screen->ui);
    Details *details = screen->state;
    MapGlyph glyph;
    glyph_read(*layers_at(&editor->layers, LAYER_ACTION, editor->cursor_tile), &glyph);
    details->count = 0;
    add_things(screen, editor);
    if (monster_here(editor) != NULL) {
        add_monster(screen);
    }
    if (glyph.is_start || glyph.has_monster || glyph.loot != LOOT_NONE) {
        add(screen, &ground_detail, "stands on", 0);
    }
    if (glyph.tile == TILE_EXIT) {
        add(screen, &fork_detail, "is the fork", 0);
        add(screen, &pointed_detail, "is pointed at", 0);
    }
    if (!glyph.is_start && glyph.loot == LOOT_NONE && glyph.tile != TILE_WALL) {
        add(screen, &loot_detail, "loot", 0);
    }
    screen->selected = int_clamp(screen->selected, 0, int_max(details->count - 1, 0));
}

static int count(const Screen *screen) {
    return ((const Details *)screen->state)->count;
}

static Detail detail_at(const Screen *screen, int index) {
    return ((const Details *)screen->state)->all[index];
}

static void row(const Screen *screen, int index, ListRow *row) {
    const Detail detail = detail_at(screen, index);
    const Phrase value = detail.type->value(detail);
    row->label = phrase_copy(detail.label);
    row->value = detail.type->turn != NULL ? phrase_of("< %s >", value.text) : value;
}

static void explain(const Screen *screen, int index, Buffer *text) {
    const Detail detail = detail_at(screen, index);
    buffer_add_string(text, detail.type->help != NULL ? detail.type->help
                                                      : twist_types[detail.index].hint);
}

static void turn(Screen *screen, int places) {
    Editor *editor = editor_of(screen->ui);
    const Detail detail = detail_at(screen, screen->selected);
    Buffer text = editor_begin(editor);
    detail.type->turn(detail, places, &text);
    if (editor_commit(editor, &text) && editor->is_malformed) {
        editor_tell(editor, phrase_of("Fault: %s.", editor->fault.message).text);
    }
    list_details(screen);
}

static bool accept_line(void *context, Text line, Problem *problem) {
    Editor *editor = context;
    Buffer text = editor_begin(editor);
    text_splice(&text, editor_line_at(buffer_text(&text), (size_t)editor->subject), line);
    const bool is_taken = editor_commit_sound(editor, &text, problem);
    list_details(screen_in_front(editor->ui));
    return is_taken;
}

static void choose(Screen *screen, int index) {
    Editor *editor = editor_of(screen->ui);
    const Detail detail = detail_at(screen, index);
    if (detail.type->turn != NULL) {
        turn(screen, 1);
        return;
    }
    TextEntry entry = {.title = "Change the thing",
                       .prompt = "It says what, then where as X,Y, and then any details.",
                       .accept = accept_line,
                       .context = editor,
                       .is_long = true};
    editor->subject = detail.index;
    editor_copy_line(entry.text, sizeof entry.text,
                     editor_line_at(editor_text(editor), (size_t)detail.index));
    text_entry_open(editor->ui, &entry);
}

static void remove_line(Screen *screen) {
    Editor *editor = editor_of(screen->ui);
    Buffer text = editor_begin(editor);
    ThingLine line;
    thing_line_read(
        editor_line_at(buffer_text(&text), (size_t)detail_at(screen, screen->selected).index),
        &line);
    things_remove(&text, &line);
    editor_commit(editor, &text);
    list_details(screen);
}

static void input(Screen *screen, Keystroke stroke) {
    const DetailType *type = count(screen) > 0 ? detail_at(screen, screen->selected).type : NULL;
    if (type == &line_detail && (stroke.key == DELETE_KEY || stroke.key == KEY_CODE_DELETE)) {
        remove_line(screen);
    } else if (type != NULL && type->turn != NULL && menu_across(stroke) != 0) {
        turn(screen, menu_across(stroke));
    } else {
        list_input(screen, stroke);
    }
}

static const List list = {.hints = "up/down move   left/right turn   enter change   esc back",
                          .empty = "There is nothing to set here. Monsters, exits and things have "
                                   "details.",
                          .label_columns = 16,
                          .detail_rows = 2,
                          .count = count,
                          .row = row,
                          .detail = explain,
                          .choose = choose};

static void draw(Screen *screen, Canvas *canvas) {
    const Editor *editor = editor_of(screen->ui);
    const Spawn *monster = monster_here(editor);
    const Phrase title =
        phrase_of("The %s at %d,%d", monster != NULL ? monster_types[monster->kind].name : "tile",
                  editor->cursor_tile.x, editor->cursor_tile.y);
    List titled = list;
    titled.title = title.text;
    list_draw_as(screen, &titled, canvas);
}

const ScreenType screen_editor_details = {.state_size = sizeof(Details),
                                          .open = list_details,
                                          .input = input,
                                          .draw = draw,
                                          .list = &list};
