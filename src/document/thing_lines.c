#include "underheel/document/thing_lines.h"

#include "underheel/document/sections.h"

bool thing_line_take_tile(Text *rest, Point *tile, Text *spelling) {
    for (Text word = text_take_word(rest); word.length > 0; word = text_take_word(rest)) {
        Text ahead = {word.start, (size_t)(rest->start - word.start) + rest->length};
        // One far beyond any map is left as a word, so that moving it cannot overflow.
        if (level_take_tile(&ahead, tile) && tile->x > -BIAS_TILES && tile->x < BIAS_TILES &&
            tile->y > -BIAS_TILES && tile->y < BIAS_TILES) {
            *rest = ahead;
            if (spelling != NULL) {
                *spelling = (Text){word.start, (size_t)(ahead.start - word.start)};
            }
            return true;
        }
    }
    return false;
}

bool thing_line_is(const ThingLine *line, const char *words) {
    Text name = line->name;
    return thing_name_take_words(&name, words);
}

static LineRole role_of(const ThingLine *line) {
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        if (thing_types[kind].target_tile != TILE_FLOOR &&
            thing_line_is(line, thing_types[kind].name)) {
            return ROLE_GATES;
        }
    }
    if (thing_line_is(line, "monster") || thing_line_is(line, "boss")) {
        return ROLE_MONSTER;
    }
    return thing_line_is(line, "twist") || thing_line_is(line, "facing") ? ROLE_TRAIT : ROLE_PLAIN;
}

bool thing_line_read(Text text, ThingLine *line) {
    const Text words = text_trim(text);
    Text spelling;
    *line = (ThingLine){.text = text, .details = words};
    if (words.length == 0 || words.length > THING_MAX_LINE_BYTES || words.start[0] == '#' ||
        words.start[0] == ';' || !thing_line_take_tile(&line->details, &line->tile, &spelling)) {
        return false;
    }
    line->name = text_trim((Text){words.start, (size_t)(spelling.start - words.start)});
    line->more_tiles = thing_line_is(line, thing_types[THING_SIGN].name)
                           ? text_skip(line->details, line->details.length)
                           : line->details;
    line->role = role_of(line);
    return true;
}

bool thing_line_take(Text *rest, ThingLine *line) {
    for (Text text; text_take_line(rest, &text);) {
        if (thing_line_read(text, line)) {
            return true;
        }
    }
    return false;
}

static bool find_word(Text rest, const char *word, Text *found) {
    do {
        *found = text_take_word(&rest);
    } while (found->length > 0 && !text_is(*found, word));
    return found->length > 0;
}

bool thing_line_find_word(const ThingLine *line, const char *word, Text *found) {
    return find_word(line->more_tiles, word, found) || find_word(line->name, word, found);
}

bool thing_line_names(const ThingLine *line, Point tile) {
    Text rest = line->more_tiles;
    Point named = line->tile;
    while (!point_equals(named, tile)) {
        if (!thing_line_take_tile(&rest, &named, NULL)) {
            return false;
        }
    }
    return true;
}

static Layer layer_of_listed_monster(const ThingLine *line) {
    Text found;
    if (thing_line_find_word(line, section_names[LAYER_BACK], &found)) {
        return LAYER_BACK;
    }
    return thing_line_find_word(line, section_names[LAYER_FRONT], &found) ? LAYER_FRONT
                                                                          : LAYER_ACTION;
}

static Layer layer_of_monster_at(Point tile, Text text, const Layers *layers) {
    for (Layer layer = 0; layer < LAYER_COUNT && layers_contain(layers, tile); layer++) {
        if (glyph_is_monster(*layers_at(layers, layer, tile))) {
            return layer;
        }
    }
    ThingLine line;
    return things_find_monster(text, tile, &line) ? layer_of_listed_monster(&line) : LAYER_ACTION;
}

Layer thing_line_layer(const ThingLine *line, Text text, const Layers *layers) {
    if (line->role == ROLE_TRAIT) {
        return layer_of_monster_at(line->tile, text, layers);
    }
    return line->role == ROLE_MONSTER ? layer_of_listed_monster(line) : LAYER_ACTION;
}

// `whole` is the line with its ending. False if the line is dropped.
static bool rewrite(const ThingLine *line, Text whole, TileRule rule, Buffer *rewritten) {
    const bool has_more = line->more_tiles.length > 0;
    Text rest = text_trim(line->text);
    Text spelling;
    int named_count = 0;
    int kept_count = 0;
    for (Point tile;
         (named_count == 0 || has_more) && thing_line_take_tile(&rest, &tile, &spelling);
         named_count++) {
        const Text before = {whole.start, (size_t)(spelling.start - whole.start)};
        Point moved = tile;
        whole = text_skip(whole, before.length + spelling.length);
        if (rule.keeps(rule.context, line, named_count == 0, &moved)) {
            buffer_add(rewritten, before);
            kept_count++;
            if (point_equals(moved, tile)) {
                buffer_add(rewritten, spelling);
            } else {
                buffer_format(rewritten, "%d,%d", moved.x, moved.y);
            }
        } else if (named_count > 0 && line->role == ROLE_GATES) {
            buffer_add(rewritten, text_trim_end(before));
        } else {
            return false;
        }
    }
    buffer_add(rewritten, whole);
    return kept_count > 1 || named_count == 1;
}

void thing_lines_rewrite(Text lines, TileRule rule, bool keeps_rest, Buffer *rewritten) {
    Buffer one = {0};
    for (Text whole; line_take_whole(&lines, &whole);) {
        ThingLine line;
        buffer_clear(&one);
        if (!thing_line_read(whole, &line)) {
            buffer_add(rewritten, keeps_rest ? whole : text_of(""));
        } else if (rewrite(&line, whole, rule, &one)) {
            buffer_add(rewritten, buffer_text(&one));
        }
    }
    buffer_free(&one);
}

void things_rewrite(Buffer *text, TileRule rule) {
    Buffer lines = {0};
    thing_lines_rewrite(section_body(buffer_text(text), SECTION_THINGS), rule, true, &lines);
    section_replace(text, SECTION_THINGS, buffer_text(&lines));
    buffer_free(&lines);
}

bool things_find(Text text, const char *words, Point tile, ThingLine *line) {
    Text rest = section_body(text, SECTION_THINGS);
    while (thing_line_take(&rest, line)) {
        if (point_equals(line->tile, tile) && thing_line_is(line, words)) {
            return true;
        }
    }
    return false;
}

bool things_find_monster(Text text, Point tile, ThingLine *line) {
    Text rest = section_body(text, SECTION_THINGS);
    while (thing_line_take(&rest, line)) {
        if (line->role == ROLE_MONSTER && point_equals(line->tile, tile)) {
            return true;
        }
    }
    return false;
}

void things_remove(Buffer *text, const ThingLine *line) {
    const Text body = section_body(buffer_text(text), SECTION_THINGS);
    Buffer lines = {0};
    buffer_add(&lines, body);
    line_remove(&lines, text_skip(buffer_text(&lines), (size_t)(line->text.start - body.start)));
    section_replace(text, SECTION_THINGS, buffer_text(&lines));
    buffer_free(&lines);
}
