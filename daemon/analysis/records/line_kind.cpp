#include "daemon/analysis/records/line_kind.h"

#include <array>

#include "daemon/analysis/records/normalise.h"
#include "daemon/analysis/records/timestamp.h"
#include "patterns/text.h"

namespace quotatail {
namespace {

constexpr std::size_t kHeadSize = 200;

std::string_view head_of(std::string_view line) {
  const std::string_view head = line.substr(0, kHeadSize);
  return head.substr(0, head.find(kInnerBreak));
}

// Ruby's "app/job.rb:52:in `run'"
bool is_ruby_frame(std::string_view head) {
  const std::size_t at = head.find(":in ");
  return at != kNowhere && is_digit(peek(head, at - 1)) && !contains(head.substr(at), "': ");
}

bool is_frame(std::string_view body) {
  if (starts_with_any(body, {"at ", "File \"", "... "})) return true;
  return body.starts_with("from ") && is_ruby_frame(head_of(body));
}

bool names_error(std::string_view line) {
  if (starts_with_any(line, {"Exception in thread ", "Unhandled exception", "Uncaught ", "panic: "}))
    return true;
  const std::string_view name =
      run_from(line, 0, [](char c) { return is_alnum(c) || c == '.' || c == '_' || c == '$' || c == '\\'; });
  const std::string_view rest = line.substr(name.size());
  if (rest.starts_with("::"))
    return contains(run_from(rest, 0, [](char c) { return !is_space(c); }), "Error");
  if (!rest.empty() && !starts_with_any(rest, {":", " (", " ["})) return false;
  if (name.ends_with("Exception") || name.ends_with("Error")) return true;
  // JavaScript names an error after AWS's code, which need not end in either word.
  const bool humped = std::count_if(name.begin(), name.end(), is_upper) > 1 && is_lower(peek(name, 1));
  return humped && is_upper(name.front()) && rest.starts_with(": ");
}

// A level stands among a header's first few words, in capitals unless it comes first.
bool has_level(std::string_view line) {
  const std::string_view head = line.substr(0, 48);
  std::size_t words = 0;
  for (std::size_t at = 0; at < head.size() && words < 4; ++at) {
    const std::string_view word = run_from(head, at, is_alpha);
    if (word.empty()) continue;
    const char next = peek(line, at + word.size());
    const bool stands_alone = !is_name(next) && !is_name(peek(head, at - 1));
    const bool marked = at <= 1 && (next == ':' || next == ']');
    if (stands_alone && (marked || is_upper(word.back())) && is_level(word)) return true;
    at += word.size();
    ++words;
  }
  return false;
}

bool is_header(std::string_view line) {
  // CloudFormation's events are rows of one report, whatever times they hold.
  if (find_clock(line) != kNowhere) return !contains(line.substr(0, 100), "| AWS::");
  if (has_level(line)) return true;
  const std::string_view key = run_from(
      line, 0, [](char c) { return is_lower(c) || c == '_'; }, 16);
  // logfmt, unlike the key=value of a Java object's dump, has no brackets or commas between its pairs.
  const std::string_view pair = line.substr(0, line.substr(0, kHeadSize).find(' '));
  if (key.size() > 1 && peek(line, key.size()) == '=' && pair.find_first_of("({,") == kNowhere) return true;
  return starts_with_any(
      line, {"START RequestId", "END RequestId", "REPORT RequestId", "<record>", "<log4j:event", "╷"});
}

// A torn write, or a prompt without a newline, leaves other text in front of a header.
bool holds_header(std::string_view line) {
  for (std::size_t colon = 0; (colon = line.find(':', colon + 1)) != kNowhere;) {
    if (has_shape(line.substr(colon - 1), "9:99:99") && has_level(after(line, colon + 6, 24))) return true;
  }
  return false;
}

LineKind kind_of_unindented(std::string_view line) {
  if (line.starts_with("{\"")) return LineKind::kJson;
  if (is_digit(line.front()) && is_header(line)) return LineKind::kHeader;
  if (line.starts_with("Traceback (most recent")) return LineKind::kTraceback;
  if (starts_with_any(line, {"Caused by", "caused by", "The above exception", "During handling of", "Next ",
                             "[previous exception]", "--- End of", "---> "})) {
    return LineKind::kCause;
  }
  if (starts_with_any(line,
                      {"}", "]", ")", "\"}", "</", "╵", "[stacktrace]", "Stack trace:", "Exception name:",
                       "Error message:", "Request ID:", "Resolved remote host", "goroutine "})) {
    return LineKind::kAttached;
  }
  if (has_shape(line, "#9") || line.starts_with("at ")) return LineKind::kFrame;
  if (line == "{" || line == "[" || line.starts_with("{ ") || names_error(line))
    return LineKind::kErrorHeader;
  if (is_header(line) || holds_header(line)) return LineKind::kHeader;
  return is_ruby_frame(head_of(line)) ? LineKind::kFrame : LineKind::kPlain;
}

}  // namespace

LineKind kind_of(std::string_view line, bool stamped) {
  const std::size_t indent = skip_spaces(line, 0);
  if (indent == line.size()) return LineKind::kBlank;
  if (indent == 0) {
    const LineKind kind = kind_of_unindented(line);
    return stamped && kind == LineKind::kPlain ? LineKind::kStampedProse : kind;
  }
  const std::string_view body = line.substr(indent);
  if (is_frame(body)) return LineKind::kFrame;
  // Loggers pad their levels, and some their times.
  const std::string_view word = run_from(body, 0, is_upper);
  if (line.front() == ' ' && indent <= 2 && (is_level(word) || has_shape(body, "9999-99-99")))
    return LineKind::kHeader;
  return stamped && indent == 1 && line.front() == ' ' && !body.starts_with("--->") ? LineKind::kStampedProse
                                                                                    : LineKind::kAttached;
}

bool is_level(std::string_view word) {
  static constexpr auto kLevels = std::to_array<std::string_view>(
      {"info", "warn",   "warning", "error", "err",     "debug", "trace", "fatal", "severe", "critical",
       "crit", "notice", "fail",    "dbug",  "verbose", "fine",  "inf",   "wrn",   "dbg",    "erro"});
  return word.size() >= 3 && word.size() <= 8 &&
         std::any_of(kLevels.begin(), kLevels.end(),
                     [&](std::string_view level) { return same_ignoring_case(word, level); });
}

bool announces_trouble(std::string_view header) {
  return header.ends_with(':') ||
         contains_any(header.substr(0, 2 * kHeadSize), {"ERR", "rror", "WARN", "WRN", "arn", "FATAL",
                                                        "SEVERE", "CRIT", "FAIL", "ail", "xception", "╷"});
}

bool completes_record(std::string_view header) {
  // botocore logs a response's headers, with the request id, and then its body. Sidekiq logs an error, and
  // then its backtrace.
  return header.ends_with("Response body:") || (header.ends_with('\'') && is_ruby_frame(head_of(header)));
}

std::size_t trace_column(std::string_view header) {
  const std::string_view head = head_of(header);
  if (head.ends_with("last):")) return head.find("Traceback (most");
  if (const std::size_t tab = head.find("\tat "); tab != kNowhere) return tab;
  const std::size_t spaces = head.find("   at ");
  return spaces == kNowhere ? kNowhere : spaces + 1 - run_until(head, spaces, is_space).size();
}

}  // namespace quotatail
