#include "store/score_log.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "underheel/io/file.h"
#include "underheel/store/upgrade.h"
#include "underheel/store/world_json.h"

static Path log_path(const char *root) {
    return path_of("%s/scores.jsonl", root);
}

int64_t score_log_bytes(const char *root) {
    const Path path = log_path(root);
    struct stat status;
    return stat(path.text, &status) == 0 ? status.st_size : 0;
}

static bool take_line(Text line, ScoreTaker *take, const void *context, Problem *problem) {
    json_t *json = json_parse(line, fields_most_values(run_record_fields), problem);
    Score score = {0};
    const char *player_folder = "";
    const char *player_id = "";
    json_t *record = NULL;
    const bool is_good = json_unpack(json, "{ss ss si so}", "home", &player_folder, "player_id",
                                     &player_id, "run", &score.record.id, "record", &record) == 0 &&
                         run_record_from_json(&score.record, record, problem);
    const bool is_too_new = json_integer_value(json_object_get(record, "format")) > SAVE_FORMAT;
    text_copy_printable(score.player_folder.path, PLAYER_FOLDER_SIZE, text_of(player_folder));
    text_copy_printable(score.player_folder.player_id, PLAYER_FOLDER_SIZE, text_of(player_id));
    json_decref(json);
    return is_good ? take(context, &score, problem) : !is_too_new;
}

bool score_log_read(const char *root, int64_t *offset, ScoreTaker *take, const void *context,
                    Problem *problem) {
    const Path path = log_path(root);
    FILE *file = fopen(path.text, "re");
    if (file == NULL) {
        return errno == ENOENT || file_problem(problem, path.text, "open it");
    }
    char *line = NULL;
    size_t capacity = 0;
    bool good = fseeko(file, *offset, SEEK_SET) == 0 || file_problem(problem, path.text, "read it");
    for (ssize_t length = 0;
         good && (length = getline(&line, &capacity, file)) > 0 && line[length - 1] == '\n';
         *offset += length) {
        good = take_line((Text){line, (size_t)length}, take, context, problem);
    }
    good = good && (ferror(file) == 0 || file_problem(problem, path.text, "read it"));
    free(line);
    (void)fclose(file);
    return good;
}

void score_log_add_line(Buffer *lines, const Score *score) {
    JsonWriter json = {.output = lines, .layout = JSON_LAYOUT_COMPACT};
    json_begin_object(&json, NULL);
    json_write_integer(&json, "run", score->record.id);
    json_write_string(&json, "home", score->player_folder.path);
    json_write_string(&json, "player_id", score->player_folder.player_id);
    fields_write_json(&json, "record", run_record_fields, &score->record);
    json_end_object(&json);
    json_end_line(&json);
}

bool score_log_write(const char *root, int64_t offset, Text lines, Problem *problem) {
    const Path path = log_path(root);
    if (offset == 0) {
        return file_replace(path.text, lines, problem);
    }
    const int descriptor = open(path.text, O_WRONLY | O_APPEND | O_CLOEXEC);
    if (descriptor < 0) {
        return file_problem(problem, path.text, "write it");
    }
    const bool written = (ftruncate(descriptor, offset) == 0 && file_write_all(descriptor, lines) &&
                          fdatasync(descriptor) == 0) ||
                         file_problem(problem, path.text, "write it");
    close(descriptor);
    return written;
}
