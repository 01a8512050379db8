// The frames of a run, from its start or resumption until it is left, as a gzipped asciicast. It
// can be watched whatever the rules have become.
#pragma once

#include "underheel/store/journal.h"
#include "underheel/view/scene.h"

typedef struct Film Film;

// What stands in for the footer and the keys' names, in a frame that is only watched.
extern const SceneExtras film_extras;

// Its camera follows that hero.
Film *film_create(const World *world, int hero_index);
void film_free(Film *film);
void film_add_tick(Film *film, const World *world, const Events *events);
// For a world that no step led to.
void film_add_jump(Film *film, const World *world);
// `ends` closes the gzip stream, after which nothing may be added.
bool film_flush(Film *film, const Path *path, bool ends, Problem *problem);

// What film_flush would write.
const Journal *film_unwritten(Film *film, bool ends);
// As journal_free_disk.
void film_free_disk(Film *film, const Path *path, int64_t bytes);

const Scene *film_scene(const Film *film);
const Canvas *film_last_frame(const Film *film);
