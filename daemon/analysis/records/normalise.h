#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace quotatail {

// Stands for a line break inside one line of the log, such as JSON's \n or syslog's #012.
inline constexpr char kInnerBreak = '\v';

constexpr bool is_break(char c) {
  return c == '\n' || c == kInnerBreak;
}

// Appends `line` as its author wrote it: without escapes of any depth, entities, colour or box drawing.
// The result is never longer, and holds no newline.
void append_normalised(std::string_view line, std::string& out);

// How much of a line's first part can be normalised before the rest is known.
std::size_t settled_size(std::string_view part);

}  // namespace quotatail
