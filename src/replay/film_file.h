// Reading a film's events, in time and memory that are in proportion to its file.
#pragma once

#include "underheel/base/problem.h"

// Films of play unpack to about 5 times their size, and those of idle waiting to about 20.
enum { FILM_MOST_EXPANSION = 64 };

typedef struct {
    int frame; // Never less than the last event's.
    bool is_marker;
    const char *text;
} FilmEvent;

typedef void FilmEventTaker(void *context, FilmEvent event);

// False if the film has no event or cannot be the game's, which may show only after some events.
bool film_file_read(const char *path, FilmEventTaker *take, void *context, Problem *problem);
