// A player of some skill: it looks, thinks ahead in keys, and presses them a little off time.
#pragma once

#include "skill/keyboard.h"
#include "underheel/skill/autoplayer.h"

typedef struct Person Person;

// Its skill is not SKILL_NONE.
Person *person_create(AutoplayerOptions options);
void person_free(Person *person);
// What the controls make of its keys, for the next tick.
Command person_command(Person *person, Viewpoint viewpoint);
// With the keys that it last pressed.
const Keyboard *person_keyboard(const Person *person);
