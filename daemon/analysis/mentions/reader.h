#pragma once

#include <cstddef>
#include <vector>

#include "daemon/analysis/mentions/passage.h"
#include "daemon/analysis/request.h"

namespace quotatail {

// Appends a request for each mention that is recognised within `wanted`; the rest of the passage is only
// context. Returns where an echo starts that the passage ends in, or kNowhere.
std::size_t read_mentions(const Lexicon& lexicon, const Passage& passage, Span wanted,
                          std::vector<Request>& requests);

// Merges a record's mentions, which are in order, into one for each request and limit.
void merge_mentions(std::vector<Request>& requests);

}  // namespace quotatail
