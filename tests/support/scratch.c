#include "scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int scratch_setup(void **state) {
    char *path = strdup("/tmp/underheel-test-XXXXXX");
    *state = path;
    return path != NULL && mkdtemp(path) != NULL ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status;
    (void)type;
    (void)place;
    return remove(path);
}

int scratch_teardown(void **state) {
    enum { MOST_OPEN_FOLDERS = 16 };
    const int result = nftw(*state, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return result;
}
