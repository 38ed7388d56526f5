#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace quotatail {

// Any bytes as text for an element or a quoted attribute.
std::string escaped(std::string_view bytes);

// The same, with `backquoted` parts as code.
std::string prose(std::string_view text);

// `format` is strftime's.
std::string utc(std::int64_t time_ms, const char* format);

// A <time> element that reads "3 min ago".
std::string time_ago(std::int64_t time_ms, std::int64_t now_ms);

}  // namespace quotatail
