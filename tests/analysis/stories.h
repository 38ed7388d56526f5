#pragma once

#include <cstdint>
#include <map>
#include <ostream>
#include <string>
#include <vector>

namespace quotatail {

using Counts = std::map<std::string, std::uint64_t>;

// A log, and what it must count.
struct Story {
  std::string name;
  std::string log;
  Counts counts;
  std::map<std::string, std::string> fields;  // Of the first rejection.
};

inline std::ostream& operator<<(std::ostream& out, const Story& story) {
  return out << story.name;
}

// Those of stories.txt, then those of tests/corpus.
const std::vector<Story>& all_stories();

// Replaces each $NAME.
std::string expand(std::string text);

}  // namespace quotatail
