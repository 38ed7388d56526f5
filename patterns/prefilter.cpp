#include "patterns/prefilter.h"

#include "patterns/text.h"

namespace quotatail {
namespace {

using Anchor = Prefilter::Anchor;

// Hyperscan's fastest engine takes up to 48 literals and keys on the last four bytes of each, but on only
// three if there are 32 or fewer. Where each anchor is cut was chosen by timing the whole set on mixed logs,
// so measure any change with `./dev bench`.
//
// They cover the words in which AWS speaks of a limit, the framings that a rewording may come in, and CRI's
// mark on a fragment. Each core message holds two, so that no one wrap or cut can hide it.
std::vector<Anchor> standard_anchors() {
  // clang-format off
  return {{"xcee", "d"}, {"imit", "", true}, {"axim", "um", true}, {"uota"}, {"hrot", "tl"}, {"oo\n"},
          {"oo ", "ma|Ma|mu|la|La|lo|Lo|bi|hi|de|fa|fr|co|\n|\r"},
          {" than", "", true}, {"atisfy"}, {"hroughp", "ut"}, {"idationE", "x"}, {"or occu", "rred ("},
          {" (Ser", "vice"}, {"ted: Valu", "e"}, {" P "}, {"Item ca", "ll"}, {"must b", "e under"},
          {"ondary in", "dex"}, {" Overrid", "es"}, {"duce your"}, {"uest rate"}, {"ave up ", "to"},
          {"MaxNumbe", "r"}, {" inclu", "sive"}, {"Unre", "servedCon"}, {"multa", "neously"}, {"Slow down"},
          {"TooMa", "ny"}, {"TooL"}, {"SlowDown"}, {"at m", "ost"}, {"Item si", "ze"}, {"00 K", "B"}};
  // clang-format on
}

bool goes_on_as_prose(std::string_view following) {
  return run_from(following, 0, is_alpha, 3).size() < 3 &&
         !starts_with_any(following, {"=", "\":", "\\\":", "':"}) && !has_shape(following, ": 9");
}

bool is_complete(const Anchor& anchor, std::string_view following) {
  for (std::string_view choices = anchor.rest;;) {
    const std::string_view rest = choices.substr(0, choices.find('|'));
    if (following.starts_with(rest))
      return !anchor.ends_word || goes_on_as_prose(following.substr(rest.size()));
    if (rest.size() == choices.size()) return false;
    choices.remove_prefix(rest.size() + 1);
  }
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

std::vector<Anchor> anchors_for(const std::vector<Rule>& rules) {
  std::vector<Anchor> anchors = standard_anchors();
  for (const Rule& rule : rules) {
    if (rule.limit != nullptr && !holds_any(rule.pattern, anchors))
      anchors.push_back(own_anchor(rule.pattern));
  }
  return anchors;
}

std::vector<LiteralSet::Literal> literals_of(const std::vector<Anchor>& anchors) {
  std::vector<LiteralSet::Literal> literals;
  literals.reserve(anchors.size());
  for (const Anchor& anchor : anchors) literals.push_back({anchor.literal});
  return literals;
}

}  // namespace

Prefilter::Prefilter(const std::vector<Rule>& rules, Precompiled precompiled)
    : anchors_(anchors_for(rules)), literals_(literals_of(anchors_), precompiled) {}

void Prefilter::find(std::string_view bytes, std::vector<std::uint32_t>& positions) const {
  thread_local std::vector<LiteralSet::Hit> hits;
  hits.clear();
  literals_.find(bytes, hits);
  positions.clear();
  for (const LiteralSet::Hit& hit : hits) {
    if (is_complete(anchors_[hit.literal], bytes.substr(hit.end))) positions.push_back(hit.end - 1);
  }
}

bool Prefilter::matches(std::string_view bytes) const {
  thread_local std::vector<std::uint32_t> positions;
  find(bytes, positions);
  return !positions.empty();
}

}  // namespace quotatail
