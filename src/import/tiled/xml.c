#include "import/tiled/xml.h"

#include <expat.h>
#include <string.h>

#include "import/tiled/tree_cost.h"
#include "underheel/base/buffer.h"

// expat holds a whole tag at once, at many times its size, so none may span a whole piece.
enum { PIECE_BYTES = 256 << 10 };

typedef struct {
    const char *name;
    const char *list; // The parent's array that it joins. With NULL it is a member, by its name.
    const char *type; // What JSON has for its `type`, or NULL.
    const char *text; // The member that holds the text within it, or NULL.
    bool is_merged;   // Its attributes and children are its parent's.
} Element;

static const Element elements[] = {
    {.name = "map", .type = "map"},
    {.name = "template", .type = "template"},
    {.name = "tileset", .list = "tilesets", .type = "tileset"},
    {.name = "tile", .list = "tiles"},
    {.name = "layer", .list = "layers", .type = "tilelayer"},
    {.name = "objectgroup", .list = "layers", .type = "objectgroup"},
    {.name = "group", .list = "layers", .type = "group"},
    {.name = "object", .list = "objects"},
    {.name = "data", .text = "data", .is_merged = true},
    {.name = "chunk", .list = "chunks", .text = "data"},
    {.name = "properties", .is_merged = true},
    {.name = "property", .list = "properties", .text = "value"},
};

typedef struct {
    json_t *node;
    const char *text_member;
} OpenElement;

typedef struct {
    XML_Parser parser;
    Problem *problem;
    bool has_failed;
    bool has_advanced; // Within the current piece.
    size_t tree_bytes;
    json_t *root;
    int depth;
    OpenElement open[TREE_MAX_DEPTH + 1]; // From 1.
    Buffer text;
} XmlReader;

static void stop(XmlReader *reader) {
    reader->has_failed = true;
    reader->problem->line = (int64_t)XML_GetCurrentLineNumber(reader->parser);
    XML_StopParser(reader->parser, XML_FALSE);
}

static json_t *add_child(json_t *parent, const Element *element) {
    if (element->list == NULL) {
        json_object_set_new(parent, element->name, json_object());
        return json_object_get(parent, element->name);
    }
    if (!json_is_array(json_object_get(parent, element->list))) {
        json_object_set_new(parent, element->list, json_array());
    }
    json_t *list = json_object_get(parent, element->list);
    return json_array_append_new(list, json_object()) == 0
               ? json_array_get(list, json_array_size(list) - 1)
               : NULL;
}

static OpenElement open_element(XmlReader *reader, const char *name, const char **attributes) {
    const int row = ROW_NAMED(elements, text_of(name));
    const Element *element = row >= 0 ? &elements[row] : &(const Element){.name = name};
    json_t *node = reader->open[reader->depth].node;
    if (reader->depth == 0) {
        node = reader->root = json_object();
    } else if (!element->is_merged) {
        node = add_child(node, element);
    }
    for (; *attributes != NULL; attributes += 2) {
        json_object_set_new(node, attributes[0], json_string(attributes[1]));
    }
    if (element->type != NULL) {
        json_object_set_new(node, "type", json_string(element->type));
    }
    buffer_clear(&reader->text);
    return (OpenElement){.node = node, .text_member = element->text};
}

// In the oldest encoding, each tile of a layer is an element.
static bool is_layer_tile(const XmlReader *reader, const char *name, const char **attributes) {
    return reader->open[reader->depth].text_member != NULL && strcmp(name, "tile") == 0 &&
           (attributes[0] == NULL || (strcmp(attributes[0], "gid") == 0 && attributes[2] == NULL));
}

