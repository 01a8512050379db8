#include "underheel/store/secret_seeds.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "underheel/io/file.h"
#include "underheel/io/system.h"

#define DAILIES_FOLDER "dailies"

enum { MOST_SEED_BYTES = 64 };

static Path seed_path(const char *root, const char *period) {
    return path_of("%s/" DAILIES_FOLDER "/%s", root, period);
}

static bool keep_seed(const Path *path, uint64_t seed, Problem *problem) {
    const Phrase line = phrase_of("%" PRIu64 "\n", seed);
    return file_replace(path->text, text_of(line.text), problem);
}

static bool read_seed(const Path *path, uint64_t *seed, Problem *problem) {
    Buffer text = {0};
    bool is_good = file_read(path->text, MOST_SEED_BYTES, &text, problem);
    if (is_good) {
        char *end = NULL;
        *seed = strtoull(text.bytes, &end, DECIMAL);
        is_good = (end != text.bytes && *end == '\n') ||
                  problem_set(problem, 0, 0, "the day's seed is damaged; the host can remove it") ||
                  problem_in_file(problem, path->text);
    }
    buffer_free(&text);
    return is_good;
}

// Of two players who draw the day's seed at once, only one can give theirs its name.
static bool draw_first(const Path *path, Problem *problem) {
    const Path drawn = path_of("%s.drawn-%d", path->text, (int)getpid());
    const bool exists = keep_seed(&drawn, system_random(), problem) &&
                        (link(drawn.text, path->text) == 0 || errno == EEXIST ||
                         file_problem(problem, path->text, "write it"));
    unlink(drawn.text);
    file_sync_name(path->text);
    return exists || problem_in_file(problem, path->text);
}

bool secret_seed_of_period(const char *root, const char *period, uint64_t *seed, Problem *problem) {
    const Path path = seed_path(root, period);
    return file_make_folders(path_of("%s/" DAILIES_FOLDER, root).text, problem) &&
           (access(path.text, F_OK) == 0 || draw_first(&path, problem)) &&
           read_seed(&path, seed, problem);
}

bool secret_seed_peek(const char *root, const char *period, uint64_t *seed) {
    const Path path = seed_path(root, period);
    Problem ignored;
    return read_seed(&path, seed, &ignored);
}

bool secret_seed_choose(const char *root, const char *period, uint64_t seed, Problem *problem) {
    const Path path = seed_path(root, period);
    return file_make_folders(path_of("%s/" DAILIES_FOLDER, root).text, problem) &&
           keep_seed(&path, seed, problem);
}

Phrase secret_seed_try_flag(const char *period) {
    return phrase_of("daily-%s", period);
}
