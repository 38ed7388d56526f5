#include "patterns/lexicon.h"

#include <unordered_set>

#include "patterns/squeezed_text.h"
#include "patterns/text.h"

namespace quotatail {
namespace {

// The template checks the rest of its key, and a short literal is cheaper to compile and to confirm.
constexpr std::size_t kMaxKeySize = 24;

// "AmazonDynamoDBv2" and "dynamodbv2" are the same name.
std::string service_key(std::string_view name) {
  std::string key;
  for (const char c : name) {
    if (is_alnum(c)) key += to_lower(c);
  }
  for (const std::string_view vendor : {"amazon", "aws"}) {
    if (key.size() > vendor.size() && key.starts_with(vendor)) key.erase(0, vendor.size());
  }
  return key;
}

std::string snake_case(std::string_view name) {
  std::string snake;
  for (const char c : name) {
    if (is_upper(c) && !snake.empty()) snake += '_';
    snake += c;
  }
  return snake;
}

// "PutItem" is an operation wherever it stands. "Query" is one only where it is called or labelled.
std::vector<std::string> spellings(const std::string& operation) {
  const std::string snake = snake_case(operation);
  if (snake != operation) return {operation, snake};
  return {"Client." + operation + "(", operation + "Command", "`" + operation + "'", "operation=" + operation,
          R"(operation":")" + operation + '"'};
}

}  // namespace

class Lexicon::Builder {
 public:
  explicit Builder(Lexicon& lexicon) : lexicon_(lexicon) {}

  void add(std::string_view phrase, bool any_case, Cue cue, std::size_t index) {
    std::string key;
    for (const char c : phrase) {
      if (!is_space(c)) key += any_case ? to_lower(c) : c;
    }
    const auto [known, added] = indexes_.try_emplace(key + (any_case ? " i" : ""), literals_.size());
    if (added) {
      lexicon_.entries_.push_back({static_cast<std::uint32_t>(key.size()), {}});
      literals_.push_back({key, any_case});
    }
    lexicon_.entries_[known->second].meanings.push_back({cue, static_cast<std::uint32_t>(index)});
  }

  void add_rules(const std::string& text, const Service* service, const Limit* limit,
                 const Wording* wording) {
    for (Template& pattern : Template::compile(text)) {
      add(std::string_view(pattern.key()).substr(0, kMaxKeySize), true, Cue::kTemplate,
          lexicon_.rules_.size());
      lexicon_.rules_.push_back({std::move(pattern), service, limit, wording});
    }
  }

  void add_names(const std::vector<std::string>& names, Cue cue) {
    for (const std::string& name : names) {
      // A bare HTTP status says nothing.
      if (is_digit(name.front()) || !named_.insert(name).second) continue;
      for (const std::string& spelling : cue == Cue::kCode ? std::vector{name} : spellings(name)) {
        add(spelling, cue != Cue::kCode, cue, lexicon_.names_.size());
      }
      lexicon_.names_.push_back(name);
    }
  }

  const std::vector<LiteralSet::Literal>& literals() const { return literals_; }

 private:
  Lexicon& lexicon_;
  std::vector<LiteralSet::Literal> literals_;
  std::unordered_map<std::string, std::size_t> indexes_;
  std::unordered_set<std::string> named_;
};

Lexicon::Lexicon(const Catalog& catalog, Precompiled precompiled) {
  Builder builder(*this);
  const std::span<const Phrase> phrases = framing_phrases();
  for (std::size_t i = 0; i < phrases.size(); ++i)
    builder.add(phrases[i].text, phrases[i].any_case, phrases[i].cue, i);
  for (const Service& service : catalog.services) {
    services_.try_emplace(service_key(service.id), &service);
    services_.try_emplace(service_key(service.title), &service);
    for (const std::string& name : service.sdk_names) services_.try_emplace(service_key(name), &service);
    for (const std::string& text : service.not_limits) builder.add_rules(text, &service, nullptr, nullptr);
  }
  for (const Limit& limit : catalog.limits) {
    builder.add_names(limit.operations, Cue::kOperationName);
    for (const Wording& wording : limit.wordings) {
      builder.add_rules(wording.text, catalog.find_service(limit.service()), &limit, &wording);
      builder.add_names(wording.codes, Cue::kCode);
    }
  }
  literals_.emplace(builder.literals(), precompiled);
}

void Lexicon::find(std::string_view text, std::vector<Token>& tokens) const {
  thread_local SqueezedText squeezed;
  thread_local std::vector<LiteralSet::Hit> hits;
  squeezed.assign(text);
  hits.clear();
  literals_->find(squeezed.text(), hits);
  tokens.clear();
  for (const LiteralSet::Hit& hit : hits) {
    const Entry& entry = entries_[hit.literal];
    const std::uint32_t begin = squeezed.origin_of(hit.end - entry.size);
    const std::uint32_t end = squeezed.origin_of(hit.end - 1) + 1;
    for (const Meaning& meaning : entry.meanings) {
      // The hits come in the order of their ends, which is nearly the order wanted.
      const Token token{begin, end, meaning.cue, meaning.index};
      auto place = tokens.end();
      while (place != tokens.begin() && (place - 1)->begin > token.begin) --place;
      tokens.insert(place, token);
    }
  }
}

const Service* Lexicon::service_named(std::string_view name) const {
  const auto found = services_.find(service_key(name));
  return found == services_.end() ? nullptr : found->second;
}

}  // namespace quotatail
