#include "script/screen_file.h"

#include <errno.h>
#include <unistd.h>

#include "underheel/io/file.h"
#include "underheel/io/path.h"
#include "underheel/level/encoding.h"

enum { MOST_FILE_BYTES = 4 * 1024 * 1024 };

static Text take_row(Text *rest) {
    Text row = text_of("");
    text_take_line(rest, &row);
    return text_trim_end(row);
}

// From 1, or 0 if they are the same.
static int first_differing_column(Text wanted, Text found) {
    int column = 1;
    while (wanted.length > 0 || found.length > 0) {
        if ((wanted.length > 0 ? text_take_character(&wanted) : ' ') !=
            (found.length > 0 ? text_take_character(&found) : ' ')) {
            return column;
        }
        column++;
    }
    return 0;
}

static void add_line(Buffer *diff, const char *prefix, Text text) {
    buffer_add_string(diff, prefix);
    buffer_add_printable(diff, text);
    buffer_add_string(diff, "\n");
}

// A screen's rows have fixed places, so each is compared only with its counterpart.
static void write_diff(const char *path, Text file, Text screen, Buffer *diff) {
    for (int row = 1; file.length > 0 || screen.length > 0; row++) {
        const Text wanted = take_row(&file);
        const Text found = take_row(&screen);
        const int column = first_differing_column(wanted, found);
        if (column == 0) {
            continue;
        }
        if (diff->length == 0) {
            add_line(diff, "--- ", text_of(path));
            add_line(diff, "+++ ", text_of("the screen"));
        }
        buffer_format(diff, "@@ row %d, column %d @@\n", row, column);
        add_line(diff, "-", wanted);
        add_line(diff, "+", found);
    }
}

static bool read_file(const char *path, Buffer *file, Problem *problem) {
    if (path_has_suffix(path, ".play")) {
        return problem_set(problem, 0, 0,
                           "that is a script's name; keep the screen in a .txt file");
    }
    if (file_read(path, MOST_FILE_BYTES, file, problem) &&
        encoding_check(buffer_text(file), problem)) {
        return true;
    }
    problem_in_file(problem, path);
    return problem_nest(problem, "");
}

ScreenMatch screen_file_compare(const char *path, Text screen, Buffer *report, Problem *problem) {
    if (!path_has_suffix(path, ".play") && access(path, F_OK) != 0 && errno == ENOENT) {
        buffer_add_string(report, "there is no such file; 'underheel test --update' writes it");
        return SCREEN_NO_FILE;
    }
    Buffer file = {0};
    ScreenMatch match = SCREEN_BAD_FILE;
    if (read_file(path, &file, problem)) {
        write_diff(path, text_without_byte_order_mark(buffer_text(&file)), screen, report);
        match = report->length == 0 ? SCREEN_SAME : SCREEN_DIFFERS;
    }
    buffer_free(&file);
    return match;
}
