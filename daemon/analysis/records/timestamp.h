#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace quotatail {

// Where the first hh:mm:ss near the start of a line begins, or kNowhere.
std::size_t find_clock(std::string_view line);

// The timestamp near the start of a line: ISO 8601 where it has a year, month and day in that order, and
// else as written. Empty if there is none. No zone or year is made up.
std::string leading_time(std::string_view line);

// The same for the value of a JSON field, which may also be a Unix time in any usual unit.
std::string field_time(std::string_view value);

// Milliseconds since midnight, from a result of the functions above.
std::optional<std::int64_t> time_of_day(std::string_view time);

}  // namespace quotatail
