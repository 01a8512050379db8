// Writes a level as text. The grids hold all that has a glyph, and [things] lists the rest.
#include "level/procession.h"
#include "level/reader.h"
#include "underheel/content/twist_words.h"

typedef struct {
    const Level *level;
    int drawn_spawns; // The first this many are letters in the layers.
    int next_spawn;
    Level *so_far; // The tiles and loot that a reader would have from the text until now.
} Writer;

static int reading_rank(const Spawn *spawn) {
    return ((int)spawn->layer * GRID_MAX_SIDE + spawn->tile.y) * GRID_MAX_SIDE + spawn->tile.x;
}

static uint32_t scenery_at(const Grid *grid, Point tile, Layer layer) {
    const Cell cell = grid_cell(grid, tile);
    return layer == LAYER_BACK ? cell.back : cell.front;
}

static bool can_be_letter(const Level *level, const Spawn *spawn) {
    return monster_types[spawn->kind].is_in_grids &&
           (spawn->layer == LAYER_ACTION ||
            scenery_at(&level->grid, spawn->tile, spawn->layer) == 0);
}

static bool is_read_before(const Level *level, const Spawn *a, const Spawn *b) {
    return can_be_letter(level, a) &&
           (!can_be_letter(level, b) || reading_rank(a) < reading_rank(b));
}

void level_sort_spawns(Level *level) {
    // By insertion, which is stable, as qsort is not: the order must be the same everywhere.
    for (int i = 1; i < level->spawn_count; i++) {
        const Spawn spawn = level->spawns[i];
        int place = i;
        for (; place > 0 && is_read_before(level, &spawn, &level->spawns[place - 1]); place--) {
            level->spawns[place] = level->spawns[place - 1];
        }
        level->spawns[place] = spawn;
    }
}

static bool shares_its_tile(const Level *level, const Spawn *spawn) {
    for (const Spawn *each = level->spawns; each < level->spawns + level->spawn_count; each++) {
        if (each != spawn && point_equals(each->tile, spawn->tile)) {
            return true;
        }
    }
    return false;
}

// Whether it is in a procession that no `procession` line can name.
static bool needs_procession_number(const Level *level, const Spawn *spawn) {
    Span span;
    return spawn->procession > 0 && !procession_find_span(level, spawn->procession, &span);
}

// Whether [things] can say all that its letter does not, by naming its tile.
static bool can_be_drawn(const Level *level, const Spawn *spawn) {
    const bool is_plain = spawn->twists == 0 && !spawn->has_facing;
    return can_be_letter(level, spawn) && (is_plain || !shares_its_tile(level, spawn)) &&
           !needs_procession_number(level, spawn);
}

static int count_drawn_spawns(const Level *level) {
    const Spawn *spawns = level->spawns;
    int count = 0;
    while (count < level->spawn_count && can_be_drawn(level, &spawns[count]) &&
           (count == 0 || is_read_before(level, &spawns[count - 1], &spawns[count]))) {
        count++;
    }
    return count;
}

static char cell_glyph(const Grid *grid, Point tile) {
    const Cell cell = grid_cell(grid, tile);
    if (cell.tile != TILE_FLOOR && tile_types[cell.tile].glyph != 0) {
        return tile_types[cell.tile].glyph;
    }
    if (cell.loot != LOOT_NONE) {
        return loot_types[cell.loot].glyph;
    }
    return grid->view == VIEW_TOP ? '.' : ' ';
}

static void write_header(const Level *level, Buffer *text) {
    const LevelInfo *info = &level->info;
    if (info->name[0] != '\0') {
        buffer_format(text, "name: %s\n", info->name);
    }
    if (info->author[0] != '\0') {
        buffer_format(text, "author: %s\n", info->author);
    }
    if (info->hint[0] != '\0') {
        buffer_format(text, "hint: %s\n", info->hint);
    }
    if (medals_exist(&level->medals)) {
        buffer_add_string(text, "medals: ");
        medals_write(&level->medals, text);
        buffer_add_string(text, "\n");
    }
    buffer_format(text, "view: %s\nzone: %s\n", view_name(level->grid.view),
                  zone_types[info->zone].name);
    if (info->torch_seconds > 0) {
        buffer_format(text, "torch: %d\n", info->torch_seconds);
    }
    if (info->lit) {
        buffer_add_string(text, "light: lit\n");
    }
    if (info->event != FLOOR_EVENT_NONE) {
        buffer_format(text, "event: %s\n", floor_event_types[info->event].name);
    }
    if (info->goal != LEVEL_GOAL_EXIT) {
        buffer_format(text, "goal: %s\n", level_goal_name(info->goal));
    }
    if (info->has_fork) {
        buffer_format(text, "fork: %d,%d\n", info->fork_tile.x, info->fork_tile.y);
    }
}

