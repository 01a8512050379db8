#include "import/foreign_file.h"

#include <iconv.h>
#include <string.h>

#include "import/spreadsheet.h"
#include "import/tiled/document.h"
#include "import/tiled/map.h"
#include "underheel/io/path.h"

static bool starts_with(Text text, const char *prefix) {
    return text.length >= strlen(prefix) && memcmp(text.start, prefix, strlen(prefix)) == 0;
}

// Excel's "Unicode text". False if it is not that.
static bool convert_utf16(Text text, Buffer *utf8) {
    if (!starts_with(text, "\xFF\xFE") && !starts_with(text, "\xFE\xFF")) {
        return false;
    }
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1) {
        return false;
    }
    const size_t room = 2 * text.length;
    size_t room_left = room;
    char *from = (char *)text.start;
    char *to = buffer_reserve(utf8, room);
    const bool is_converted = iconv(converter, &from, &text.length, &to, &room_left) != (size_t)-1;
    buffer_commit(utf8, room - room_left);
    iconv_close(converter);
    return is_converted;
}

size_t foreign_file_max_bytes(Text start) {
    return tiled_is_document(start) ? TILED_MAX_BYTES : LEVEL_MAX_FILE_BYTES;
}

static bool is_spreadsheet(const char *path, Text text) {
    const bool is_named_so =
        path != NULL && (path_has_suffix(path, ".csv") || path_has_suffix(path, ".tsv"));
    return memchr(text.start, '\0', text.length) == NULL &&
           (is_named_so || spreadsheet_is_likely(text));
}

// Zip is .xlsx and .ods, OLE is .xls, and gzip is Gnumeric's.
static bool is_workbook(Text text) {
    return starts_with(text, "PK\3\4") || starts_with(text, "\xD0\xCF\x11\xE0") ||
           starts_with(text, "\x1F\x8B");
}

static bool read_map(const ForeignFile *file, Text text, ImportedMap *map, Problem *problem) {
    if (is_workbook(text)) {
        return problem_set(problem, 0, 0,
                           "this is a workbook or an archive; save the sheet as CSV");
    }
    if (tiled_is_document(text)) {
        return tiled_read_map(text, file->path, file->legend, map, problem);
    }
    return is_spreadsheet(file->path, text) && spreadsheet_read(text, file->legend, map, problem);
}

bool foreign_file_read(const ForeignFile *file, const Dialect *dialect, Level *level,
                       Problem *problem) {
    if (file->text.length > foreign_file_max_bytes(file->text)) {
        return problem_set(problem, 0, 0, "the file is larger than the limit of %zu bytes",
                           foreign_file_max_bytes(file->text));
    }
    Buffer utf8 = {0};
    ImportedMap map = {0};
    const Text text = convert_utf16(file->text, &utf8) ? buffer_text(&utf8) : file->text;
    const bool is_read = read_map(file, text_without_byte_order_mark(text), &map, problem) &&
                         imported_map_to_level(&map, dialect, level, problem);
    imported_map_free(&map);
    buffer_free(&utf8);
    return is_read;
}
