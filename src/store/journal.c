#include "underheel/store/journal.h"

#include <fcntl.h>
#include <unistd.h>

#include "underheel/io/file.h"

bool journal_flush(Journal *journal, const Path *path, Problem *problem) {
    if (journal->pending.length == 0) {
        return true;
    }
    const int descriptor =
        open(path->text, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0) {
        return file_problem(problem, path->text, "write it");
    }
    const bool written = ftruncate(descriptor, journal->written_bytes) == 0 &&
                         file_write_all(descriptor, buffer_text(&journal->pending));
    if (written) {
        journal->written_bytes += (int64_t)journal->pending.length;
        buffer_clear(&journal->pending);
    } else {
        file_problem(problem, path->text, "write it");
    }
    close(descriptor);
    return written;
}
