#pragma once

#include <vector>

#include "daemon/analysis/mentions/mention.h"

namespace quotatail {

// Appends a mention for each AWS error that speaks of a limit, outside the `explained` text, which is in
// order.
void find_unclassified(const Reading& reading, const std::vector<Span>& explained,
                       std::vector<Mention>& mentions);

}  // namespace quotatail
