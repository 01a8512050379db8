// Reading a sprite file.
#include <string.h>

#include "underheel/base/array.h"
#include "underheel/game/monsters/monster.h"
#include "view/sprites/sprite.h"

#define COLOURS_KEY "colours:"

typedef struct {
    ZoneKind zone;
    Sprite *sprite;
    Problem *problem;
    int64_t line_number;
    int64_t section_line_number;
    Colour colours[UINT8_MAX + 1]; // Of each letter.
} SpriteParser;

// In the order of Tone, from TONE_STONE.
static const char *const tone_names[TONE_COUNT - TONE_STONE] = {
    "stone", "face", "deep", "trim", "pool", "abyss", "halo", "timber", "dust", "scenery", "glow"};

// Besides the names of the moods.
static const char *const states[] = {"jump",    "fall",    "climb",  "hop",     "dead",
                                     "face",    "surface", "buried", "across",  "locked",
                                     "smoking", "spent",   "track",  "portrait"};

static Colour colour_named(Text name, ZoneKind zone) {
    for (int i = 0; i < COUNT_OF(tone_names); i++) {
        if (text_is(name, tone_names[i])) {
            return zone_types[zone].shades[TONE_STONE + i].dark;
        }
    }
    int64_t number = 0;
    const bool is_valid =
        text_to_integer(name, &number) && number >= COLOUR_BLACK && number <= UINT8_MAX;
    return is_valid ? (Colour)number : COLOUR_CLEAR;
}

static bool read_colours(SpriteParser *parser, Text rest) {
    for (bool has_more = true; has_more;) {
        Text entry;
        has_more = text_take_part(&rest, ',', &entry);
        const Text whole = text_trim(entry);
        const Text letter = text_take_word(&entry);
        const Colour colour = colour_named(text_trim(entry), parser->zone);
        if (letter.length != 1 || text_has_any(letter, ".;[") || colour == COLOUR_CLEAR) {
            return problem_set(parser->problem, parser->line_number, 0,
                               "'%.*s' is not a letter and then a tone or a colour from 16 to 255",
                               EXCERPT_PRINTF(whole));
        }
        parser->colours[(uint8_t)letter.start[0]] = colour;
    }
    return true;
}

// NULL if there is none.
static const char *state_named(Text name) {
    for (int i = 0; i < COUNT_OF(states); i++) {
        if (text_is(name, states[i])) {
            return states[i];
        }
    }
    const int mood = ROW_NAMED(mood_types, name);
    return mood >= 0 ? mood_types[mood].name : NULL;
}

// False if the words are not a state, an angle, or one and then the other.
static bool read_pose_name(Text words, Pose *pose) {
    Text word = text_take_word(&words);
    const char *state = state_named(word);
    pose->state = state != NULL ? state : "";
    word = state != NULL ? text_take_word(&words) : word;
    for (Angle angle = 0; angle < ANGLE_COUNT; angle++) {
        if (text_is(word, sprite_angle_name(angle))) {
            pose->angle = angle;
            return text_trim(words).length == 0;
        }
    }
    return state != NULL && word.length == 0;
}

static Pose *last_pose(const SpriteParser *parser) {
    const Sprite *sprite = parser->sprite;
    return sprite->pose_count > 0 ? &sprite->poses[sprite->pose_count - 1] : NULL;
}

static bool end_section(const SpriteParser *parser) {
    const Pose *pose = last_pose(parser);
    return pose == NULL || pose->height >= pose->tile_pixels ||
           problem_set(parser->problem, parser->section_line_number, 0,
                       "this pose has %d rows, and needs %d", pose->height, pose->tile_pixels);
}

static bool start_section(SpriteParser *parser, Text line) {
    Sprite *sprite = parser->sprite;
    Text words;
    Text rest = text_skip(line, 1);
    const bool is_closed = text_take_part(&rest, ']', &words) && rest.length == 0;
    int64_t size = 0;
    Pose pose = {.first_opaque = {FRAME_MAX_SIDE, FRAME_MAX_SIDE}};
    if (!is_closed || !text_to_integer(text_take_word(&words), &size) ||
        (size != SMALL_TILE_PIXELS && size != LARGE_TILE_PIXELS) || !read_pose_name(words, &pose)) {
        return problem_set(parser->problem, parser->line_number, 0,
                           "'%.*s' is not a size, 4 or 6, and a known pose, as in [4 right]",
                           EXCERPT_PRINTF(line));
    }
    pose.tile_pixels = (int)size;
    const Pose *twin = sprite_pose(sprite, pose.tile_pixels, pose.state, pose.angle);
    if (twin != NULL && twin->angle == pose.angle) {
        return problem_set(parser->problem, parser->line_number, 0, "%.*s is drawn twice",
                           EXCERPT_PRINTF(line));
    }
    ARRAY_APPEND(sprite->poses, sprite->pose_count, pose);
    parser->section_line_number = parser->line_number;
    return true;
}

