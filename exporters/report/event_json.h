#pragma once

#include <string>
#include <string_view>

#include "daemon/model/rejection.h"

namespace quotatail {

// A JSON string, or null if the text is empty. The text must be printable.
std::string json_text(std::string_view text);

// Appends a rejection's JSON members, without the braces, so that a caller can add its own. A field that
// the log does not show is null.
void append_event_members(std::string& json, const Rejection& rejection, const Origin& origin);

}  // namespace quotatail
