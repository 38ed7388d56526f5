#pragma once

#include <memory>
#include <string>
#include <vector>

#include "patterns/catalog.h"

namespace quotatail {

// The compiled catalog. Immutable, so threads may share it.
class Engine {
 public:
  // The built-in catalog plus `pattern_files` (paths, not globs), narrowed to `services` unless that is
  // empty. Throws Error for an unknown service or a mistake in a file.
  explicit Engine(const std::vector<std::string>& services = {},
                  const std::vector<std::string>& pattern_files = {});
  ~Engine();

  const Catalog& catalog() const;

  // The limits that have a counter.
  const std::vector<const Limit*>& watched() const;

  // Runs the examples and near misses of the pattern files. Returns "file:line: what is wrong" for each
  // that gets the wrong verdict.
  std::vector<std::string> check_samples() const;
};

}  // namespace quotatail
