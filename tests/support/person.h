// A player with real files, at a session with a pretend clock and keyboard.
#pragma once

#include "session_rig.h"
#include "underheel/player/player.h"

typedef struct {
    Player player;
    SessionRig rig;
} Person;

// In a folder other than ".", they are a server's guest.
Person *person_arrive(const char *root, const char *folder, GhostChoice ghost);
void person_leave(Person *person);
void person_assert_shows(Person *person, const char *text);
