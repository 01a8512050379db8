// Commands that a server's host and its players run, and what they print.
#pragma once

#include "hall.h"

// What the last command printed. The test's main frees it.
extern Buffer said;

// In the server's scratch home, where `u` is the game.
void run_shell(const Hall *hall, bool should_succeed, Path command);
void says(const char *text);
void never_says(const char *text);

void host(const Hall *hall, const char *command);
void host_is_refused(const Hall *hall, const char *command, const char *cause);
// Over ssh.
void fetch(const Visitor *visitor, const char *command);
void fetch_is_refused(const Visitor *visitor, const char *command, const char *cause);

Pty *connect_and_see(const Visitor *visitor, const char *options, const char *text);
// By Ctrl-C. It frees the terminal.
void leave(Pty *pty);
