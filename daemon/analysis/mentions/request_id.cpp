#include "daemon/analysis/mentions/request_id.h"

#include <array>

#include "patterns/text.h"

namespace quotatail {
namespace {

constexpr std::string_view kUuidShape = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
constexpr std::size_t kDynamoDbSize = 52;
constexpr std::size_t kS3Size = 16;

// Ids are random, so a test that branches on each character would mispredict on most.
enum class Glyph : std::uint8_t { kOther, kCapitalOrDigit, kSmallOrDash };
constexpr auto kGlyphs = [] {
  std::array<Glyph, 256> table{};
  for (char c = ' '; c < '~'; ++c) {
    if (is_upper(c) || is_digit(c)) table[static_cast<unsigned char>(c)] = Glyph::kCapitalOrDigit;
    if (is_lower(c) || c == '-') table[static_cast<unsigned char>(c)] = Glyph::kSmallOrDash;
  }
  return table;
}();

bool is_id_character(char c) {
  return kGlyphs[static_cast<unsigned char>(c)] != Glyph::kOther;
}

bool is_capitals(std::string_view id) {
  return std::all_of(id.begin(), id.end(),
                     [](char c) { return kGlyphs[static_cast<unsigned char>(c)] == Glyph::kCapitalOrDigit; });
}

bool has_aws_form(std::string_view id) {
  if (id.size() == kUuidShape.size()) return has_shape(id, kUuidShape);
  return (id.size() == kDynamoDbSize || id.size() == kS3Size) && is_capitals(id);
}

// Joins an id that a wrap has cut.
std::string read_value(std::string_view text, std::size_t at) {
  const std::string_view first = run_from(text, at, is_id_character, kDynamoDbSize + 1);
  const std::size_t end = at + first.size();
  if (peek(text, end) == '\n' || peek(text, end) == '\v') {
    std::string joined(first);
    joined += run_from(text, skip_spaces(text, end), is_id_character, kDynamoDbSize + 1);
    if (has_aws_form(joined)) return joined;
  }
  return has_aws_form(first) ? std::string(first) : std::string();
}

bool in_sdk_framing(std::string_view text, const Token& label, std::size_t value_end) {
  const std::string_view name = text.substr(label.begin, label.end - label.begin);
  const std::string_view ahead = before(text, label.begin, 90);
  const std::string_view behind = after(text, value_end, 90);
  if (name.starts_with("on") || ahead.ends_with('<')) return true;
  const std::string_view prefix = run_until(ahead, ahead.size(), is_name);
  if (same_ignoring_case(prefix, "x-amzn-") || same_ignoring_case(prefix, "x-amz-")) return true;
  // Lambda's context calls the invocation id aws_request_id too, but Rust's SDK prints it with the error.
  if (prefix == "aws_") return after(text, label.end).starts_with(": \"") || contains(ahead, "extras:");
  const bool is_prose = name.size() > 9 && is_space(name[7]);
  if ((is_prose || name == "RequestID") && peek(text, label.end) == ':') {
    return contains_any(ahead, {"Code:", "code:", "AWS ", "IP address"});
  }
  return contains_any(ahead, {"httpStatusCode", "$metadata", "ResponseMetadata", "response_metadata",
                              "\"ErrorCode\""}) ||
         contains_any(behind, {"HTTPStatusCode", "retryable", "\"ErrorCode\""});
}

RequestId::Message message_place(std::string_view text, const Token& label, std::size_t value_end) {
  const std::string_view name = text.substr(label.begin, label.end - label.begin);
  const char next = peek(text, value_end);
  if (name.starts_with("on") || before(text, label.begin, 4) == "AWS ") return RequestId::Message::kAfter;
  if (name == "RequestID" && next == ',') return RequestId::Message::kAfter;
  return name == "Request ID" && (next == ')' || next == ';' || next == ',') ? RequestId::Message::kJustBefore
                                                                             : RequestId::Message::kNearby;
}

}  // namespace

std::optional<RequestId> read_request_id(std::string_view text, const Token& label) {
  const auto is_separator = [](char c) {
    return is_space(c) || is_quote(c) || c == ':' || c == '=' || c == '>' || c == '[';
  };
  std::size_t at = label.end + run_from(text, label.end, is_separator, 24).size();
  // Haskell and Rust print an optional value so.
  if (starts_with_any(after(text, at), {"Just ", "Some("})) at += 5 + run_from(text, at + 5, is_quote).size();

  RequestId id{.begin = label.begin, .value = read_value(text, at)};
  const std::size_t end = at + id.value.size();
  if (id.value.empty() || (id.value.size() != kDynamoDbSize && !in_sdk_framing(text, label, end)))
    return std::nullopt;
  id.message = message_place(text, label, end);
  return id;
}

std::string_view first_uuid(std::string_view text, std::string_view except) {
  for (std::size_t dash = 7; (dash = text.find('-', dash + 1)) != kNowhere;) {
    const std::string_view uuid = text.substr(dash - 8, kUuidShape.size());
    if (peek(text, dash + 5) == '-' && has_shape(uuid, kUuidShape) && uuid != except) return uuid;
  }
  return {};
}

}  // namespace quotatail
