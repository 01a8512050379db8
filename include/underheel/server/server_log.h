// Other processes' lines for the log of `serve`, which reach it through a FIFO. With no server
// running they are dropped, and no writer ever waits.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/phrase.h"
#include "underheel/store/player_folders.h"
#include "underheel/store/store.h"

// "Ann (SHA256:...) EVENT", of the store's player.
void server_log_player(const Store *player, const char *event);
void server_log_line(const char *root, const char *line);
// For what a host's command has done. It also prints the line on standard output.
void server_log_and_print(const char *root, const char *line);
// What server_log_player says, for a name that may be empty.
Phrase server_log_player_line(const PlayerFolder *folder, const char *name, const char *event);

// The server's end, which is readable when there are lines to print. -1 on failure.
int server_log_open(const char *root);
// `unread` keeps a part of a line for the next call.
void server_log_print(int log, Buffer *unread);
