#include "underheel/view/letters/symbols.h"

#include "underheel/base/ascii.h"
#include "underheel/view/palette.h"
#include "view/letters/symbol_def.h"

// No tile, loot or gear has a letter in it, so that only an actor looks like one.
static const SymbolDef tiles[TILE_KIND_COUNT] = {
    [TILE_FLOOR] = {.unicode = U"· ", .ascii = ". ", .fg = TONE_DUST},
    [TILE_WALL] = {.unicode = U"██", .ascii = "##", .fg = TONE_STONE},
    [TILE_EXIT] = {.unicode = U"[]", .ascii = "[]", .fg = TONE_LIME, .style = STYLE_REVERSE},
    [TILE_DOOR_SHUT] =
        {.unicode = U"╬╬", .ascii = "++", .fg = TONE_ORANGE, .bg = TONE_FACE, .style = STYLE_BOLD},
    [TILE_DOOR_OPEN] = {.unicode = U"┆┆", .ascii = "''", .fg = TONE_ORANGE},
    [TILE_CRACKED_WALL] = {.unicode = U"╳╳", .ascii = "%%", .fg = TONE_TIMBER, .bg = TONE_FACE},
    [TILE_CRUMBLING] = {.unicode = U"▘▗", .ascii = "~~", .fg = TONE_TIMBER},
    [TILE_SPIKES] = {.unicode = U"◢◣", .ascii = "^^", .fg = TONE_RED},
    [TILE_SPRING] = {.unicode = U"≋≋≈≈", .ascii = "**", .fg = TONE_CYAN},
    [TILE_PIT] = {.unicode = U"╲╱", .ascii = "__", .fg = TONE_BLUE, .bg = TONE_ABYSS},
    [TILE_PLATFORM] = {.unicode = U"▀▀", .ascii = "==", .fg = TONE_TIMBER},
    [TILE_LADDER] = {.unicode = U"╟╢", .ascii = "||", .fg = TONE_TIMBER},
    [TILE_WATER] = {.unicode = U"≈∼", .ascii = "-~", .fg = TONE_BLUE, .bg = TONE_ABYSS},
    [TILE_VENT] = {.unicode = U"╥╥", .ascii = "=:", .fg = TONE_ORANGE},
    [TILE_GATE_SHUT] = {.unicode = U"╫╫", .ascii = "|#", .fg = TONE_GREY},
    [TILE_GATE_OPEN] = {.unicode = U"┯┯", .ascii = "``", .fg = TONE_GREY},
    [TILE_CAGE_PLATE] = {.unicode = U"⊏⊐", .ascii = "()", .fg = TONE_CYAN, .style = STYLE_BOLD},
    [TILE_PLATE] = {.unicode = U"▄▄", .ascii = "<>", .fg = TONE_CYAN, .style = STYLE_BOLD},
    [TILE_TRAP_PLATE] = {.unicode = U"▂▂", .ascii = "_.", .fg = TONE_RED},
    [TILE_BRICK] = {.unicode = U"▇▇", .ascii = "#]", .fg = TONE_ORANGE},
    [TILE_GIVING_WAY] = {.unicode = U"▘▗▖▝", .ascii = "~;;~", .fg = TONE_RED},
    [TILE_CRUMBLED] = {.unicode = U"╲╱", .ascii = "__", .fg = TONE_TIMBER, .bg = TONE_ABYSS},
};

// Where side view differs.
static const SymbolDef side_tiles[TILE_KIND_COUNT] = {
    [TILE_FLOOR] = {.unicode = U"  ", .ascii = "  "},
    [TILE_PIT] = {.unicode = U"  ", .ascii = "  "},
    [TILE_CRUMBLING] = {.unicode = U"▘▘", .ascii = "~~", .fg = TONE_TIMBER},
    [TILE_CRUMBLED] = {.unicode = U"··", .ascii = "'.", .fg = TONE_DUST},
};

static const SymbolDef loot[LOOT_KIND_COUNT] = {
    [LOOT_NONE] = {.unicode = U"  ", .ascii = "  "},
    [LOOT_COIN] = {.unicode = U"$ ", .ascii = "$ ", .fg = TONE_YELLOW, .style = STYLE_BOLD},
    [LOOT_HEART] = {.unicode = U"♥ ", .ascii = "! ", .fg = TONE_RED, .style = STYLE_BOLD},
    [LOOT_CHEST] = {.unicode = U"??", .ascii = "??", .fg = TONE_YELLOW, .style = STYLE_REVERSE},
    [LOOT_CASK] = {.unicode = U"(◉", .ascii = "(0", .fg = TONE_BROWN, .style = STYLE_BOLD},
    [LOOT_KEY] = {.unicode = U"⊙╖", .ascii = "0=", .fg = TONE_YELLOW, .style = STYLE_BOLD},
    [LOOT_BRAZIER] = {.unicode = U"╿✶", .ascii = "|*", .fg = TONE_ORANGE, .style = STYLE_BOLD},
};

