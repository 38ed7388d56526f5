#pragma once

#include <string>
#include <string_view>

namespace quotatail {

// Returns valid UTF-8 without control characters: each byte that is neither becomes \xNN. Paths and
// names pass through here on their way to a label, a page, JSON, a log line or a terminal.
std::string printable(std::string_view bytes);

}  // namespace quotatail
