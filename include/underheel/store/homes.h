// The players' folders under a root, and the ids that tell whose each is even after a rename.
#pragma once

#include "underheel/store/store.h"

enum { HOME_SIZE = 96 };

typedef struct {
    char path[HOME_SIZE];      // From the root, as Store.home is.
    char player_id[HOME_SIZE]; // The path, until the folder is given an id.
} Home;

typedef struct {
    Home *all; // Release it with free().
    int count;
} Homes;

Home home_read(const char *root, const char *path);
bool home_exists(const char *root, const Home *home);
// Gives a guest's folder a random id, unless it has one or is gone. One process at a time.
bool home_give_id(const char *root, Home *home, Problem *problem);

// The root's own, and then each guest's.
Homes homes_list(const char *root);
// Where that player's folder is now, or NULL.
const Home *homes_find(const Homes *homes, const Home *home);
