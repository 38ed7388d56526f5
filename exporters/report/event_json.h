#pragma once

#include <string>

#include "daemon/model/rejection.h"

namespace quotatail {

// Appends a rejection's JSON members, without the braces, so that a caller can add its own. A field that
// the log does not show is null.
void append_event_members(std::string& json, const Rejection& rejection, const Origin& origin);

}  // namespace quotatail
