#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "daemon/analysis/mentions/passage.h"

namespace quotatail {

// A request that AWS quotes back: Value '{orders=[...]}' at 'requestItems' failed to satisfy...
struct Echo : Span {
  bool has_verdict = false;  // If not, the log cut it short.
  bool is_whole = false;     // Its brackets balance and nothing was left out, so `elements` is exact.
  bool has_empty_list = false;
  std::uint64_t elements = 0;  // In its longest list.
  std::string_view table;      // The key of that list.
  std::optional<std::uint64_t> bytes;
};

// Replaces `echoes` with those of the passage, in order.
void find_echoes(const Passage& passage, const std::vector<Token>& tokens, std::vector<Echo>& echoes);

// The echo that holds `at` or, give or take its closing quote, ends there. Null if there is none.
const Echo* echo_at(const std::vector<Echo>& echoes, std::size_t at);

}  // namespace quotatail
