// What a host can do to a player, while the server runs. Each prints what it has done.
#pragma once

#include "underheel/server/admin.h"

bool admin_kick(const AdminRequest *request, Problem *problem);
bool admin_ban(const AdminRequest *request, Problem *problem);
bool admin_unban(const AdminRequest *request, Problem *problem);
bool admin_rename(const AdminRequest *request, Problem *problem);
bool admin_move(const AdminRequest *request, Problem *problem);
bool admin_remove(const AdminRequest *request, Problem *problem);
bool admin_strike(const AdminRequest *request, Problem *problem);
