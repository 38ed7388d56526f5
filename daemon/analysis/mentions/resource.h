#pragma once

#include <optional>
#include <string_view>

#include "daemon/analysis/mentions/clues.h"

namespace quotatail {

// Reads the name after the word "table", "queue", "stream" or "bucket", where that word labels one: as a
// field's key, in an ARN, or in PynamoDB's and Terraform's "table (name)".
std::optional<Clue> read_resource(const Lexicon& lexicon, std::string_view text, const Token& label);

}  // namespace quotatail
