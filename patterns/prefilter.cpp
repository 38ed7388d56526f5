#include "patterns/prefilter.h"

#include "patterns/text.h"

namespace quotatail {
namespace {

using Anchor = Prefilter::Anchor;

// Hyperscan's fastest engine keys on the last three bytes of each literal, and its false alarms grow quickly
// past 16 literals. So the anchors take two passes over a block that stays in the cache, and where each is
// cut and which pass it joins were chosen by timing them on mixed logs. Measure any change with `./dev
// bench`.
//
// They cover the words in which AWS speaks of a limit, the framings that a rewording may come in, and CRI's
// mark on a fragment. Each core message holds two, so that no one wrap or cut can hide it.
std::vector<std::vector<Anchor>> standard_anchors() {
  // clang-format off
  return {{{"xcee", "d"}, {"imit", "", true}, {"uot", "a"}, {"hrottl"}, {"ughpu", "t"}, {"idationEx"},
           {" (Se", "rvice"}, {"alue '"}, {"Item c", "all"}, {"inclusiv", "e"}, {"UnreservedC"}, {"multaneo", "usly"}},
          {{"aximu", "m", true}, {"oo "}, {"oo\n"}, {" tha", "n", true}, {"atisfy"}, {"or occ", "urred ("}, {" P "},
           {"must be u", "nder"}, {"dary index"}, {" Overr", "ides"}, {"duce y", "our"}, {"uest rat", "e"},
           {"ave up t", "o"}, {"MaxNumb"}, {"Slow d", "own"}}};
  // clang-format on
}

bool is_complete(const Anchor& anchor, std::string_view following) {
  return following.starts_with(anchor.rest) &&
         (!anchor.ends_word || run_from(following, anchor.rest.size(), is_alpha, 3).size() < 3);
}

bool holds_any(const Template& pattern, const std::vector<Anchor>& anchors) {
  for (const std::string_view phrase : pattern.phrases()) {
    for (const Anchor& anchor : anchors) {
      for (std::size_t at = 0; (at = phrase.find(anchor.literal, at)) != kNowhere; ++at) {
        if (is_complete(anchor, phrase.substr(at + anchor.literal.size()))) return true;
      }
    }
  }
  return false;
}

// One long word survives a word wrap. Failing that, a few words: punctuation may be escaped in a log.
Anchor own_anchor(const Template& pattern) {
  constexpr std::size_t kLongWord = 9;
  constexpr std::size_t kLongEnough = 14;
  const auto longest_run = [&](auto fits) {
    std::string_view best;
    for (const std::string_view phrase : pattern.phrases()) {
      for (std::size_t at = 0; at < phrase.size(); ++at) {
        const std::string_view run = run_from(phrase, skip_spaces(phrase, at), fits, kLongEnough);
        if (run.size() > best.size()) best = run;
      }
    }
    return std::string(best.substr(0, best.find_last_not_of(' ') + 1));
  };
  std::string text = longest_run(is_alnum);
  if (text.size() < kLongWord)
    text = longest_run([](char c) { return is_name(c) || c == ' ' || c == ':' || c == ','; });

  return {text.empty() ? pattern.key() : text};
}

}  // namespace

Prefilter::Prefilter(const std::vector<Rule>& rules, Precompiled precompiled) {
  std::vector<std::vector<Anchor>> groups = standard_anchors();
  groups.emplace_back();
  for (const Rule& rule : rules) {
    const auto covers = [&](const std::vector<Anchor>& group) { return holds_any(rule.pattern, group); };
    if (rule.limit != nullptr && std::none_of(groups.begin(), groups.end(), covers))
      groups.back().push_back(own_anchor(rule.pattern));
  }
  for (std::vector<Anchor>& anchors : groups) {
    std::vector<LiteralSet::Literal> literals;
    literals.reserve(anchors.size());
    for (const Anchor& anchor : anchors) literals.push_back({anchor.literal});
    if (!anchors.empty()) passes_.push_back({std::move(anchors), LiteralSet(literals, precompiled)});
  }
}

void Prefilter::find(std::string_view bytes, std::vector<std::uint32_t>& positions) const {
  thread_local std::vector<LiteralSet::Hit> hits;
  positions.clear();
  for (const Pass& pass : passes_) {
    hits.clear();
    pass.literals.find(bytes, hits);
    const auto sorted = static_cast<std::ptrdiff_t>(positions.size());
    for (const LiteralSet::Hit& hit : hits) {
      if (is_complete(pass.anchors[hit.literal], bytes.substr(hit.end))) positions.push_back(hit.end - 1);
    }
    std::inplace_merge(positions.begin(), positions.begin() + sorted, positions.end());
  }
}

bool Prefilter::matches(std::string_view bytes) const {
  thread_local std::vector<std::uint32_t> positions;
  find(bytes, positions);
  return !positions.empty();
}

}  // namespace quotatail
