// Whole files.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/problem.h"

// Replaces the buffer's contents. A file of over `most_bytes` is refused without reading it all.
bool file_read(const char *path, size_t most_bytes, Buffer *contents, Problem *problem);
// Adds to the buffer, and stops once that has more than `most_bytes`. False with errno set.
bool file_read_up_to(int descriptor, size_t most_bytes, Buffer *contents);
// False with errno set.
bool file_write_all(int descriptor, Text text);
// Returns once the contents are on the disk.
bool file_write(const char *path, Text contents, Problem *problem);
// Adds to the end of a file, which it makes if need be, and returns once that is on the disk.
bool file_append(const char *path, Text contents, Problem *problem);
// Writes over a file where it lies, which needs no room on the disk unless it grows. If there is
// none for that, the file stays as it was.
bool file_overwrite(const char *path, Text contents, Problem *problem);
// Returns once the new name is on the disk.
bool file_rename(const char *from, const char *to, Problem *problem);
// Puts on the disk that this name was made, changed or removed.
void file_sync_name(const char *path);
// Replaces a file so that a crash leaves the old contents or the new, never a mixture.
bool file_replace(const char *path, Text contents, Problem *problem);
// Renames a damaged file, never over another.
void file_rename_damaged(const char *path);
// Makes a folder and those above it, for this user alone.
bool file_make_folders(const char *path, Problem *problem);
// Removes a folder and all in it, following no symbolic link.
bool file_remove_folder(const char *path, Problem *problem);
// Whether the call that has just failed did so for want of room on the disk.
bool file_lacked_room(void);
// The problem that errno describes: "PATH: cannot ACTION: reason". Always false. It keeps errno.
bool file_problem(Problem *problem, const char *path, const char *action);