// Tiles are asked for in reading order. 0 if no monster is drawn here.
static uint32_t take_letter(Writer *writer, Point tile, Layer layer) {
    const Spawn *spawn = &writer->level->spawns[writer->next_spawn];
    if (writer->next_spawn == writer->drawn_spawns || spawn->layer != layer ||
        !point_equals(spawn->tile, tile)) {
        return 0;
    }
    writer->next_spawn++;
    return glyph_with_key((uint32_t)monster_types[spawn->kind].letter, spawn->carries_key);
}

static uint32_t take_character(Writer *writer, Point tile, Layer layer) {
    const Level *level = writer->level;
    uint32_t character = take_letter(writer, tile, layer);
    if (layer != LAYER_ACTION) {
        character = character != 0 ? character : scenery_at(&level->grid, tile, layer);
        return character != 0 ? character : ' ';
    }
    if (point_equals(tile, level->info.start_tile)) {
        return START_GLYPH;
    }
    character = character != 0 ? character : (uint32_t)cell_glyph(&level->grid, tile);
    MapGlyph glyph;
    glyph_read(character, &glyph);
    grid_put(&writer->so_far->grid, tile,
             (Cell){.tile = (uint8_t)glyph.tile, .loot = (uint8_t)glyph.loot});
    return character;
}

static void write_row(Writer *writer, Layer layer, int y, Buffer *rows) {
    const Grid *grid = &writer->level->grid;
    Buffer row = {0};
    for (int x = 0; x < grid->width; x++) {
        const uint32_t character = take_character(writer, (Point){x, y}, layer);
        // A reader ignores blanks around a map, so full stops at its corners keep its size.
        const bool is_corner =
            layer == LAYER_ACTION && x == grid->width - 1 && (y == 0 || y == grid->height - 1);
        buffer_add_character(&row, character == ' ' && is_corner ? '.' : character);
    }
    const Text drawn = text_trim_end(buffer_text(&row));
    // A row of scenery that ends in a bracket could be read as a heading.
    const bool needs_stop = drawn.length > 0 && drawn.start[drawn.length - 1] == ']';
    buffer_format(rows, "%.*s%s\n", TEXT_PRINTF(drawn), needs_stop ? "." : "");
    buffer_free(&row);
}

static void write_section(Buffer *text, Section section, Buffer *body) {
    const Text lines = text_trim_end(buffer_text(body));
    if (lines.length > 0) {
        buffer_format(text, "\n[%s]\n%.*s\n", section_names[section], TEXT_PRINTF(lines));
    }
    buffer_clear(body);
}

static void write_thing(const Thing *thing, Buffer *lines) {
    const ThingType *type = &thing_types[thing->kind];
    buffer_add_string(lines, type->name);
    if (type->has_gear) {
        buffer_format(lines, " %s", gear_types[thing->gear].name);
    }
    buffer_format(lines, " %d,%d", thing->tile.x, thing->tile.y);
    if (type->has_target) {
        buffer_format(lines, " %s %d,%d", type->verb, thing->target.x, thing->target.y);
    } else if (thing->kind == THING_WARE) {
        buffer_format(lines, " %d", thing->price);
    } else if (thing->kind == THING_SIGN) {
        buffer_format(lines, " %s", thing->text);
    }
    if (type->moves && thing->width != PLATFORM_USUAL_WIDTH) {
        buffer_format(lines, " width %d", thing->width);
    }
    buffer_add_string(lines, "\n");
}

static void write_spawn(const Level *level, const Spawn *spawn, Buffer *lines) {
    const MonsterType *type = &monster_types[spawn->kind];
    buffer_format(lines, "%s %s %d,%d%s", (type->traits & TRAIT_BOSS) != 0 ? "boss" : "monster",
                  type->name, spawn->tile.x, spawn->tile.y, spawn->carries_key ? " key" : "");
    if (spawn->layer != LAYER_ACTION) {
        buffer_format(lines, " %s", section_names[spawn->layer]);
    }
    if (spawn->twists != 0) {
        buffer_format(lines, " %s", twists_words(spawn->twists).text);
    }
    if (spawn->has_facing) {
        buffer_format(lines, " facing %s", direction_name(spawn->facing));
    }
    if (needs_procession_number(level, spawn)) {
        buffer_format(lines, " procession %d", spawn->procession);
    }
    buffer_add_string(lines, "\n");
}

