#include "ui/editor/brushes.h"

#include "underheel/document/layers.h"
#include "underheel/level/level_text.h"
#include "underheel/view/level_picture.h"
#include "underheel/view/scenery_kinds.h"

// To find its symbol, each brush paints a small sample, on a level that is one row of those.
enum {
    SAMPLE_WIDTH = 5,
    SAMPLE_HEIGHT = 5,
    SAMPLE_MIDDLE = 2,
};

static void add(Brushes *brushes, Brush brush) {
    brushes->all[brushes->count++] = brush;
}

static bool is_only_for_other_view(const TileType *type, View view) {
    return type->flags[view] == 0 && (type->flags[VIEW_TOP] | type->flags[VIEW_SIDE]) != 0;
}

static void add_tiles(Brushes *brushes) {
    for (TileKind kind = 0; kind <= TILE_GATE_OPEN; kind++) {
        const TileType *type = &tile_types[kind];
        if (!is_only_for_other_view(type, brushes->setting.view)) {
            add(brushes, (Brush){.name = type->name,
                                 .hint = type->hint,
                                 .group = GROUP_TILES,
                                 .character = (uint32_t)type->glyph,
                                 .keyword = type->glyph == 0 ? "tile" : NULL,
                                 .is_named = true});
        }
        if (kind == TILE_WALL) {
            add(brushes, (Brush){.name = "start",
                                 .hint = "Where the hero starts. There is one, so this moves it.",
                                 .group = GROUP_TILES,
                                 .character = START_GLYPH});
        }
    }
}

static void add_scenery(Brushes *brushes) {
    static const char hint[] = "Only for looks. You can also type any other symbol.";
    add(brushes,
        (Brush){.name = "nothing", .hint = hint, .group = GROUP_SCENERY, .character = '.'});
    for (SceneryKind kind = 0; kind < SCENERY_KIND_COUNT; kind++) {
        add(brushes, (Brush){.name = scenery_name(kind),
                             .hint = hint,
                             .group = GROUP_SCENERY,
                             .character = scenery_character(kind)});
    }
}

// These symbols do not come from the sample level, where a key would lock the exit.
static void add_loot(Brushes *brushes) {
    for (LootKind kind = LOOT_NONE + 1; kind < LOOT_KIND_COUNT; kind++) {
        const LootType *type = &loot_types[kind];
        add(brushes, (Brush){.name = type->name,
                             .hint = type->hint,
                             .group = GROUP_LOOT,
                             .character = (uint32_t)type->glyph,
                             .keyword = type->glyph == 0 ? "loot" : NULL,
                             .is_named = true,
                             .symbol = symbol_of_loot(&brushes->setting.appearance, kind)});
    }
}

static void add_monsters(Brushes *brushes, BrushGroup group) {
    const char *keyword = group == GROUP_BOSSES ? "boss" : "monster";
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        const MonsterType *type = &monster_types[kind];
        if (((type->traits & TRAIT_BOSS) != 0) != (group == GROUP_BOSSES)) {
            continue;
        }
        add(brushes, (Brush){.name = type->name,
                             .hint = type->hints[brushes->setting.view],
                             .group = group,
                             .character = type->is_in_grids ? (uint32_t)type->letter : 0,
                             .keyword = type->is_in_grids ? NULL : keyword,
                             .is_named = true,
                             .symbol = symbol_of_monster(&brushes->setting.appearance, kind,
                                                         DIRECTION_RIGHT)});
    }
}

// Those that are alike are together.
static const struct {
    ThingKind kind;
    const char *summary;
} listed_things[] = {
    {THING_SIGN, "Your own words"},
    {THING_LEVER, "Opens a gate, when pulled"},
    {THING_PLATE, "Opens a gate, when stepped on"},
    {THING_CAGE_PLATE, "Opens a gate, under a monster"},
    {THING_GATE_PLATE, "Drops a gate for a while"},
    {THING_DART_PLATE, "Fires a dart"},
    {THING_PLATFORM, "Goes left and right"},
    {THING_LIFT, "Goes up and down"},
    {THING_PRIZE, "Gear, free"},
    {THING_CHOICE, "Gear, one of several"},
    {THING_TROPHY, "Gear, one of several, with the key"},
    {THING_ALTAR, "Gear, for a heart container"},
    {THING_WARE, "Gear, for coins"},
    {THING_KEEPER, "Minds the wares"},
    {THING_VAULT, "Gear, for a party"},
    {THING_TWIN_PLATE, "Two of these open the vaults"},
};
_Static_assert(COUNT_OF(listed_things) == THING_KIND_COUNT, "every thing has a brush");

static void add_things(Brushes *brushes) {
    for (int i = 0; i < COUNT_OF(listed_things); i++) {
        const ThingKind kind = listed_things[i].kind;
        const ThingType *type = &thing_types[kind];
        if (!type->moves || brushes->setting.view == VIEW_SIDE) {
            add(brushes, (Brush){.name = type->name,
                                 .hint = type->hint,
                                 .summary = listed_things[i].summary,
                                 .group = GROUP_THINGS,
                                 .keyword = type->name,
                                 .has_gear = type->has_gear,
                                 .has_words = kind == THING_SIGN,
                                 .verb = type->verb});
        }
    }
    add(brushes, (Brush){.name = "procession",
                         .hint = "Draw a row of monsters, and then mark its two ends with this. "
                                 "They set out the same way, and take the same turns.",
                         .summary = "Monsters that walk in file",
                         .group = GROUP_THINGS,
                         .keyword = "procession",
                         .verb = "to",
                         .symbol = {{{.character = '>'}, {.character = '>'}}}});
}

