#include "underheel/document/traits.h"

#include "underheel/base/phrase.h"
#include "underheel/document/sections.h"
#include "underheel/document/thing_lines.h"

static const char KEY_WORD[] = "key";

// With the blanks before it.
static void remove_word(Buffer *text, const ThingLine *line, Text word) {
    const Text before =
        text_trim_end((Text){line->text.start, (size_t)(word.start - line->text.start)});
    const char *start = before.start + before.length;
    text_splice(text, (Text){start, (size_t)(word.start - start) + word.length}, text_of(""));
}

static void add_word(Buffer *text, Text after, const char *word) {
    text_splice(text, text_skip(after, after.length), text_of(phrase_of(" %s", word).text));
}

// False if no monster is drawn there.
static bool set_letter(Buffer *text, Point tile, bool carries_key) {
    Layers layers = layers_read(buffer_text(text));
    bool is_drawn = false;
    for (Layer layer = 0; layer < LAYER_COUNT && !(is_drawn && carries_key); layer++) {
        uint32_t *character = layers_at(&layers, layer, tile);
        if (glyph_is_monster(*character)) {
            *character = glyph_with_key(*character, carries_key);
            is_drawn = true;
        }
    }
    layers_write(&layers, text);
    layers_free(&layers);
    return is_drawn;
}

static bool has_one_trait(const ThingLine *line) {
    Text rest = line->name;
    text_take_word(&rest);
    text_take_word(&rest);
    return line->role == ROLE_TRAIT && text_trim(rest).length == 0;
}

static void remove_trait(Buffer *text, Point tile, const char *word) {
    Text rest = section_body(buffer_text(text), SECTION_THINGS);
    Text found;
    for (ThingLine line; thing_line_take(&rest, &line);) {
        if ((line.role != ROLE_MONSTER && line.role != ROLE_TRAIT) ||
            !point_equals(line.tile, tile) || !thing_line_find_word(&line, word, &found)) {
            continue;
        }
        if (has_one_trait(&line)) {
            things_remove(text, &line);
        } else {
            remove_word(text, &line, found);
        }
        rest = section_body(buffer_text(text), SECTION_THINGS);
    }
}

void traits_set_key(Buffer *text, Point tile, bool carries_key) {
    remove_trait(text, tile, KEY_WORD);
    ThingLine line;
    if (!set_letter(text, tile, carries_key) && carries_key &&
        things_find_monster(buffer_text(text), tile, &line)) {
        add_word(text, line.details, KEY_WORD);
    }
}

void traits_drop_keys(Buffer *lines) {
    Text rest = buffer_text(lines);
    Text word;
    for (ThingLine line; thing_line_take(&rest, &line);) {
        if (line.role == ROLE_MONSTER && thing_line_find_word(&line, KEY_WORD, &word)) {
            remove_word(lines, &line, word);
            rest = buffer_text(lines);
        }
    }
}

void traits_set_twist(Buffer *text, Point tile, const char *twist, bool has_it) {
    ThingLine line;
    if (!has_it) {
        remove_trait(text, tile, twist);
    } else if (things_find_monster(buffer_text(text), tile, &line)) {
        add_word(text, line.details, twist);
    } else if (things_find(buffer_text(text), "twist", tile, &line)) {
        add_word(text, line.name, twist);
    } else {
        traits_set_line(text, tile, "twist", twist);
    }
}

void traits_set_facing(Buffer *text, Point tile, const char *way) {
    static const char keyword[] = "facing";
    traits_set_line(text, tile, keyword, NULL);
    remove_trait(text, tile, keyword);
    for (Direction old_way = 0; old_way < DIRECTION_COUNT; old_way++) {
        remove_trait(text, tile, direction_name(old_way));
    }
    traits_set_line(text, tile, keyword, way);
}

void traits_set_line(Buffer *text, Point tile, const char *keyword, const char *name) {
    for (ThingLine line; things_find(buffer_text(text), keyword, tile, &line);) {
        things_remove(text, &line);
    }
    if (name != NULL) {
        const Phrase line =
            phrase_of("%s%s%s %d,%d", keyword, name[0] != '\0' ? " " : "", name, tile.x, tile.y);
        section_add_line(text, SECTION_THINGS, text_of(line.text));
    }
}

void traits_set_number(Buffer *text, Point tile, const char *keyword, const char *word,
                       int number) {
    ThingLine line;
    Text found;
    if (!things_find(buffer_text(text), keyword, tile, &line)) {
        return;
    }
    const Phrase words = phrase_of("%s %d", word, number);
    if (thing_line_find_word(&line, word, &found) && found.start > line.details.start) {
        Text rest =
            text_skip(line.details, (size_t)(found.start - line.details.start) + found.length);
        text_take_word(&rest);
        text_splice(text, (Text){found.start, (size_t)(rest.start - found.start)},
                    text_of(words.text));
    } else {
        add_word(text, line.details, words.text);
    }
}
