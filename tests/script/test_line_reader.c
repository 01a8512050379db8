#include <stdlib.h>
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "script/line_reader.h"
#include "underheel/base/buffer.h"
#include "underheel/base/memory.h"
#include "underheel/io/file.h"

// The lines that come out, each followed by '|', when the text arrives in pieces of this size.
static Buffer read_in_pieces(Text text, size_t piece_bytes) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    LineReader *reader = memory_zeroed(1, sizeof *reader);
    reader->descriptor = ends[0];
    Buffer lines = {0};
    while (!reader->has_ended) {
        const Text piece = {text.start, text.length < piece_bytes ? text.length : piece_bytes};
        text = text_skip(text, piece.length);
        assert_true(piece.length > 0 ? file_write_all(ends[1], piece) : close(ends[1]) == 0);
        Problem problem;
        assert_true(line_reader_fill(reader, &problem));
        for (Text line; line_reader_take(reader, &line);) {
            buffer_format(&lines, "%.*s|", TEXT_PRINTF(line));
        }
    }
    close(ends[0]);
    free(reader);
    return lines;
}

TEST(every_ending_reads_alike_however_the_bytes_arrive) {
    const Text text = text_of("unix\nwindows\r\n\r\nmac\r\n\nold mac\rlast");
    for (size_t piece_bytes = 1; piece_bytes <= text.length; piece_bytes++) {
        Buffer lines = read_in_pieces(text, piece_bytes);
        assert_string_equal(lines.bytes, "unix|windows||mac||old mac|last|");
        buffer_free(&lines);
    }
}

TEST(lines_at_the_limit_come_whole) {
    Buffer text = {0};
    for (int i = 0; i < 5; i++) {
        buffer_format(&text, "%*d\r\n", SCRIPT_MAX_LINE_BYTES, i);
    }
    Buffer lines = read_in_pieces(buffer_text(&text), 4000);
    assert_int_equal(lines.length, 5 * (SCRIPT_MAX_LINE_BYTES + 1));
    assert_string_equal(lines.bytes + lines.length - 2, "4|");
    buffer_free(&lines);
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ending_reads_alike_however_the_bytes_arrive),
        cmocka_unit_test(lines_at_the_limit_come_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
