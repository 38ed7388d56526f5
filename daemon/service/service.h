#pragma once

#include "config/settings.h"

namespace quotatail {

// Runs the daemon until SIGINT or SIGTERM. Throws Error if it cannot start.
void serve(const Flags& flags);

}  // namespace quotatail
