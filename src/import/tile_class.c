#include "import/tile_class.h"

static const struct {
    const char *name;
    TileClass class;
} other_names[] = {
    {"start", {.glyph.is_start = true}},      {"hero", {.glyph.is_start = true}},
    {"player", {.glyph.is_start = true}},     {"spawn", {.glyph.is_start = true}},
    {"air", {.glyph.tile = TILE_FLOOR}},      {"empty", {.glyph.tile = TILE_FLOOR}},
    {"door", {.glyph.tile = TILE_DOOR_SHUT}}, {"one-way platform", {.glyph.tile = TILE_PLATFORM}},
    {"spike", {.glyph.tile = TILE_SPIKES}},   {"decoration", {.is_decoration = true}},
};

static bool read_glyph_name(Text name, MapGlyph *glyph) {
    const int tile = ROW_NAMED(tile_types, name);
    if (tile >= 0 && !tile_types[tile].is_only_in_play) {
        glyph->tile = (TileKind)tile;
        return true;
    }
    const int loot = ROW_NAMED(loot_types, name);
    if (loot > LOOT_NONE) {
        glyph->loot = (LootKind)loot;
        return true;
    }
    const int monster = ROW_NAMED(monster_types, name);
    if (monster >= 0) {
        *glyph = (MapGlyph){.has_monster = true, .monster = (MonsterKind)monster};
    }
    return monster >= 0;
}

// Gear may follow a thing's name. The level's parser judges the rest.
static bool names_a_thing(Text name) {
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        const ThingType *type = &thing_types[kind];
        const size_t length = text_of(type->name).length;
        const bool has_gear = type->has_gear && name.length > length && name.start[length] == ' ';
        if (text_is_name(has_gear ? (Text){name.start, length} : name, type->name)) {
            return true;
        }
    }
    return false;
}

bool tile_class_named(Text name, TileClass *class) {
    *class = (TileClass){0};
    name = text_trim(name);
    if (name.length == 1) {
        return glyph_read((unsigned char)name.start[0], &class->glyph);
    }
    // Before the tiles, since a plate is named as both, and only the thing opens a gate.
    if (names_a_thing(name)) {
        class->thing = name;
        return true;
    }
    const int other = ROW_NAMED(other_names, name);
    if (other >= 0) {
        *class = other_names[other].class;
    }
    return other >= 0 || read_glyph_name(name, &class->glyph);
}

bool tile_class_spreads(const TileClass *class) {
    return !class->glyph.is_start && !class->glyph.has_monster && class->thing.length == 0;
}
