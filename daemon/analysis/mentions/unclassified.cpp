#include "daemon/analysis/mentions/unclassified.h"

#include <string>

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

// The message's words in lower case, each with a space on both sides. Names and quoted values are left out:
// a table called rate-limit is no limit.
std::string words_of(std::string_view message) {
  std::string words = " ";
  for (std::size_t at = 0; at < message.size(); ++at) {
    std::string_view word = run_from(message, at, [](char c) {
      return is_name(c) || contains("/=#'", {&c, 1});
    });
    at += word.size();
    if (word.ends_with('\'') && at + 1 >= message.size()) word.remove_suffix(1);
    if (word.ends_with('.')) word.remove_suffix(1);
    if (word.empty()) continue;
    if (!std::all_of(word.begin(), word.end(), is_alnum)) word = "_";
    const std::string_view digits = run_from(word, 0, is_digit);
    if (!digits.empty()) words += digits.size() < word.size() ? "9 " : "9";
    for (const char c : word.substr(digits.size())) words += to_lower(c);
    words += ' ';
  }
  return words;
}

bool speaks_of_limit(std::string_view message) {
  const std::string words = words_of(message);
  if (contains_any(words,
                   {" deadline exceeded", " timeout exceeded", " reserved keyword", " already exists"}))
    return false;
  if (contains_any(words,
                   {" exceed",       " limit ",       " limits ",        " limited ",       " quota ",
                    " quotas ",      " throttl",      " too many ",      " too large ",     " too long ",
                    " too big ",     " too high ",    " too deep",       " too much ",      " too fast",
                    " too frequent", " maximum ",     " at most 9",      " more than 9",    " larger than ",
                    " bigger than ", " longer than ", " smaller than 9", " shorter than 9", " max size",
                    " oversize",     " slow down ",   " request rate "})) {
    return true;
  }
  return contains_any(words, {" 9 kb ", " 9 mb ", " 9 gb ", " 9 kib ", " 9 mib ", " 9 bytes "}) &&
         contains_any(words, {" size ", " over ", " above ", " beyond ", " under ", " less than ", " up to ",
                              " greater than "}) &&
         !contains_any(words, {" least ", " minimum "});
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
    if (code_rules_out_limit(error.code) || !(code_speaks_of_limit(error.code) || speaks_of_limit(message)))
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
