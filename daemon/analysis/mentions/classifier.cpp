#include "daemon/analysis/mentions/classifier.h"

#include <tuple>

namespace quotatail {
namespace {

bool any_clue(const Clue& /*clue*/) {
  return true;
}

// How well a rule suits the record around its match.
class Context {
 public:
  Context(const Reading& reading, const Span& span)
      : reading_(reading),
        span_(span),
        service_(find(reading.clues.services, [](const Clue& clue) { return clue.from_sdk; })) {
    if (service_ == nullptr) service_ = find(reading.clues.services, any_clue);
  }

  bool names_service(const Rule& rule) const {
    return service_ != nullptr && service_->service == rule.service;
  }

  bool names_operation(const Rule& rule) const {
    return find(reading_.clues.operations,
                [&](const Clue& clue) { return is_one_of(clue.value, rule.limit->operations); }) != nullptr;
  }

  bool admits(const Rule& rule) const {
    if (rule.limit == nullptr || rule.wording->needs.empty() || names_service(rule)) return true;
    if (service_ != nullptr && service_->from_sdk && rule.service->id != "aws") return false;
    const std::string& needs = rule.wording->needs;
    if (needs == "service") return names_operation(rule);
    const auto is_own_code = [&](const Clue& clue) { return is_one_of(clue.value, rule.wording->codes); };
    return find(reading_.clues.codes, is_own_code) != nullptr ||
           (needs == "aws" && find(reading_.clues.framing, any_clue) != nullptr);
  }

 private:
  template <class Predicate>
  const Clue* find(const std::vector<Clue>& clues, Predicate wanted) const {
    return closest(reading_.passage, clues, span_, wanted);
  }

