#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <vector>

#include "patterns/lexicon.h"
#include "patterns/text.h"

namespace quotatail {

struct Line {
  std::size_t begin = 0;      // In the passage's text.
  std::uint64_t dropped = 0;  // Bytes of a huge line that came before `begin`.
  std::uint64_t offset = 0;   // In the log.
  // Unindented prose may be wrapped text, or a new message from a program that prints no headers. So each
  // such line starts a part, and mentions in different parts are not taken for one. A header is part 0,
  // which goes with them all.
  std::uint32_t part = 0;
};

struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  bool overlaps(const Span& other) const { return begin < other.end && other.begin < end; }
};

// A record's normalised text or, for a huge one, a stretch of it.
struct Passage {
  std::string_view text;
  std::span<const Line> lines;
  std::size_t gap = kNowhere;  // Where text was left out.
  bool is_last = true;         // No more of the record follows.

  const Line& line_at(std::size_t at) const {
    return *(std::upper_bound(lines.begin() + 1, lines.end(), at,
                              [](std::size_t left, const Line& line) { return left < line.begin; }) -
             1);
  }

  bool same_line(std::size_t left, std::size_t right) const { return &line_at(left) == &line_at(right); }

  // Whether what stands at `at` can speak of the message in `span`.
  bool in_scope(const Span& span, std::size_t at) const {
    if (lines.back().part == lines.front().part) return true;
    const std::uint32_t own = line_at(span.begin).part;
    const std::uint32_t other = line_at(at).part;
    if (own == other || own == 0 || other == 0) return true;
    // Wrapped text has short lines, and its framing is within a few of them.
    constexpr std::size_t kWidestWrap = 132;
    constexpr std::size_t kReach = 200;
    const Line* upper = &line_at(std::min(at, span.begin));
    const std::size_t width = upper[1].begin - upper->begin;
    return width <= kWidestWrap + 1 && at + kReach >= span.begin && at <= span.end + kReach;
  }
};

// The text of `at`'s line that comes before it, counting breaks inside a line of the log too.
inline std::string_view line_before(std::string_view text, std::size_t at, std::size_t limit = 512) {
  std::string_view line = before(text, at, limit);
  for (const char end : {'\n', '\v'}) {
    if (const void* found = memrchr(line.data(), end, line.size()))
      line = {static_cast<const char*>(found) + 1, line.end()};
  }
  return line;
}

inline std::size_t position_of(std::string_view text, std::string_view part) {
  return static_cast<std::size_t>(part.data() - text.data());
}

// The first of `items`, which are in order, whose `begin` is at or after `at`.
template <class Item>
auto first_from(const std::vector<Item>& items, std::size_t at) {
  return std::partition_point(items.begin(), items.end(), [&](const Item& item) { return item.begin < at; });
}

}  // namespace quotatail
