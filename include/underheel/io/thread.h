// Threads that work beside a terminal's loop.
#pragma once

#include <pthread.h>
#include <stdbool.h>

// With as large a stack on every system. False if the system refuses another thread.
bool thread_create(pthread_t *thread, void *(*work)(void *argument), void *argument);
// The thread has signals blocked, so that they all reach the main one.
pthread_t thread_start(void *(*work)(void *argument), void *argument);
