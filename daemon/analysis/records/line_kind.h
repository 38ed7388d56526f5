#pragma once

#include <cstdint>
#include <string_view>

namespace quotatail {

enum class LineKind : std::uint8_t {
  kHeader,       // Starts with a logger's time or level.
  kJson,         // Starts a JSON object on one line.
  kErrorHeader,  // "SomeException: text", or the opening of an object dump.
  kTraceback,    // Python's "Traceback (most recent call last):"
  kFrame,
  kCause,     // Announces another exception of the same failure.
  kAttached,  // Indented, or otherwise plainly a continuation.
  kBlank,
  kPlain,
  kStampedProse,  // Plain, after a bare timestamp.
};

// `line` is normalised. `stamped` says that a bare timestamp and one space came before it.
LineKind kind_of(std::string_view line, bool stamped);

bool is_level(std::string_view word);

// Whether a header is the kind that an exception follows.
bool announces_trouble(std::string_view header);

// Whether a header, for all its prefix, only completes the record before it.
bool completes_record(std::string_view header);

// Where a stack trace starts in a header, for loggers that put their prefix on every line; or kNowhere.
std::size_t trace_column(std::string_view header);

}  // namespace quotatail
