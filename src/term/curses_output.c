#include "term/curses_output.h"

#include <unistd.h>

#include "underheel/io/system.h"

bool curses_output_open(CursesOutput *output) {
    output->file = system_scratch_file();
    return output->file != NULL;
}

void curses_output_close(CursesOutput *output) {
    if (output->file != NULL) {
        (void)fclose(output->file);
    }
    buffer_free(&output->bytes);
}

Text curses_output_take(CursesOutput *output) {
    const int descriptor = fileno(output->file);
    const off_t length = lseek(descriptor, 0, SEEK_CUR);
    buffer_clear(&output->bytes);
    if (length > 0) {
        char *room = buffer_reserve(&output->bytes, (size_t)length);
        const ssize_t got = pread(descriptor, room, (size_t)length, 0);
        buffer_commit(&output->bytes, got > 0 ? (size_t)got : 0);
        lseek(descriptor, 0, SEEK_SET);
    }
    return buffer_text(&output->bytes);
}
