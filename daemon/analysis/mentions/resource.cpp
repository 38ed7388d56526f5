#include "daemon/analysis/mentions/resource.h"

#include "daemon/analysis/mentions/quotation.h"

namespace quotatail {
namespace {

std::string_view service_of(Cue label) {
  switch (label) {
    case Cue::kTableLabel:
      return "dynamodb";
    case Cue::kQueueLabel:
      return "sqs";
    case Cue::kStreamLabel:
      return "kinesis";
    default:
      return "s3";
  }
}

// Where the value of a field starts, or kNowhere if the label is no key.
std::size_t field_value(std::string_view text, const Token& label) {
  std::string_view suffix = run_from(
      text, label.end, [](char c) { return is_alpha(c) || c == '_' || c == '-'; }, 8);
  std::size_t at = label.end + suffix.size();
  if (starts_with_any(suffix, {"_", "-"})) suffix.remove_prefix(1);
  const bool is_url = same_ignoring_case(suffix, "url");
  const bool says_name = is_url || same_ignoring_case(suffix, "name");
  // Job runners have queues, and containers have streams.
  const bool is_ambiguous = label.cue == Cue::kQueueLabel || label.cue == Cue::kStreamLabel;
  if (!says_name && (!suffix.empty() || is_ambiguous)) return kNowhere;

  at += run_from(text, at, is_quote, 1).size();
  const std::string_view separator = run_from(
      text, at, [](char c) { return c == ' ' || c == ':' || c == '=' || c == '>'; }, 4);
  at += separator.size();
  const bool quoted = is_quote(peek(text, at));
  // "creating table: LimitExceededException" is prose.
  if (!contains(separator, "=") && !(contains(separator, ":") && (quoted || says_name))) return kNowhere;
  at += quoted ? 1 : 0;
  if (!is_url) return at;
  const std::size_t slash =
      run_from(text, at, [](char c) { return is_name(c) || c == ':' || c == '/'; }).rfind('/');
  return slash == kNowhere ? kNowhere : at + slash + 1;
}

}  // namespace

std::optional<Clue> read_resource(const Lexicon& lexicon, std::string_view text, const Token& label) {
  const char previous = peek(text, label.begin - 1);
  if (is_alpha(previous) && !is_upper(text[label.begin])) return std::nullopt;
  const std::string_view rest = after(text, label.end);
  const bool in_arn = previous == ':' && rest.starts_with('/');
  const bool in_brackets = rest.starts_with(" (");
  const std::size_t at = in_arn ? label.end + 1 : in_brackets ? label.end + 2 : field_value(text, label);
  if (at == kNowhere) return std::nullopt;

  std::string_view name = run_from(text, at, is_name, 256);
  const char next = peek(text, at + name.size());
  const bool ends_well = in_brackets ? next == ')'
                                     : is_space(next) || is_quote(next) || contains(",;)}]", {&next, 1}) ||
                                           (in_arn && next == '/');
  while (name.ends_with('.')) name.remove_suffix(1);
  if (!ends_well || name.size() < 3 || name.size() > 255 ||
      is_one_of(name, {"null", "undefined", "None", "nil"}))
    return std::nullopt;
  if (in_quoted_source(text, at)) return std::nullopt;
  return Clue{label.begin, name, in_arn || in_brackets, lexicon.service_named(service_of(label.cue))};
}

}  // namespace quotatail
