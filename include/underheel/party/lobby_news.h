// Hearing that someone has come to a lobby or left one, so that no screen needs to keep looking.
#pragma once

#include "underheel/base/problem.h"

// A descriptor that is readable after each change, or -1. A process has one at a time.
int lobby_news_open(const char *root, Problem *problem);
void lobby_news_close(const char *root, int news_fd);
// Makes it unreadable again.
void lobby_news_take(int news_fd);
// To all who listen.
void lobby_news_send(const char *root);
