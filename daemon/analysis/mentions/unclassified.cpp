#include "daemon/analysis/mentions/unclassified.h"

#include "daemon/analysis/mentions/aws_error.h"

namespace quotatail {
namespace {

bool code_speaks_of_limit(std::string_view code) {
  return contains_any(code, {"Limit", "Exceeded", "Throttl", "TooMany", "TooLarge", "TooLong", "TooBig",
                             "Quota", "SlowDown"});
}

// These errors quote names and policies, in which any word may stand, or never reached AWS.
bool code_rules_out_limit(std::string_view code) {
  return contains_any(
      code, {"AccessDenied", "Unauthorized", "NotFound", "NoSuch", "ConditionalCheck", "Signature", "Expired",
             "Credential", "AlreadyExists", "Timeout", "ClientException", "Deadline", "ParamValidation"});
}

// Names and quoted values do not count: a table called rate-limit is no limit.
bool is_whole_word(std::string_view text, const Token& token) {
  const auto joins = [](char c) {
    return is_alnum(c) || c == '_' || c == '-' || c == '/' || c == '=' || c == '#';
  };
  const std::string_view ending = run_from(text, token.end, is_lower);
  const std::size_t end = token.end + ending.size();
  const char previous = peek(text, token.begin - 1);
  const bool in_name = joins(previous) || joins(peek(text, end)) || previous == '.' ||
                       (peek(text, end) == '.' && is_alnum(peek(text, end + 1)));
  const bool is_quoted = is_quote(previous) && is_quote(peek(text, end));
  return !in_name && !is_quoted && is_one_of(ending, {"", "s", "e", "es", "ed", "d", "ing", "ly"});
}

bool states_bytes(std::string_view message) {
  for (std::size_t at = 0; (at = message.find_first_of("0123456789", at)) != kNowhere;) {
    at += run_from(message, at, is_digit).size();
    if (is_one_of(run_from(message, skip_spaces(message, at), is_alpha),
                  {"KB", "MB", "GB", "KiB", "MiB", "GiB", "kB", "bytes"}))
      return true;
  }
  return false;
}

bool speaks_of_limit(const Reading& reading, const Span& span) {
  const std::string_view text = reading.passage.text;
  const std::string_view message = after(text, span.begin, span.end - span.begin);
  for (auto token = first_from(reading.tokens, span.begin);
       token != reading.tokens.end() && token->begin < span.end; ++token) {
    if (!hints_at_limit(token->cue) || !is_whole_word(text, *token)) continue;
    if (token->cue == Cue::kBoundWord && !is_digit(peek(text, skip_spaces(text, token->end)))) continue;
    if (token->cue == Cue::kSizeWord &&
        (!states_bytes(message) || contains_any(message, {"least", "inimum"})))
      continue;
    return !contains_any(message,
                         {"deadline exceeded", "imeout exceeded", "reserved keyword", "already exists"});
  }
  return false;
}

// AWS checks every field's length in the same words. Only a ceiling on a list or a payload is a limit.
bool constraint_is_limit(std::string_view text, const Token& verdict) {
  constexpr std::uint64_t kLongestOrdinaryField = 32'767;
  std::string_view clause = run_from(
      text, verdict.end, [](char c) { return c != ';' && c != '(' && c != '"' && c != '\n' && c != '\v'; },
      200);
  if (contains_any(clause, {"[", "greater than", "at least", "have value", "enum", "pattern", "null"}))
    return false;
  const std::size_t digit = clause.find_first_of("0123456789");
  if (digit == kNowhere) return false;
  if (to_number(run_from(clause, digit, is_digit)).value_or(0) > kLongestOrdinaryField) return true;
  const std::size_t path_end =
      verdict.begin - run_until(
                          text, verdict.begin, [](char c) { return !is_alnum(c); }, 4)
                          .size();
  const std::string_view member = run_until(text, path_end, is_alnum);
  const bool is_plural = member.ends_with('s') && !contains("sau", before(member, member.size() - 1, 1));
  return is_plural || member.ends_with("List") || member == "member";
}

bool is_explained(const std::vector<Span>& explained, const Span& span) {
  const auto next = first_from(explained, span.end);
  return next != explained.begin() && (next - 1)->overlaps(span);
}

}  // namespace

void find_unclassified(const Reading& reading, const std::vector<Span>& explained,
                       std::vector<Mention>& mentions) {
  const std::string_view text = reading.passage.text;
  thread_local std::vector<AwsError> errors;
  find_aws_errors(reading, errors);
  std::sort(errors.begin(), errors.end(), [](const AwsError& left, const AwsError& right) {
    return std::pair(left.begin, left.end) < std::pair(right.begin, right.end);
  });
  std::size_t judged_until = 0;
  for (const AwsError& error : errors) {
    const Span span{error.begin, std::max(error.end, error.begin + 1)};
    if (span.begin < judged_until || is_explained(explained, span)) continue;
    const std::string_view message = after(text, error.begin, error.end - error.begin);
    // The envelope's clauses are judged below, and wrappers are judged by the error inside them.
    if (contains_any(message, {"to satisfy", "detected: Value", "An error occurred (", "Exception: "}))
      continue;
    if (code_rules_out_limit(error.code) ||
        !(code_speaks_of_limit(error.code) || speaks_of_limit(reading, error)))
      continue;
    judged_until = span.end;
    mentions.push_back(
        {span, nullptr, span.begin, {}, {}, code_speaks_of_limit(error.code) ? error.code : ""});
  }
  for (const Token& token : reading.tokens) {
    const Span span{token.begin, token.end};
    if (token.cue == Cue::kVerdict && !is_explained(explained, span) && constraint_is_limit(text, token) &&
        closest(reading.passage, reading.clues.framing, span, [](const Clue&) { return true; }) != nullptr) {
      mentions.push_back({span, nullptr, span.begin});
    }
  }
}

}  // namespace quotatail