// What its letter does not say.
static void write_drawn_spawn(const Spawn *spawn, Buffer *lines) {
    const Point tile = spawn->tile;
    if (spawn->twists != 0) {
        buffer_format(lines, "twist %s %d,%d\n", twists_words(spawn->twists).text, tile.x, tile.y);
    }
    if (spawn->has_facing) {
        buffer_format(lines, "facing %s %d,%d\n", direction_name(spawn->facing), tile.x, tile.y);
    }
}

static void write_spawns(const Writer *writer, Buffer *lines) {
    for (int i = 0; i < writer->level->spawn_count; i++) {
        const Spawn *spawn = &writer->level->spawns[i];
        if (i < writer->drawn_spawns) {
            write_drawn_spawn(spawn, lines);
        } else {
            write_spawn(writer->level, spawn, lines);
        }
    }
}

// A reader gives each the lowest free number, which is its own until the numbers skip one.
static void write_processions(const Level *level, Buffer *lines) {
    bool is_used[LEVEL_MAX_MONSTERS + 1] = {false};
    for (int i = 0; i < level->spawn_count; i++) {
        is_used[level->spawns[i].procession] = true;
    }
    bool has_skipped = false;
    for (int procession = 1; procession <= LEVEL_MAX_MONSTERS; procession++) {
        Span span;
        has_skipped |= !is_used[procession];
        if (!is_used[procession] || !procession_find_span(level, procession, &span)) {
            continue;
        }
        buffer_format(lines, "procession %d,%d to %d,%d", span.first_tile.x, span.first_tile.y,
                      span.last_tile.x, span.last_tile.y);
        if (has_skipped) {
            buffer_format(lines, " number %d", procession);
        }
        buffer_add_string(lines, "\n");
    }
}

// What a letter or another glyph hides, and tiles that have no glyph.
static void write_hidden_cells(const Writer *writer, Buffer *lines) {
    const Grid *grid = &writer->level->grid;
    const LevelInfo *info = &writer->level->info;
    int first_exit = -1;
    for (int i = 0; i < grid->width * grid->height; i++) {
        const Cell cell = grid->cells[i];
        const Cell read = writer->so_far->grid.cells[i];
        const Point tile = {i % grid->width, i / grid->width};
        if (cell.tile != read.tile) {
            buffer_format(lines, "tile %s %d,%d\n", tile_types[cell.tile].name, tile.x, tile.y);
        }
        if (cell.loot != read.loot) {
            buffer_format(lines, "loot %s %d,%d\n", loot_types[cell.loot].name, tile.x, tile.y);
        }
        first_exit =
            first_exit < 0 && cell.tile == TILE_EXIT && !level_is_fork(info, tile) ? i : first_exit;
    }
    if (info->has_exit && grid_index(grid, info->exit_tile) != first_exit) {
        buffer_format(lines, "exit %d,%d\n", info->exit_tile.x, info->exit_tile.y);
    }
}

void level_write(const Level *level, Buffer *text) {
    const Grid *grid = &level->grid;
    Writer writer = {
        .level = level, .drawn_spawns = count_drawn_spawns(level), .so_far = level_create()};
    level_init(writer.so_far, grid->view, grid->width, grid->height);
    write_header(level, text);

    Buffer body = {0};
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        for (int y = 0; y < grid->height; y++) {
            write_row(&writer, layer, y, &body);
        }
        write_section(text, (Section)layer, &body);
    }
    write_spawns(&writer, &body);
    for (int i = 0; i < level->things.count; i++) {
        write_thing(&level->things.all[i], &body);
        things_add(&writer.so_far->things, &writer.so_far->grid, &level->things.all[i]);
    }
    write_hidden_cells(&writer, &body);
    write_processions(level, &body);
    write_section(text, SECTION_THINGS, &body);
    buffer_free(&body);
    free(writer.so_far);
}

void level_write_file(const Level *level, Buffer *text) {
    level_write(level, text);
    Buffer script = {0};
    for (Text rest = {level->solution.text, level->solution.length}, line;
         text_take_line(&rest, &line);) {
        buffer_format(&script, "%.*s\n", TEXT_PRINTF(text_trim_end(line)));
    }
    write_section(text, SECTION_SOLUTION, &script);
    buffer_free(&script);
}