// An item's better form has the same, and a plus.
static const uint32_t gear_characters[GEAR_KIND_COUNT] = {
    [GEAR_NONE] = U' ',   [GEAR_HEART] = U'♥',     [GEAR_BRICK] = U'▬', [GEAR_BOOMERANG] = U'∠',
    [GEAR_BOMB] = U'●',   [GEAR_HOURGLASS] = U'◷', [GEAR_SNARE] = U'⊗', [GEAR_GRAPPLE] = U'Ψ',
    [GEAR_MIRROR] = U'◐', [GEAR_FLARE] = U'✶',     [GEAR_DRUM] = U'⊜',  [GEAR_BARREL] = U'◉',
};

static const uint32_t family_characters[FAMILY_COUNT] = {
    [FAMILY_DOOR] = U'Ω',  [FAMILY_CORPSE] = U'⊟', [FAMILY_AIR] = U'⇈',  [FAMILY_TORCH] = U'♦',
    [FAMILY_CHAIN] = U'♪', [FAMILY_ITEM] = U'◈',   [FAMILY_COIN] = U'¤', [FAMILY_HUNTER] = U'∇',
};

Symbol symbol_of_actor(const Appearance *appearance, uint32_t letter, Pen pen, Direction facing,
                       int frame) {
    const uint32_t *arrows = appearance->ascii ? U"<^>v<^>v" : U"◄▲►▼◂▴▸▾";
    const Glyph body = {letter, pen_styled(pen, STYLE_BOLD)};
    Glyph arrow = {arrows[frame % 2 * DIRECTION_COUNT + (int)facing], body.pen};
    // ASCII has only one arrow each way, so it steps by changing weight.
    arrow.pen.styles ^= appearance->ascii && frame % 2 != 0 ? STYLE_BOLD : 0;
    return facing == DIRECTION_LEFT ? (Symbol){{arrow, body}} : (Symbol){{body, arrow}};
}

Symbol symbol_of_monster(const Appearance *appearance, MonsterKind kind, Direction facing) {
    const MonsterType *type = &monster_types[kind];
    const Pen pen = palette_hue(appearance, type->hue);
    if ((type->traits & TRAIT_BOSS) != 0) {
        const uint32_t capital = ascii_capital((uint32_t)type->letter);
        return symbol_of_actor(appearance, capital, pen_styled(pen, STYLE_REVERSE), facing, 0);
    }
    return symbol_of_actor(appearance, (uint32_t)type->letter, pen, facing, 0);
}

Symbol symbol_of_gear(const Appearance *appearance, GearKind kind) {
    static const char slot_characters[] = {
        [SLOT_NONE] = '!', [SLOT_ITEM] = '/', [SLOT_RELIC] = '&'};
    const GearType *type = &gear_types[kind];
    const bool is_plain = appearance->ascii && kind != GEAR_NONE;
    const uint32_t character = type->slot == SLOT_RELIC ? family_characters[type->family]
                                                        : gear_characters[gear_base_of(kind)];
    const Pen pen = palette_hue(appearance, type->hue);
    return (Symbol){{{is_plain ? (uint32_t)slot_characters[type->slot] : character, pen},
                     type->upgrades != GEAR_NONE ? (Glyph){'+', pen} : (Glyph){.character = ' '}}};
}

Symbol symbol_of_loot(const Appearance *appearance, LootKind kind) {
    return symbol_def_symbol(&loot[kind], appearance, DEFAULT_ZONE, 0);
}

Symbol symbol_of_locked_exit(const Appearance *appearance) {
    static const SymbolDef locked = {.unicode = U"[]", .ascii = "[]", .fg = TONE_RED};
    return symbol_def_symbol(&locked, appearance, DEFAULT_ZONE, 0);
}

Symbol symbol_of_tile_frame(const Appearance *appearance, ZoneKind zone, View view, TileKind kind,
                            int frame) {
    const bool differs = view == VIEW_SIDE && side_tiles[kind].unicode != NULL;
    return symbol_def_symbol(differs ? &side_tiles[kind] : &tiles[kind], appearance, zone, frame);
}

Symbol symbol_of_tile(const Appearance *appearance, ZoneKind zone, View view, TileKind kind) {
    return symbol_of_tile_frame(appearance, zone, view, kind, 0);
}

int symbol_put(Canvas *canvas, Point at, Symbol symbol) {
    canvas_put(canvas, at, symbol.halves[0]);
    canvas_put(canvas, (Point){at.x + 1, at.y}, symbol.halves[1]);
    return at.x + TILE_COLUMNS;
}