  const Reading& reading_;
  Span span_;
  const Clue* service_;
};

// A bare "Member must have length..." is a message of its own only outside the validation envelope.
bool is_tail_of_verdict(std::string_view text, const Mention& match) {
  if (!text.substr(match.begin).starts_with("Member")) return false;
  const std::string_view ahead = text.substr(0, match.begin - run_until(text, match.begin, is_space).size());
  return ahead.ends_with("constraint:") || ahead.ends_with('[') || ahead.ends_with(',');
}

// Takes the count and the table from the echo before a verdict. Returns false if it shows an empty batch,
// which gets the same verdict as one that is too long.
bool read_echo(const Reading& reading, Mention& match) {
  const Echo* echo = echo_at(reading.echoes, match.begin);
  if (echo == nullptr) return true;
  const auto bound = static_cast<std::uint64_t>(match.rule->limit->value.value_or(0));
  const std::string_view verdict = reading.passage.text.substr(match.begin, match.end - match.begin);
  const std::uint64_t stated = to_number(run_until(verdict, verdict.size(), is_digit)).value_or(bound);
  if (echo->has_empty_list && echo->is_whole && echo->elements <= stated) return false;
  match.begin = echo->begin;
  const bool counts = match.rule->limit->kind == "count";
  if (counts && match.resource.empty()) match.resource = echo->table;
  match.observed = counts && echo->is_whole && echo->elements > stated ? echo->elements : echo->bytes;
  return true;
}

// Returns the best of matches that overlap, without its rule if two limits tie.
std::optional<Mention> choose(const Reading& reading, std::span<const Mention> rivals) {
  const Context context(reading, rivals.front());
  using Rank = std::tuple<bool, bool, std::size_t>;
  std::optional<Mention> best;
  Rank best_rank;
  bool tied = false;
  for (const Mention& match : rivals) {
    const Rule& rule = *match.rule;
    if (!context.admits(rule) || is_tail_of_verdict(reading.passage.text, match)) continue;
    if (rule.limit == nullptr) return match;
    const Rank rank{context.names_service(rule),
                    rivals.size() > 1 && context.names_operation(rule) && rule.service->id != "aws",
                    rule.pattern.fixed_size()};
    if (!best || rank > best_rank) {
      best = match;
      best_rank = rank;
      tied = false;
    } else if (rank == best_rank && rule.limit != best->rule->limit) {
      tied = true;
    }
  }
  if (best && tied) best->rule = nullptr;
  return best;
}

std::uint64_t occurrences(std::string_view text, const std::vector<std::string>& names) {
  std::uint64_t count = 0;
  for (const std::string& name : names) {
    for (std::size_t at = 0; (at = text.find(name, at)) != kNowhere; at += name.size()) ++count;
  }
  return count;
}

// One error, and more elements than a limit allows, leave no other verdict.
const Rule* proven_by(const Reading& reading, const Echo& echo) {
  const std::string_view text = reading.passage.text;
  if (!contains(before(text, echo.begin, 48), "1 validation error ")) return nullptr;
  const std::string_view quoted = text.substr(echo.begin, echo.end - echo.begin);
  for (const Rule& rule : reading.lexicon.rules()) {
    if (rule.limit == nullptr || !rule.limit->value || rule.wording->elements.empty()) continue;
    const auto bound = static_cast<std::uint64_t>(*rule.limit->value);
    if (!contains_any(quoted.substr(0, 400), rule.wording->elements)) continue;
    const bool has_gap = reading.passage.gap > echo.begin && reading.passage.gap < echo.end;
    if (echo.elements > bound || (has_gap && occurrences(quoted, rule.wording->elements) > 2 * bound))
      return &rule;
  }
  return nullptr;
}

}  // namespace

void match_templates(const Lexicon& lexicon, std::string_view text, const std::vector<Token>& tokens,
                     std::vector<Mention>& matches) {
  for (const Token& token : tokens) {
    if (token.cue != Cue::kTemplate) continue;
    const Rule& rule = lexicon.rules()[token.index];
    if (const std::optional<Template::Match> match = rule.pattern.match(text, token.begin)) {
      matches.push_back({{match->begin, match->end},
                         &rule,
                         match->begin,
                         match->resource,
                         match->operation,
                         {},
                         match->observed});
    }
  }
  const auto earlier = [](const Mention& left, const Mention& right) { return left.begin < right.begin; };
  if (!std::is_sorted(matches.begin(), matches.end(), earlier))
    std::stable_sort(matches.begin(), matches.end(), earlier);
}

void classify(const Reading& reading, std::vector<Mention>& matches, std::vector<Mention>& mentions,
              std::vector<Span>& explained) {
  // A stored item may well hold the text of an earlier error.
  std::erase_if(matches, [&](const Mention& match) {
    const Echo* echo = echo_at(reading.echoes, match.begin);
    return echo != nullptr && echo->has_verdict && match.end <= echo->end;
  });
  for (auto first = matches.begin(); first != matches.end();) {
    Span extent = *first;
    auto last = first + 1;
    for (; last != matches.end() && last->begin < extent.end; ++last)
      extent.end = std::max(extent.end, last->end);
    std::optional<Mention> best = choose(reading, {first, last});
    first = last;
    if (!best) continue;
    explained.push_back(extent);
    const Rule* rule = best->rule;
    if (rule != nullptr &&
        (rule->limit == nullptr || (rule->pattern.follows_echo() && !read_echo(reading, *best))))
      continue;
    mentions.push_back(*best);
  }
}

void classify_cut_echoes(const Reading& reading, std::vector<Mention>& mentions) {
  // Guzzle and the like cut every message short, whatever it says. Only a long echo hints at a limit.
  constexpr std::size_t kLongEcho = 400;
  for (const Echo& echo : reading.echoes) {
    const bool may_go_on = !reading.passage.is_last && echo.end == reading.passage.text.size();
    if (echo.has_verdict || may_go_on || echo.end - echo.begin < kLongEcho) continue;
    const Rule* rule = proven_by(reading, echo);
    mentions.push_back({echo, rule, echo.end - 1, echo.table});
  }
}

}  // namespace quotatail
