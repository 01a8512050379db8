#include "server/published_table.h"

#include <inttypes.h>
#include <stdio.h>

#include "underheel/base/json_writer.h"
#include "underheel/player/columns.h"
#include "underheel/view/canvas_text.h"

enum { TITLE_COLUMNS = 26 };

static void add_json(Buffer *text, const char *root, const Publication *publication,
                     const LevelRow *row) {
    JsonWriter json = {.output = text};
    json_begin_object(&json, NULL);
    json_write_string(&json, "id", publication_reference(root, publication).text);
    json_write_string(&json, "name", row->name);
    json_write_string(&json, "author", row->author[0] != '\0' ? row->author : NULL);
    json_write_bool(&json, "host", publication_is_hosts(publication));
    json_write_integer(&json, "levels", row->level_count);
    json_write_string(&json, "fingerprint", phrase_of("%016" PRIx64, row->fingerprint).text);
    json_write_integer(&json, "published", publication->published_at.tv_sec);
    json_write_integer(&json, "bytes", publication_bytes(root, publication));
    json_write_bool(&json, "hidden", publication_is_hidden(root, publication));
    json_end_object(&json);
    json_end_line(&json);
}

static void add_row(Buffer *text, const char *root, const Publication *publication,
                    const LevelRow *row) {
    buffer_add_string(text, text_fitted(row->name, TITLE_COLUMNS).text);
    // No player's name has brackets.
    buffer_add_string(
        text,
        text_fitted(publication_is_hosts(publication) ? "(the host)" : row->author, NAME_COLUMNS)
            .text);
    buffer_format(text, "%6d  %s%s%s\n", row->level_count,
                  publication_reference(root, publication).text,
                  row->level_count == 0 ? " (damaged)" : "",
                  publication_is_hidden(root, publication) ? " (hidden by a ban)" : "");
}

void published_table_print(const char *root, const Publications *list, bool as_json) {
    if (!as_json) {
        puts(list->count > 0 ? "Name                      Author        Levels  Id"
                             : "Nothing is published yet.");
    }
    Buffer text = {0};
    for (int i = 0; i < list->count; i++) {
        LevelRow row;
        Problem ignored; // Its row has no levels.
        publication_describe(root, &list->all[i], &row, &ignored);
        buffer_clear(&text);
        (as_json ? add_json : add_row)(&text, root, &list->all[i], &row);
        (void)fputs(text.bytes, stdout);
    }
    buffer_free(&text);
}