static void on_start(void *context, const char *name, const char **attributes) {
    XmlReader *reader = context;
    reader->has_advanced = true;
    const bool is_tile = is_layer_tile(reader, name, attributes);
    const size_t members = 1 + (size_t)XML_GetSpecifiedAttributeCount(reader->parser) / 2;
    reader->tree_bytes +=
        is_tile ? 0 : TREE_CONTAINER_BYTES + members * 2 * (TREE_MEMBER_BYTES + TREE_STRING_BYTES);
    if (!tree_check_cost(reader->depth + 1, reader->tree_bytes, reader->problem)) {
        stop(reader);
        return;
    }
    OpenElement opened = {0};
    if (is_tile) {
        buffer_add_string(&reader->text, attributes[0] != NULL ? attributes[1] : "0");
        buffer_add_string(&reader->text, ",");
    } else {
        opened = open_element(reader, name, attributes);
    }
    reader->open[++reader->depth] = opened;
}

static void on_end(void *context, const char *name) {
    (void)name;
    XmlReader *reader = context;
    if (reader->has_failed) {
        return;
    }
    const OpenElement closed = reader->open[reader->depth--];
    if (closed.text_member != NULL) {
        const Text text = text_trim(buffer_text(&reader->text));
        if (text.length > 0) {
            json_object_set_new(closed.node, closed.text_member,
                                json_stringn_nocheck(text.start, text.length));
        }
        buffer_clear(&reader->text);
    }
}

static void on_text(void *context, const char *bytes, int length) {
    XmlReader *reader = context;
    reader->has_advanced = true;
    if (reader->open[reader->depth].text_member != NULL) {
        buffer_add(&reader->text, (Text){bytes, (size_t)length});
    }
}

// Old versions of Tiled name a DTD, which expat never fetches. None declares anything itself.
static void on_doctype(void *context, const char *name, const char *system_id,
                       const char *public_id, int has_declarations) {
    (void)name;
    (void)system_id;
    (void)public_id;
    XmlReader *reader = context;
    if (has_declarations != 0) {
        problem_set(reader->problem, 0, 0,
                    "the DOCTYPE declares XML entities or the like, which are not read; remove it");
        stop(reader);
    }
}

static void on_unknown_entity(void *context, const char *name, int is_parameter) {
    (void)is_parameter;
    XmlReader *reader = context;
    problem_set(reader->problem, 0, 0, "the XML entity &%.*s; is not read; write its text instead",
                EXCERPT_PRINTF(text_of(name)));
    stop(reader);
}

static bool parse_pieces(XmlReader *reader, Text text) {
    XML_Parser parser = reader->parser;
    while (text.length > 0) {
        const size_t bytes = text.length < PIECE_BYTES ? text.length : PIECE_BYTES;
        reader->has_advanced = bytes == text.length;
        if (XML_Parse(parser, text.start, (int)bytes, bytes == text.length) != XML_STATUS_OK) {
            return !reader->has_failed &&
                   problem_set(reader->problem, (int64_t)XML_GetCurrentLineNumber(parser),
                               (int)XML_GetCurrentColumnNumber(parser) + 1,
                               "this is not sound XML: %s",
                               XML_ErrorString(XML_GetErrorCode(parser)));
        }
        if (!reader->has_advanced) {
            return problem_set(reader->problem, (int64_t)XML_GetCurrentLineNumber(parser), 0,
                               "a tag or a comment is longer than the limit of %d bytes",
                               PIECE_BYTES);
        }
        text = text_skip(text, bytes);
    }
    return true;
}

json_t *tiled_parse_xml(Text text, size_t *tree_bytes, Problem *problem) {
    XmlReader reader = {
        .parser = XML_ParserCreate("UTF-8"), .problem = problem, .tree_bytes = *tree_bytes};
    if (reader.parser == NULL) {
        problem_set(problem, 0, 0, "out of memory");
        return NULL;
    }
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader.parser, on_text);
    XML_SetStartDoctypeDeclHandler(reader.parser, on_doctype);
    XML_SetSkippedEntityHandler(reader.parser, on_unknown_entity);
    if (!parse_pieces(&reader, text)) {
        json_decref(reader.root);
        reader.root = NULL;
    }
    XML_ParserFree(reader.parser);
    buffer_free(&reader.text);
    *tree_bytes = reader.tree_bytes;
    return reader.root;
}
