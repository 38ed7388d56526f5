#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace quotatail {

// Hashes of the request ids counted lately, shared by all analysers of a thread.
class SeenRequests {
 public:
  // At least this many of the latest are remembered.
  static constexpr std::size_t kCapacity = 100'000;

  // Returns the hashes added since the last call, oldest first and at most kCapacity, for saving.
  std::vector<std::uint64_t> take_new();

  // Adds saved hashes, oldest first.
  void restore(std::span<const std::uint64_t> hashes);
};

}  // namespace quotatail
