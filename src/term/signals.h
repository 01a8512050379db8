// Signals as things to poll for, and a last step before a crash.
#pragma once

// Returns a descriptor that can be read while a signal waits. `last_step` runs if the process
// crashes, and so must be safe inside a signal handler.
int signals_catch(void (*last_step)(void));
// The next of SIGHUP, SIGINT, SIGTERM, SIGTSTP, SIGCONT and the resize signal to have come, or 0.
int signals_take(void);
// Stops the job as Ctrl-Z would, until it is continued. With no shell to go to, it does nothing.
void signals_stop_job(void);
// SIGHUP stays ignored: a closing terminal sends it twice, and the second must not cut a save
// short.
void signals_release(void);