static bool has_symbol(const Brush *brush) {
    return brush->symbol.halves[0].character != 0;
}

static Point sample_of(int index) {
    return (Point){index * SAMPLE_WIDTH + SAMPLE_MIDDLE, SAMPLE_MIDDLE};
}

static void write_sample_row(const Brushes *brushes, bool has_characters, Buffer *text) {
    for (int x = 0; x < brushes->count * SAMPLE_WIDTH; x++) {
        const Brush *brush = &brushes->all[x / SAMPLE_WIDTH];
        const bool is_drawn = has_characters && x % SAMPLE_WIDTH == SAMPLE_MIDDLE &&
                              brush->character != 0 && !has_symbol(brush);
        buffer_add_character(text, is_drawn ? brush->character : '.');
    }
    buffer_add_string(text, "\n");
}

static void write_sample_line(const Brush *brush, Point tile, Buffer *text) {
    const Phrase words = brush_words(brush, GEAR_HEART);
    buffer_format(text, "%s %d,%d %s\n", words.text, tile.x, tile.y, brush->has_words ? "-" : "");
    // A second tile must lie in its row, or else in its column. The wrong line is passed over.
    if (brush->verb != NULL) {
        buffer_format(text, "%s %d,%d %s %d,%d\n", words.text, tile.x, tile.y, brush->verb,
                      tile.x + 1, tile.y);
        buffer_format(text, "%s %d,%d %s %d,%d\n", words.text, tile.x, tile.y, brush->verb, tile.x,
                      tile.y + 1);
    }
}

static void write_samples(const Brushes *brushes, Buffer *text) {
    const BrushSetting *setting = &brushes->setting;
    const Layer drawn_layer = setting->layer == LAYER_ACTION ? LAYER_ACTION : LAYER_BACK;
    buffer_format(text, "view: %s\nzone: %s\n", view_name(setting->view),
                  zone_types[setting->zone].name);
    for (Layer layer = LAYER_ACTION; layer <= drawn_layer; layer++) {
        buffer_add_string(text, layer == LAYER_ACTION ? "[map]\n" : "[back]\n");
        for (int y = 0; y < SAMPLE_HEIGHT; y++) {
            write_sample_row(brushes, layer == drawn_layer && y == SAMPLE_MIDDLE, text);
        }
    }
    buffer_add_string(text, "[things]\n");
    for (int i = 0; i < brushes->count; i++) {
        if (brushes->all[i].keyword != NULL && !has_symbol(&brushes->all[i])) {
            write_sample_line(&brushes->all[i], sample_of(i), text);
        }
    }
}

// So that each looks in the palette just as the game draws it.
static void take_symbols_from_samples(Brushes *brushes) {
    Buffer text = {0};
    Problem ignored;
    Level *level = level_create();
    write_samples(brushes, &text);
    level_parse_dialect(level, buffer_text(&text), &(Dialect){.skips_faults = true}, &ignored);
    LevelPicture *picture = level_picture_create();
    Canvas canvas = {0};
    canvas_resize(&canvas, level->grid.width * TILE_COLUMNS, level->grid.height);
    level_picture_set(picture, level);
    level_picture_draw(picture, &brushes->setting.appearance, canvas_area(&canvas), (Point){0},
                       &canvas);
    for (int i = 0; i < brushes->count; i++) {
        const Glyph *drawn =
            canvas_at(&canvas, (Point){sample_of(i).x * TILE_COLUMNS, SAMPLE_MIDDLE});
        if (!has_symbol(&brushes->all[i])) {
            brushes->all[i].symbol = (Symbol){{drawn[0], drawn[1]}};
        }
    }
    canvas_free(&canvas);
    level_picture_free(picture);
    free(level);
    buffer_free(&text);
}

void brushes_list(Brushes *brushes, BrushSetting setting) {
    brushes->setting = setting;
    brushes->count = 0;
    if (setting.layer == LAYER_ACTION) {
        add_tiles(brushes);
        add_loot(brushes);
    } else {
        add_scenery(brushes);
    }
    add_monsters(brushes, GROUP_MONSTERS);
    add_monsters(brushes, GROUP_BOSSES);
    if (setting.layer == LAYER_ACTION) {
        add_things(brushes);
    }
    take_symbols_from_samples(brushes);
}

int brushes_find_named(const Brushes *brushes, Text name) {
    // Things come last, and so win over a monster of the same name.
    int index = brushes->count - 1;
    while (index >= 0 && !text_is_name(name, brushes->all[index].name)) {
        index--;
    }
    return index;
}

int brushes_find_character(const Brushes *brushes, uint32_t character) {
    int index = brushes->count - 1;
    while (index >= 0 && brushes->all[index].character != character) {
        index--;
    }
    return index;
}

const char *brush_group_name(BrushGroup group) {
    static const char *const names[GROUP_COUNT] = {
        [GROUP_TILES] = "Tiles",       [GROUP_SCENERY] = "Scenery", [GROUP_LOOT] = "Loot",
        [GROUP_MONSTERS] = "Monsters", [GROUP_BOSSES] = "Bosses",   [GROUP_THINGS] = "Things",
    };
    return names[group];
}

Phrase brush_words(const Brush *brush, GearKind gear) {
    if (brush->keyword == NULL) {
        return (Phrase){0};
    }
    return brush->is_named || brush->has_gear
               ? phrase_of("%s %s", brush->keyword,
                           brush->has_gear ? gear_types[gear].name : brush->name)
               : phrase_copy(brush->keyword);
}

bool brush_fills(const Brush *brush) {
    return brush->character != START_GLYPH && brush->verb == NULL && !brush->has_words;
}
