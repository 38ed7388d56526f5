#pragma once

#include <string>

#include "daemon/model/snapshot.h"

namespace quotatail {

// The status page. It is complete without its script, which only keeps it fresh.
std::string render_status_page(const Snapshot& snapshot);

// A Content-Security-Policy that allows the page's own style and script, and nothing else.
const std::string& status_page_policy();

}  // namespace quotatail
