// What the message line says in a party.
#pragma once

#include "view/messages.h"

// False if the event is to be told as it would be to a hero alone.
bool party_messages_add_event(MessageLog *messages, Viewpoint viewpoint, const char *member_names,
                              const Event *event);
// What the hero could do here with a companion. False if nothing.
bool party_messages_prompt(Viewpoint viewpoint, const char *member_names, const char *act_key,
                           Message *line);
