// Threads that work beside a terminal's loop.
#pragma once

#include <pthread.h>

// The thread has signals blocked, so that they all reach the main one.
pthread_t thread_start(void *(*work)(void *argument), void *argument);
