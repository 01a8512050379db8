// Printing a player's record, for the command and for a server's guest.
#pragma once

#include "underheel/io/report.h"
#include "underheel/store/store.h"

ExitStatus record_request_print(const Store *store, bool as_json);
