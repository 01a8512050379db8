#include "app/testing/update.h"

#include <fcntl.h>
#include <inttypes.h>
#include <jansson.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/testing/test_result.h"
#include "underheel/cli/jobs.h"
#include "underheel/io/file.h"

enum { WHOLE_FILE = 0, MOST_SCRIPT_BYTES = 1 << 30 };

typedef struct {
    const StringList *scripts;
    const RunRequest *request;
    BaselineListener listener;
    pthread_mutex_t lock;
    // {REAL PATH: {LINE: {"actual": TEXT, "differs": FLAG, "conflicts": FLAG}}}
    json_t *files;
} Update;

static json_t *member(json_t *object, const char *key) {
    if (json_object_get(object, key) == NULL) {
        json_object_set_new_nocheck(object, key, json_object());
    }
    return json_object_get(object, key);
}

static Phrase line_key(int64_t line) {
    return phrase_of("%" PRId64, line);
}

static void note(void *context, const Baseline *baseline) {
    Update *update = context;
    // Two scripts may reach one file by different paths.
    char *path = path_resolve(baseline->path);
    pthread_mutex_lock(&update->lock);
    json_t *entry = member(member(update->files, path), line_key(baseline->line).text);
    json_t *actual = json_stringn_nocheck(baseline->actual.start, baseline->actual.length);
    const json_t *earlier = json_object_get(entry, "actual");
    if (earlier != NULL && !json_equal(earlier, actual)) {
        json_object_set_new(entry, "conflicts", json_true());
    }
    json_object_set_new(entry, "actual", actual);
    json_object_set_new(entry, "differs", json_boolean(baseline->differs));
    pthread_mutex_unlock(&update->lock);
    free(path);
}

static void play(const void *context, uint64_t index, void *result) {
    const Update *update = context;
    *(TestResult *)result =
        test_run_script(update->scripts->all[index], update->request, &update->listener);
}

static void discard(void *context, uint64_t index, void *result) {
    (void)context;
    (void)index;
    buffer_free(&((TestResult *)result)->log);
}

// NULL if that line is to stay as it is.
static const char *new_value(const json_t *lines, int64_t line) {
    const json_t *entry = json_object_get(lines, line_key(line).text);
    return json_is_true(json_object_get(entry, "differs")) &&
                   json_object_get(entry, "conflicts") == NULL
               ? json_string_value(json_object_get(entry, "actual"))
               : NULL;
}

// With its ending, which is LF, CRLF or CR, as for a LineReader.
static Text take_line(Text *rest, Text *ending) {
    Text line = {rest->start, 0};
    while (line.length < rest->length &&
           !text_has_any((Text){line.start + line.length, 1}, "\r\n")) {
        line.length++;
    }
    *rest = text_skip(*rest, line.length);
    const bool is_pair = rest->length > 1 && memcmp(rest->start, "\r\n", 2) == 0;
    *ending = (Text){rest->start, (size_t)(rest->length > 0) + (size_t)is_pair};
    *rest = text_skip(*rest, ending->length);
    return line;
}

static void add_with_last_word(Buffer *script, Text line, const char *replacement) {
    Text last = line;
    for (Text rest = line, word; (word = text_take_word(&rest)).length > 0;) {
        last = text_unquoted(word);
    }
    const size_t before = (size_t)(last.start - line.start);
    buffer_add(script, (Text){line.start, before});
    buffer_add_string(script, replacement);
    buffer_add(script, text_skip(line, before + last.length));
}

// Returns how many were replaced.
static int replace_hashes(Text rest, const json_t *lines, Buffer *script) {
    int count = 0;
    for (int64_t number = 1; rest.length > 0; number++) {
        Text ending;
        const Text line = take_line(&rest, &ending);
        const char *hash = new_value(lines, number);
        if (hash != NULL) {
            add_with_last_word(script, line, hash);
            count++;
        } else {
            buffer_add(script, line);
        }
        buffer_add(script, ending);
    }
    return count;
}

static bool rewrite_script(const char *path, const json_t *lines, Buffer *log, Problem *problem) {
    Buffer old = {0};
    Buffer new = {0};
    bool is_done = file_read(path, MOST_SCRIPT_BYTES, &old, problem);
    const int count = is_done ? replace_hashes(buffer_text(&old), lines, &new) : 0;
    if (count > 0 && (is_done = file_overwrite(path, buffer_text(&new), problem))) {
        buffer_format(log, "updated %d %s in %s\n", count, count == 1 ? "hash" : "hashes", path);
    }
    buffer_free(&old);
    buffer_free(&new);
    return is_done;
}

enum { READ_AND_WRITE_FOR_ALL = S_IRUSR | S_IWUSR | S_IRGRP | S_IWGRP | S_IROTH | S_IWOTH };

static bool rewrite_screen(const char *path, const char *screen, Buffer *log, Problem *problem) {
    bool is_done = file_make_folders(path_folder(path).text, problem);
    // It is for sharing, so it gets the usual permissions rather than those of a player's files.
    const int created = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, READ_AND_WRITE_FOR_ALL);
    if (created >= 0) {
        close(created);
    }
    if (is_done && (is_done = file_overwrite(path, text_of(screen), problem))) {
        buffer_format(log, "updated %s\n", path);
    }
    return is_done;
}

static bool rewrite(const char *path, json_t *lines, Buffer *log, Problem *problem) {
    const char *line = NULL;
    const json_t *entry = NULL;
    json_object_foreach(lines, line, entry) {
        if (json_object_get(entry, "conflicts") != NULL) {
            const bool is_whole = strcmp(line, line_key(WHOLE_FILE).text) == 0;
            buffer_format(log, "not updated, since it is reached with different values: %s%s%s\n",
                          path, is_whole ? "" : ":", is_whole ? "" : line);
        }
    }
    if (json_object_get(lines, line_key(WHOLE_FILE).text) == NULL) {
        return rewrite_script(path, lines, log, problem);
    }
    const char *screen = new_value(lines, WHOLE_FILE);
    return screen == NULL || rewrite_screen(path, screen, log, problem);
}

bool update_baselines(const StringList *scripts, const RunRequest *request, int threads,
                      Buffer *log, Problem *problem) {
    Update update = {.scripts = scripts,
                     .request = request,
                     .listener = {.note = note, .context = &update},
                     .lock = PTHREAD_MUTEX_INITIALIZER,
                     .files = json_object()};
    jobs_run(&(Jobs){.count = (uint64_t)scripts->count,
                     .threads = threads,
                     .result_bytes = sizeof(TestResult),
                     .work = play,
                     .deliver = discard,
                     .context = &update});
    bool is_done = true;
    const char *path = NULL;
    json_t *lines = NULL;
    json_object_foreach(update.files, path, lines) {
        is_done = is_done && rewrite(path, lines, log, problem);
    }
    json_decref(update.files);
    return is_done;
}
