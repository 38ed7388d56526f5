#pragma once

#include <vector>

#include "daemon/analysis/mentions/mention.h"

namespace quotatail {

// Gives each mention, of a list that is in order, the request id, operation, resource and error code that
// its passage shows for it. Where clues disagree, the field stays empty.
void attribute(const Reading& reading, std::vector<Mention>& mentions);

}  // namespace quotatail
