// A guest's commands for published levels.
#pragma once

#include "underheel/server/remote_command.h"

bool remote_levels(const RemoteCall *call, Problem *problem);
bool remote_publish(const RemoteCall *call, Problem *problem);
bool remote_withdraw(const RemoteCall *call, Problem *problem);
