#include "app/held_output.h"

#include <unistd.h>

#include "underheel/io/file.h"

static const int streams[HELD_STREAM_COUNT] = {STDOUT_FILENO, STDERR_FILENO};

bool held_output_begin(HeldOutput *held, Problem *problem) {
    held->file = tmpfile();
    if (held->file == NULL) {
        return file_problem(problem, P_tmpdir, "make a file for the script's output");
    }
    for (int i = 0; i < HELD_STREAM_COUNT; i++) {
        held->terminals[i] = isatty(streams[i]) ? dup(streams[i]) : -1;
        if (held->terminals[i] >= 0) {
            dup2(fileno(held->file), streams[i]);
        }
    }
    return true;
}

void held_output_release(HeldOutput *held) {
    int terminal = -1;
    (void)fflush(stdout);
    for (int i = 0; i < HELD_STREAM_COUNT; i++) {
        if (held->terminals[i] >= 0) {
            terminal = dup2(held->terminals[i], streams[i]);
            close(held->terminals[i]);
        }
    }
    rewind(held->file);
    char chunk[BUFSIZ];
    size_t length = 0;
    do {
        length = fread(chunk, 1, sizeof chunk, held->file);
    } while (length > 0 && file_write_all(terminal, (Text){chunk, length}));
    (void)fclose(held->file);
}