// The first row sets the frames' width and number, and the others must match it.
static bool check_row_shape(const SpriteParser *parser, Pose *pose, Text row) {
    const int width = (int)text_take_word(&(Text){row.start, row.length}).length;
    int count = 0;
    bool is_even = true;
    for (Text part = text_take_word(&row); part.length > 0; part = text_take_word(&row), count++) {
        is_even = is_even && part.length == (size_t)width;
    }
    if (width < pose->tile_pixels || width > FRAME_MAX_SIDE || pose->height == FRAME_MAX_SIDE ||
        count > POSE_MAX_FRAMES) {
        return problem_set(parser->problem, parser->line_number, 0,
                           "a pose has up to %d frames, of %d to %d pixels each way",
                           POSE_MAX_FRAMES, pose->tile_pixels, FRAME_MAX_SIDE);
    }
    if (pose->height == 0) {
        pose->width = width;
        pose->frame_count = count;
    }
    return (is_even && width == pose->width && count == pose->frame_count) ||
           problem_set(parser->problem, parser->line_number, 0,
                       "this row needs %d frames of %d pixels, with a space between",
                       pose->frame_count, pose->width);
}

static void cover(Pose *pose, Point pixel) {
    pose->first_opaque.x = int_min(pose->first_opaque.x, pixel.x);
    pose->first_opaque.y = int_min(pose->first_opaque.y, pixel.y);
    pose->last_opaque.x = int_max(pose->last_opaque.x, pixel.x);
    pose->last_opaque.y = int_max(pose->last_opaque.y, pixel.y);
}

static bool read_row(const SpriteParser *parser, Text line) {
    Pose *pose = last_pose(parser);
    if (pose == NULL) {
        return problem_set(parser->problem, parser->line_number, 0,
                           "pixels need a section above them, such as [4 any]");
    }
    if (!check_row_shape(parser, pose, line)) {
        return false;
    }
    const size_t row_pixels = (size_t)pose->width * (size_t)pose->frame_count;
    pose->pixels = array_make_room(pose->pixels, pose->height, row_pixels);
    Colour *next = pose->pixels + row_pixels * (size_t)pose->height;
    Text rest = line;
    for (Text part = text_take_word(&rest); part.length > 0; part = text_take_word(&rest)) {
        for (int x = 0; x < pose->width; x++, next++) {
            *next = parser->colours[(uint8_t)part.start[x]];
            if (*next != COLOUR_CLEAR) {
                cover(pose, (Point){x, pose->height});
            } else if (part.start[x] != '.') {
                return problem_set(parser->problem, parser->line_number,
                                   text_column(line, &part.start[x]),
                                   "this letter is not in the line of " COLOURS_KEY " above");
            }
        }
    }
    pose->height++;
    return true;
}

static bool read_line(SpriteParser *parser, Text line) {
    const size_t key_length = strlen(COLOURS_KEY);
    if (line.length == 0 || line.start[0] == ';') {
        return true;
    }
    if (line.length >= key_length && text_is((Text){line.start, key_length}, COLOURS_KEY)) {
        return read_colours(parser, text_skip(line, key_length));
    }
    return line.start[0] == '[' ? end_section(parser) && start_section(parser, line)
                                : read_row(parser, line);
}

bool sprite_parse(Text text, ZoneKind zone, Sprite *sprite, Problem *problem) {
    *sprite = (Sprite){0};
    SpriteParser parser = {.zone = zone, .sprite = sprite, .problem = problem};
    bool is_sound = true;
    for (Text line; is_sound && text_take_line(&text, &line);) {
        parser.line_number++;
        is_sound = read_line(&parser, text_trim_end(line));
    }
    if (is_sound && end_section(&parser)) {
        return true;
    }
    sprite_free(sprite);
    return false;
}
