#include "underheel/store/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "underheel/io/file.h"

static void count_as_written(Journal *journal, size_t bytes) {
    Buffer *pending = &journal->pending;
    memmove(pending->bytes, pending->bytes + bytes, pending->length - bytes);
    pending->length -= bytes;
    buffer_commit(pending, 0);
    journal->written_bytes += (int64_t)bytes;
}

// After a write that failed part of the way. It keeps errno.
static void keep_whole_lines(Journal *journal, int descriptor) {
    const int error = errno;
    const int64_t added_bytes = lseek(descriptor, 0, SEEK_END) - journal->written_bytes;
    if (added_bytes > 0 && added_bytes <= (int64_t)journal->pending.length) {
        const Text added = {journal->pending.bytes, (size_t)added_bytes};
        const size_t kept_bytes = text_through_last(added, '\n').length;
        if (ftruncate(descriptor, journal->written_bytes + (int64_t)kept_bytes) == 0) {
            count_as_written(journal, kept_bytes);
        }
    }
    errno = error;
}

bool journal_flush(Journal *journal, const Path *path, Problem *problem) {
    if (journal->pending.length == 0) {
        return true;
    }
    const int descriptor =
        open(path->text, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0) {
        return file_problem(problem, path->text, "write it");
    }
    bool written = lseek(descriptor, 0, SEEK_END) == journal->written_bytes ||
                   ftruncate(descriptor, journal->written_bytes) == 0;
    if (written && file_write_all(descriptor, buffer_text(&journal->pending))) {
        count_as_written(journal, journal->pending.length);
    } else {
        if (written) {
            keep_whole_lines(journal, descriptor);
        }
        written = file_problem(problem, path->text, "write it");
    }
    close(descriptor);
    return written;
}

void journal_free_disk(Journal *journal, const Path *path, int64_t bytes) {
    const int descriptor = open(path->text, O_RDWR | O_CLOEXEC);
    if (descriptor < 0) {
        return;
    }
    const bool takes_all = bytes >= journal->written_bytes;
    const size_t length = (size_t)(takes_all ? journal->written_bytes : bytes);
    Buffer tail = {0};
    char *start = buffer_reserve(&tail, length + 1);
    if (pread(descriptor, start, length, journal->written_bytes - (int64_t)length) ==
        (ssize_t)length) {
        Text taken = {start, length};
        Text cut_line;
        if (!takes_all) {
            text_take_part(&taken, '\n', &cut_line);
        }
        if (ftruncate(descriptor, journal->written_bytes - (int64_t)taken.length) == 0) {
            Buffer pending = {0};
            buffer_add(&pending, taken);
            buffer_add(&pending, buffer_text(&journal->pending));
            buffer_free(&journal->pending);
            journal->pending = pending;
            journal->written_bytes -= (int64_t)taken.length;
        }
    }
    buffer_free(&tail);
    close(descriptor);
}
