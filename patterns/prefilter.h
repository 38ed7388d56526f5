#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "patterns/literal_set.h"
#include "patterns/template.h"

namespace quotatail {

// The only thing that looks at every byte: it finds short anchors, one of which each rejection contains.
class Prefilter {
 public:
  // A template that holds none of the standard anchors gets one of its own.
  explicit Prefilter(const std::vector<const Template*>& templates);

  // Replaces `positions` with the last byte of each anchor in `bytes`, in ascending order.
  void find(std::string_view bytes, std::vector<std::uint32_t>& positions) const;

  bool matches(std::string_view bytes) const;

 private:
  struct Pass {
    LiteralSet literals;
    std::vector<bool> ends_word;
  };
  std::vector<Pass> passes_;
};

}  // namespace quotatail
