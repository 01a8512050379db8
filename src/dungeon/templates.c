#include "dungeon/templates.h"

#include <string.h>

#include "dungeon/stock.h"
#include "underheel/level/level_text.h"

enum {
    ZONES_OWN_WEIGHT = 3,
    UNUSED_WEIGHT = 50,
};

static bool read_glyph(void *context, uint32_t character, MapGlyph *glyph) {
    const uint32_t variant = (uint32_t) * (const int *)context;
    if (character < '1' || character > '4') {
        return glyph_read(character, glyph);
    }
    *glyph = (MapGlyph){.tile = TILE_FLOOR};
    if (character == '1' + variant % 2) {
        glyph->tile = TILE_WALL;
    } else if (character == '3' + variant / 2) {
        glyph->tile = TILE_PLATFORM;
    }
    return true;
}

bool template_parse(Level *template, const BundledFile *file, View view, int variant,
                    Problem *problem) {
    const Dialect dialect = {
        .view = &view, .start_optional = true, .read_glyph = read_glyph, .context = &variant};
    return level_parse_dialect(template, file->text, &dialect, problem);
}

static bool starts_with(const char *name, const char *prefix) {
    return strncmp(name, prefix, strlen(prefix)) == 0;
}

static int weight_of(const Draft *draft, const BundledFile *file) {
    const bool is_own = starts_with(file->name, zone_types[draft->plan.zone].name);
    if (!is_own && !starts_with(file->name, "any")) {
        return 0;
    }
    for (int i = 0; i < draft->used_count; i++) {
        if (draft->used[i] == file) {
            return 1;
        }
    }
    return UNUSED_WEIGHT * (is_own ? ZONES_OWN_WEIGHT : 1);
}

void template_load(Draft *draft, const char *folder) {
    const BundledFolder choices = bundle_folder(folder);
    const BundledFile *chosen = choices.files;
    int total = 0;
    for (int i = 0; i < choices.count; i++) {
        const int weight = weight_of(draft, &choices.files[i]);
        total += weight;
        if (weight > 0 && random_below(&draft->random, total) < weight) {
            chosen = &choices.files[i];
        }
    }
    if (draft->used_count < DRAFT_MAX_TEMPLATES) {
        draft->used[draft->used_count++] = chosen;
    }
    Problem problem;
    const int variant = random_below(&draft->random, TEMPLATE_VARIANTS);
    if (!template_parse(draft->template, chosen, draft_view(draft), variant, &problem)) {
        abort(); // It is part of the program, and the tests read every one.
    }
}

Point plot_tile(const Plot *plot, Point template_tile) {
    const Point far = {plot->size.x - 1 - template_tile.x, plot->size.y - 1 - template_tile.y};
    return point_add(plot->first_tile, (Point){plot->mirrored ? far.x : template_tile.x,
                                               plot->upside_down ? far.y : template_tile.y});
}

int plot_distance(const Plot *plot, Point tile) {
    const Point inside = point_subtract(tile, plot->first_tile);
    return point_distance(inside, tile_clamped(inside, plot->size));
}

// Of a thing's tile or target. One that moves is placed by its left end, which a mirror swaps.
static Point plot_thing_tile(const Plot *plot, const Thing *thing, Point tile) {
    tile.x += plot->mirrored && thing_types[thing->kind].moves ? thing->width - 1 : 0;
    return plot_tile(plot, tile);
}

void template_stamp(Draft *draft, const Plot *plot) {
    const Level *template = draft->template;
    Level *level = draft->level;
    for (Point tile = {0, 0}; tile.y < plot->size.y; tile.y++) {
        for (tile.x = 0; tile.x < plot->size.x; tile.x++) {
            Cell cell = grid_cell(&template->grid, tile);
            cell.loot = LOOT_NONE;
            grid_put(&level->grid, plot_tile(plot, tile), cell);
        }
    }
    for (int i = 0; i < template->things.count; i++) {
        Thing thing = template->things.all[i];
        thing.tile = plot_thing_tile(plot, &thing, thing.tile);
        if (thing_types[thing.kind].has_target) {
            thing.target = plot_thing_tile(plot, &thing, thing.target);
        }
        stock_fill(draft, &thing);
        things_add(&level->things, &level->grid, &thing);
    }
}

void template_lay_loot(Draft *draft, const Plot *plot) {
    for (Point tile = {0, 0}; tile.y < plot->size.y; tile.y++) {
        for (tile.x = 0; tile.x < plot->size.x; tile.x++) {
            const LootKind loot = grid_cell(&draft->template->grid, tile).loot;
            if (loot != LOOT_NONE) {
                draft_offer_loot(draft, plot_tile(plot, tile), loot);
            }
        }
    }
}
