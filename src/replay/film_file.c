#include "replay/film_file.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "underheel/base/memory.h"
#include "underheel/io/file.h"
#include "underheel/replay/clip.h"
#include "underheel/store/json_parse.h"

enum {
    MOST_LINE_BYTES = 256 * 1024,
    MOST_FILM_MIB = 512,
    // Of slack, for a first frame that packs well. More would add up over a folder of films.
    FREE_BYTES = 64 * 1024,
    EVENT_VALUES = 3,
    // The header, a last line that a crash cut short, and some to spare.
    MOST_OTHER_LINES = 16,
};

typedef struct {
    FilmEventTaker *take;
    void *context;
    int frame; // Of the last event, or -1.
    int other_line_count;
} Reading;

static void take_line(Reading *reading, const char *line) {
    Problem ignored;
    json_t *json = json_parse(text_of(line), EVENT_VALUES, &ignored);
    double seconds = 0;
    const char *code = NULL;
    const char *text = NULL;
    if (json_unpack(json, "[Fss]", &seconds, &code, &text) == 0 && seconds >= 0 &&
        seconds * (double)TICKS_PER_SECOND < (double)CLIP_MOST_FRAMES) {
        reading->frame = int_max((int)(seconds * (double)TICKS_PER_SECOND + 0.5), reading->frame);
        const FilmEvent event = {
            .frame = reading->frame, .is_marker = strcmp(code, "m") == 0, .text = text};
        reading->take(reading->context, event);
    } else {
        reading->other_line_count++;
    }
    json_decref(json);
}

static bool check_size(gzFile file, Problem *problem) {
    if (gztell(file) > (z_off_t)MOST_FILM_MIB * MEBIBYTE) {
        return problem_set(problem, 0, 0, "the film unpacks to more than the limit of %d MiB",
                           MOST_FILM_MIB);
    }
    return gztell(file) <= FREE_BYTES + FILM_MOST_EXPANSION * gzoffset(file) ||
           problem_set(problem, 0, 0,
                       "the film unpacks to more than the limit of %d times its size",
                       FILM_MOST_EXPANSION);
}

bool film_file_read(const char *path, FilmEventTaker *take, void *context, Problem *problem) {
    gzFile file = gzopen(path, "rbe");
    if (file == NULL) {
        return file_problem(problem, path, "open it");
    }
    Reading reading = {.take = take, .context = context, .frame = -1};
    char *line = memory_reserve(MOST_LINE_BYTES);
    bool fits = true;
    // What follows many lines that are no events is not shown.
    while (fits && reading.other_line_count <= MOST_OTHER_LINES &&
           gzgets(file, line, MOST_LINE_BYTES) != NULL) {
        take_line(&reading, line);
        fits = check_size(file, problem);
    }
    free(line);
    gzclose(file);
    return (fits && (reading.frame >= 0 || problem_set(problem, 0, 0, "the film is damaged"))) ||
           problem_in_file(problem, path);
}
