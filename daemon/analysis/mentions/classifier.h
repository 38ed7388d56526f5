#pragma once

#include <vector>

#include "daemon/analysis/mentions/mention.h"

namespace quotatail {

// Appends the matches of the catalog's templates, in order and whatever their context.
void match_templates(const Lexicon& lexicon, std::string_view text, const std::vector<Token>& tokens,
                     std::vector<Mention>& matches);

// Chooses among matches that overlap, by their context, and appends the breaches to `mentions`. Appends to
// `explained` the text that is known, breach or not, and so cannot be unclassified.
void classify(const Reading& reading, std::vector<Mention>& matches, std::vector<Mention>& mentions,
              std::vector<Span>& explained);

// Appends a mention for each long echo that was cut before its verdict: of the limit that its elements
// prove, else unclassified.
void classify_cut_echoes(const Reading& reading, std::vector<Mention>& mentions);

}  // namespace quotatail
