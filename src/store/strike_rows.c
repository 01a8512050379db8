#include "store/strike_rows.h"

#include <sys/stat.h>

#include "underheel/base/phrase.h"
#include "underheel/io/file.h"

enum { MOST_BYTES = 1 << 30, WORDS_PER_LINE = 4 };

// A line of the file has the columns of `struck`, in order. A party of 0 strikes only the one run.
const char strike_rows_schema[] =
    "CREATE TABLE struck (run INTEGER, started_at INTEGER, party INTEGER, player_id TEXT,"
    " UNIQUE (run, started_at, party, player_id));"
    "CREATE TABLE struck_file (bytes INTEGER NOT NULL); INSERT INTO struck_file VALUES (0);";

static const char delete_struck[] =
    "DELETE FROM scores WHERE (run, started_at, player_id) IN"
    " (SELECT run, started_at, player_id FROM struck);"
    "DELETE FROM scores WHERE party != 0 AND party IN (SELECT party FROM struck);";

Path strike_file_path(const char *root) {
    return path_of("%s/struck", root);
}

bool strike_rows_are_stale(sqlite3 *database, const char *root) {
    struct stat status;
    const int64_t bytes = stat(strike_file_path(root).text, &status) == 0 ? status.st_size : -1;
    sqlite3_stmt *row = NULL;
    sqlite3_prepare_v2(database, "SELECT bytes FROM struck_file", -1, &row, NULL);
    const bool is_stale =
        bytes >= 0 && (sqlite3_step(row) != SQLITE_ROW || sqlite3_column_int64(row, 0) != bytes);
    sqlite3_finalize(row);
    return is_stale;
}

static bool insert_lines(sqlite3 *database, Text lines) {
    sqlite3_stmt *insert = NULL;
    bool is_good = sqlite3_prepare_v2(database, "INSERT OR IGNORE INTO struck VALUES (?, ?, ?, ?)",
                                      -1, &insert, NULL) == SQLITE_OK;
    for (Text line; is_good && text_take_line(&lines, &line);) {
        for (int column = 1; column <= WORDS_PER_LINE; column++) {
            const Text word = column < WORDS_PER_LINE ? text_take_word(&line) : text_trim(line);
            sqlite3_bind_text(insert, column, word.start, (int)word.length, SQLITE_STATIC);
        }
        is_good = sqlite3_step(insert) == SQLITE_DONE && sqlite3_reset(insert) == SQLITE_OK;
    }
    sqlite3_finalize(insert);
    return is_good;
}

static bool take_in_file(sqlite3 *database, const char *root, Problem *problem) {
    Buffer lines = {0};
    const bool is_read = file_read(strike_file_path(root).text, MOST_BYTES, &lines, problem);
    const Phrase note = phrase_of("UPDATE struck_file SET bytes = %zu", lines.length);
    const bool is_taken = is_read && insert_lines(database, buffer_text(&lines)) &&
                          sqlite3_exec(database, note.text, NULL, NULL, NULL) == SQLITE_OK;
    buffer_free(&lines);
    return is_taken;
}

bool strike_rows_apply(sqlite3 *database, const char *root, bool *has_deleted, Problem *problem) {
    *problem = (Problem){0};
    if (strike_rows_are_stale(database, root) && !take_in_file(database, root, problem)) {
        return false;
    }
    const int changes_before = sqlite3_total_changes(database);
    const bool is_done = sqlite3_exec(database, delete_struck, NULL, NULL, NULL) == SQLITE_OK;
    *has_deleted = sqlite3_total_changes(database) != changes_before;
    return is_done && (!*has_deleted || sqlite3_exec(database, "DELETE FROM progress", NULL, NULL,
                                                     NULL) == SQLITE_OK);
}
