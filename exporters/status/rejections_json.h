#pragma once

#include <string>

#include "daemon/model/snapshot.h"

namespace quotatail {

// The body of /api/v1/rejections: an array of the recent events, newest first.
std::string render_rejections_json(const Snapshot& snapshot);

}  // namespace quotatail
