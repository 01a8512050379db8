// The order in which runs were last played. It is kept in a file, since a clock can go back.
#pragma once

#include "underheel/store/store.h"

void play_order_put_first(const Store *store, int id);
// The run that was played last, even if it is over or deleted. 0 if none is known.
int play_order_first(const Store *store);
// The suspended run that was played last, or 0 with the reason. A try at a single level counts
// only until another run is played.
int play_order_first_suspended(const Store *store, Problem *problem);
