#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct hs_database;

namespace quotatail {

// Finds many literals at once, with Hyperscan. Threads may share one.
class LiteralSet {
 public:
  struct Literal {
    std::string text;
    bool any_case = false;
  };
  struct Hit {
    std::uint32_t end;
    std::uint32_t literal;  // Its index.
  };

  // Throws Error if this CPU cannot run Hyperscan.
  explicit LiteralSet(const std::vector<Literal>& literals);

  // Appends every occurrence, in the order of their ends. `text` must be under 4 GiB.
  void find(std::string_view text, std::vector<Hit>& hits) const;

 private:
  std::shared_ptr<hs_database> database_;
  std::uint64_t serial_;
};

}  // namespace quotatail
