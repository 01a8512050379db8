// A server's players, as its host sees them.
#pragma once

#include "underheel/server/admin.h"

bool admin_list(const AdminRequest *request, Problem *problem);
