#include "patterns/prefilter.h"

#include "patterns/text.h"

namespace quotatail {
namespace {

struct Anchor {
  std::string text;
  bool ends_word = false;  // Its word may go on for two letters at most: "limited", but not "limiting".
};

// Hyperscan's fastest engine keys on the last four bytes of up to about this many literals. Beyond that, a
// second pass over a block that is already in the cache costs less than a fuller one.
constexpr std::size_t kAnchorsPerPass = 16;
// Past this many, one pass of the general engine is cheaper.
constexpr std::size_t kMostPasses = 4;

// Each ends in letters that are rare in logs. Most messages hold two, so a wrap cannot cut them all.
std::vector<Anchor> standard_anchors() {
  return {// How AWS speaks of a limit.
          {"xceed"},
          {"imit", true},
          {"aximum", true},
          {"uota"},
          {"hrottl"},
          {"too "},
          {"too\n"},
          {"Too "},
          {"TooM"},
          {"TooL"},
          {" than", true},
          {"atisfy"},
          {"hroughp"},
          {"lowDo"},
          // Framings of the errors that a rewording is likely to come in.
          {"idationEx"},
          {"occurred ("},
          {" (Serv"},
          {"detected:"},
          // CRI's mark on a fragment, whose cut may fall anywhere.
          {"out P"},
          {"err P"},
          // Second anchors for core limits.
          {"Item call"},
          {"be under"},
          {"dary index"},
          // Rarer than the longest words of their messages.
          {"r Overrides"},
          {"Overrides l"},
          {"educe your"},
          {"request rate"},
          {"have up to"},
          {"etween 1 "}};
}

bool holds(const Template& pattern, const Anchor& anchor) {
  for (const std::string& phrase : pattern.phrases()) {
    for (std::size_t at = 0; (at = phrase.find(anchor.text, at)) != kNowhere; ++at) {
      if (!anchor.ends_word || run_from(phrase, at + anchor.text.size(), is_alpha).size() <= 2) return true;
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

Prefilter::Prefilter(const std::vector<const Template*>& templates) {
  std::vector<Anchor> anchors = standard_anchors();
  for (const Template* pattern : templates) {
    const auto found = [&](const Anchor& anchor) { return holds(*pattern, anchor); };
    if (std::none_of(anchors.begin(), anchors.end(), found)) anchors.push_back(own_anchor(*pattern));
  }
  std::size_t count = (anchors.size() + kAnchorsPerPass - 1) / kAnchorsPerPass;
  if (count > kMostPasses) count = 1;
  for (std::size_t pass = 0; pass < count; ++pass) {
    std::vector<LiteralSet::Literal> literals;
    std::vector<bool> ends_word;
    for (std::size_t i = pass * anchors.size() / count; i < (pass + 1) * anchors.size() / count; ++i) {
      literals.push_back({anchors[i].text});
      ends_word.push_back(anchors[i].ends_word);
    }
    passes_.push_back({LiteralSet(literals), std::move(ends_word)});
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
      if (!pass.ends_word[hit.literal] || run_from(bytes, hit.end, is_alpha, 3).size() < 3)
        positions.push_back(hit.end - 1);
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
