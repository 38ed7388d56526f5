#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "daemon/analysis/mentions/echo.h"
#include "daemon/analysis/mentions/passage.h"
#include "daemon/analysis/mentions/request_id.h"
#include "daemon/analysis/request.h"

namespace quotatail {

struct Clue {
  std::size_t begin = 0;
  std::string_view value;
  bool from_sdk = false;             // An SDK states it, and it was not merely mentioned.
  const Service* service = nullptr;  // The one that it names, or that has such resources.
};

// What a passage shows beside AWS's messages. Each list is in the order of the text, and holds nothing from
// inside an echo, which is customers' data.
struct Clues {
  std::vector<Clue> framing;
  std::vector<Clue> services;
  std::vector<Clue> codes;
  std::vector<Clue> operations;
  std::vector<Clue> resources;
  std::vector<Clue> commands;
  std::vector<RequestId> ids;
  std::size_t time_value = kNowhere;  // Of the first JSON field that holds a time.
  std::size_t recap_from = kNowhere;
  std::uint64_t sdk_loggers = 0;
  std::size_t uncaught_from = kNowhere;

  // Replaces them all.
  void collect(const Lexicon& lexicon, const Passage& passage, const std::vector<Token>& tokens,
               const std::vector<Echo>& echoes);
};

// The closest clue that can speak of `span` and that `wanted` accepts: on its line if there is one, and
// there before it. Null if there is none.
template <class Predicate>
const Clue* closest(const Passage& passage, const std::vector<Clue>& clues, const Span& span,
                    Predicate wanted) {
  constexpr std::ptrdiff_t kMostTried = 12;
  const auto split = first_from(clues, span.end);
  const auto fits = [&](const Clue& clue) { return wanted(clue) && passage.in_scope(span, clue.begin); };
  const Clue* earlier = nullptr;
  for (auto clue = split; earlier == nullptr && clue != clues.begin() && split - clue < kMostTried;) {
    if (fits(*--clue)) earlier = &*clue;
  }
  if (earlier != nullptr && earlier->begin >= passage.line_at(span.begin).begin) return earlier;
  const auto last = split + std::min(kMostTried, clues.end() - split);
  const auto later = std::find_if(split, last, fits);
  if (later == last) return earlier;
  if (earlier == nullptr || passage.same_line(span.end - 1, later->begin)) return &*later;
  return span.begin - earlier->begin <= later->begin - span.end ? earlier : &*later;
}

}  // namespace quotatail
