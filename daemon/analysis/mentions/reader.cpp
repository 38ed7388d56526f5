#include "daemon/analysis/mentions/reader.h"

#include "daemon/analysis/mentions/attribution.h"
#include "daemon/analysis/mentions/classifier.h"
#include "daemon/analysis/mentions/quotation.h"
#include "daemon/analysis/mentions/unclassified.h"
#include "daemon/analysis/records/timestamp.h"

namespace quotatail {
namespace {

// Reused, so that reading a record allocates nothing.
struct Workspace {
  std::vector<Token> tokens;
  std::vector<Echo> echoes;
  std::vector<Mention> matches;
  std::vector<Mention> mentions;
  std::vector<Span> explained;
  Clues clues;
};

// Most records with an anchor are an application's own words, or an ordinary error.
bool may_hold_unclassified(const std::vector<Token>& tokens) {
  bool is_error = false;
  bool hints = false;
  for (const Token& token : tokens) {
    if (token.cue == Cue::kEchoStart || token.cue == Cue::kVerdict) return true;
    is_error |= shows_aws(token.cue) || token.cue == Cue::kException;
    hints |= hints_at_limit(token.cue);
  }
  return is_error && hints;
}

// Investigating must not page anyone.
bool is_search_term(const Reading& reading, const Mention& mention) {
  const auto next = first_from(reading.clues.commands, mention.begin);
  if (next == reading.clues.commands.begin()) return false;
  const std::size_t command = (next - 1)->begin;
  return mention.begin - command <= line_before(reading.passage.text, mention.begin).size();
}

Request request_of(const Reading& reading, const Mention& mention) {
  const Line& line = reading.passage.line_at(mention.place);
  Request request;
  if (mention.rule != nullptr) {
    request.limit = mention.rule->limit;
    request.precision =
        static_cast<int>(mention.rule->wording->refines) - static_cast<int>(mention.rule->wording->vague);
  }
  request.part = reading.passage.line_at(mention.begin).part;
  request.mark = {line.offset, line.dropped + (mention.place - line.begin)};
  request.fields.offset = reading.passage.line_at(mention.begin).offset;
  request.fields.request_id = mention.request_id;
  request.fields.error_code = mention.code;
  request.fields.operation = mention.operation;
  request.fields.resource = unwrapped(mention.resource);
  request.fields.observed = mention.observed;
  if (reading.clues.time_value != kNowhere)
    request.fields.time = field_time(reading.passage.text.substr(reading.clues.time_value));
  request.voice.sdk_loggers = reading.clues.sdk_loggers;
  const std::size_t uncaught = reading.clues.uncaught_from;
  request.voice.uncaught = uncaught != kNowhere && &reading.passage.line_at(uncaught) <= &line;
  request.voice.recap = reading.clues.recap_from < mention.begin;
  return request;
}

}  // namespace

std::size_t read_mentions(const Lexicon& lexicon, const Passage& passage, Span wanted,
                          std::vector<Request>& requests) {
  thread_local Workspace space;
  lexicon.find(passage.text, space.tokens);
  space.matches.clear();
  match_templates(lexicon, passage.text, space.tokens, space.matches);
  if (space.matches.empty() && !may_hold_unclassified(space.tokens)) return kNowhere;

  find_echoes(passage, space.tokens, space.echoes);
  space.clues.collect(lexicon, passage, space.tokens, space.echoes);
  const Reading reading{lexicon, passage, space.tokens, space.echoes, space.clues};
  std::vector<Mention>& mentions = space.mentions;
  mentions.clear();
  space.explained.clear();
  classify(reading, space.matches, mentions, space.explained);
  classify_cut_echoes(reading, mentions);
  // Beside a known message, another error is a request of its own only if it has another id or part.
  const bool one_request = !mentions.empty() && space.clues.ids.size() <= 1 && passage.lines.back().part <= 1;
  if (!one_request) find_unclassified(reading, space.explained, mentions);

  std::erase_if(mentions, [&](const Mention& mention) {
    return is_search_term(reading, mention) || in_quoted_source(passage.text, mention.begin);
  });
  const auto earlier = [](const Mention& left, const Mention& right) { return left.begin < right.begin; };
  if (!std::is_sorted(mentions.begin(), mentions.end(), earlier))
    std::stable_sort(mentions.begin(), mentions.end(), earlier);
  attribute(reading, mentions);
  for (const Mention& mention : mentions) {
    if (mention.place >= wanted.begin && mention.place < wanted.end)
      requests.push_back(request_of(reading, mention));
  }
  const bool ends_in_echo = !space.echoes.empty() && space.echoes.back().end >= wanted.end;
  return ends_in_echo ? space.echoes.back().begin : kNowhere;
}

}  // namespace quotatail
