// What a host sets for all players. With no word, each only prints how things stand.
#pragma once

#include "underheel/server/admin.h"

bool admin_message(const AdminRequest *request, Problem *problem);
bool admin_weekly(const AdminRequest *request, Problem *problem);
