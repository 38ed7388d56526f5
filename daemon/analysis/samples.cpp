#include "daemon/analysis/samples.h"

#include <algorithm>

#include "daemon/analysis/analyser.h"

namespace quotatail {
namespace {

class Verdict : public Sink {
 public:
  void rejected(const Rejection& rejection) override {
    limits += (limits.empty() ? "" : " and ") + rejection.limit;
  }
  void repeated(std::uint64_t /*mentions*/) override {}
  void skipped(std::string_view /*reason*/, std::uint64_t /*bytes*/) override {}

  std::string limits;
};

std::string verdict_on(const Engine& engine, const std::string& record) {
  const IgnoreList ignore;
  SeenRequests seen;
  Verdict verdict;
  Analyser analyser(engine, ignore, seen, verdict);
  analyser.feed(record);
  analyser.finish();
  return verdict.limits;
}

// AWS has one sentence for some pairs of limits, and then nothing can decide.
bool shares_a_wording(const Catalog& catalog, const Sample& sample) {
  const Limit& limit = *catalog.find(sample.limit);
  const auto is_shared = [&](const Wording& own) {
    if (std::find(own.examples.begin(), own.examples.end(), sample.message) == own.examples.end())
      return false;
    return std::any_of(catalog.limits.begin(), catalog.limits.end(), [&](const Limit& other) {
      return &other != &limit && other.service() == limit.service() &&
             std::any_of(other.wordings.begin(), other.wordings.end(),
                         [&](const Wording& wording) { return wording.text == own.text; });
    });
  };
  return std::any_of(limit.wordings.begin(), limit.wordings.end(), is_shared);
}

std::string problem_with(const Engine& engine, const Sample& sample) {
  const bool is_example = !sample.limit.empty();
  if (is_example && !engine.watches(engine.catalog().find(sample.limit))) return {};
  const std::string boto = "An error occurred (" + sample.code + ") when calling the " + sample.operation +
                           " operation: " + sample.message;
  const std::string java =
      sample.code + ": " + sample.message + " (Service: " + sample.service + ", Status Code: 400)";
  for (const std::string& record : {boto, java}) {
    const std::string verdict = verdict_on(engine, record);
    if (verdict == sample.limit) continue;
    if (!is_example)
      return "this near miss counts as " + verdict + "; narrow that wording, or add it to not_limits";
    if (verdict == kUnclassified && shares_a_wording(engine.catalog(), sample)) continue;
    return "this example of " + sample.limit + " counts as " + (verdict.empty() ? "nothing" : verdict) +
           "; compare it with the wording's text";
  }
  return {};
}

}  // namespace

std::vector<std::string> check_samples(const Engine& engine, const std::vector<Sample>& samples) {
  std::vector<std::string> problems;
  for (const Sample& sample : samples) {
    const std::string problem = problem_with(engine, sample);
    if (!problem.empty()) problems.push_back(sample.where + ": " + problem);
  }
  return problems;
}

}  // namespace quotatail
