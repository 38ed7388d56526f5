#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "daemon/analysis/mentions/clues.h"

namespace quotatail {

// A passage, with what was found in it.
struct Reading {
  const Lexicon& lexicon;
  const Passage& passage;
  const std::vector<Token>& tokens;
  const std::vector<Echo>& echoes;
  const Clues& clues;
};

// One copy of an AWS message.
struct Mention : Span {
  const Rule* rule = nullptr;  // Null if it is unclassified.
  std::size_t place = 0;       // Where it was recognised: an echo's verdict comes long after its start.
  std::string_view resource;
  std::string_view operation;
  std::string_view code;
  std::optional<std::uint64_t> observed;
  std::string_view request_id;
};

}  // namespace quotatail
