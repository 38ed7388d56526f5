#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "patterns/lexicon.h"
#include "patterns/literal_set.h"

namespace quotatail {

// The only thing that looks at every byte: it finds short anchors, one of which each rejection contains.
class Prefilter {
 public:
  struct Anchor {
    std::string literal;     // What Hyperscan looks for.
    std::string rest;        // What must follow it: one of these, with | between them.
    bool ends_word = false;  // It ends a word of prose: "limited" counts, but not "limiting" or "limit=5".
  };

  // A limit's template that holds none of the standard anchors gets one of its own.
  Prefilter(const std::vector<Rule>& rules, Precompiled precompiled);

  // Replaces `positions` with that of a byte of each anchor in `bytes`, in ascending order.
  void find(std::string_view bytes, std::vector<std::uint32_t>& positions) const;

  bool matches(std::string_view bytes) const;

  const std::vector<Anchor>& anchors() const { return anchors_; }
  const LiteralSet& literals() const { return literals_; }

 private:
  std::vector<Anchor> anchors_;
  LiteralSet literals_;
};

}  // namespace quotatail
