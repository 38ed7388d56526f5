#pragma once

#include <string>
#include <vector>

#include "patterns/catalog.h"

namespace quotatail {

// A message from a pattern file, with the verdict that it must get.
struct Sample {
  std::string where;  // "file:line"
  std::string message;
  std::string service;
  std::string code;
  std::string operation;
  std::string limit;  // Empty for a near miss.
};

// Adds a pattern file to `catalog`: new limits, and more wordings for known ones. Returns its examples
// and near misses. Throws Error, with the file and line, at the first mistake.
std::vector<Sample> add_pattern_file(Catalog& catalog, const std::string& path);

}  // namespace quotatail
