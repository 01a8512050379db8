// Published levels, as the host sees them.
#pragma once

#include "underheel/server/admin.h"

bool admin_levels(const AdminRequest *request, Problem *problem);
bool admin_withdraw(const AdminRequest *request, Problem *problem);
