#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "patterns/catalog.h"
#include "patterns/cue.h"
#include "patterns/literal_set.h"
#include "patterns/template.h"

namespace quotatail {

// A phrase that was found in a record.
struct Token {
  std::uint32_t begin;
  std::uint32_t end;
  Cue cue;
  std::uint32_t index;  // Of the rule, the name, or the framing phrase.
};

// A template, and what a match of it means.
struct Rule {
  Template pattern;
  const Service* service;
  const Limit* limit;  // Null, like `wording`, for an error that only sounds like a breach.
  const Wording* wording;
};

// Every phrase that matters in a record, found in one pass. The catalog must outlive it.
class Lexicon {
 public:
  Lexicon(const Catalog& catalog, Precompiled precompiled);

  // Replaces `tokens` with the phrases in `text`, whatever their white space, in the order of their starts.
  void find(std::string_view text, std::vector<Token>& tokens) const;

  const std::vector<Rule>& rules() const { return rules_; }

  const LiteralSet& literals() const { return *literals_; }

  // The error code or operation that a token stands for.
  const std::string& name(const Token& token) const { return names_[token.index]; }

  // Takes a name as any SDK writes it. Returns null for a service that the catalog lacks.
  const Service* service_named(std::string_view name) const;

 private:
  class Builder;
  struct Meaning {
    Cue cue;
    std::uint32_t index;
  };
  struct Entry {
    std::uint32_t size;
    std::vector<Meaning> meanings;
  };

  std::vector<Rule> rules_;
  std::vector<std::string> names_;
  std::vector<Entry> entries_;
  std::unordered_map<std::string, const Service*> services_;
  std::optional<LiteralSet> literals_;
};

}  // namespace quotatail
