#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Logs are bytes in any encoding, and all that we look for is ASCII, so nothing here heeds the locale.
namespace quotatail {

inline constexpr std::size_t kNowhere = std::string_view::npos;

constexpr bool is_space(char c) {
  return static_cast<unsigned char>(c) <= ' ';
}
constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
constexpr bool is_upper(char c) {
  return c >= 'A' && c <= 'Z';
}
constexpr bool is_lower(char c) {
  return c >= 'a' && c <= 'z';
}
constexpr bool is_alpha(char c) {
  return is_upper(c) || is_lower(c);
}
constexpr bool is_alnum(char c) {
  return is_alpha(c) || is_digit(c);
}
constexpr bool is_hex(char c) {
  return is_digit(c) || ((c | 0x20) >= 'a' && (c | 0x20) <= 'f');
}
constexpr bool is_quote(char c) {
  return c == '"' || c == '\'';
}
// What AWS allows in the name of a table, queue or stream.
constexpr bool is_name(char c) {
  return is_alnum(c) || c == '_' || c == '-' || c == '.';
}
constexpr char to_lower(char c) {
  return is_upper(c) ? static_cast<char>(c | 0x20) : c;
}

// The byte at `at`, or NUL outside the text.
constexpr char peek(std::string_view text, std::size_t at) {
  return at < text.size() ? text[at] : '\0';
}

// Up to `size` bytes before, or from, a position.
constexpr std::string_view before(std::string_view text, std::size_t at, std::size_t size) {
  return text.substr(at - std::min(at, size), std::min(at, size));
}
constexpr std::string_view after(std::string_view text, std::size_t at, std::size_t size = kNowhere) {
  return text.substr(std::min(at, text.size()), size);
}

constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != kNowhere;
}

template <class Parts = std::initializer_list<std::string_view>>
constexpr bool contains_any(std::string_view text, const Parts& parts) {
  return std::any_of(parts.begin(), parts.end(), [&](std::string_view part) { return contains(text, part); });
}

template <class Parts = std::initializer_list<std::string_view>>
constexpr bool starts_with_any(std::string_view text, const Parts& parts) {
  return !text.empty() && std::any_of(parts.begin(), parts.end(), [&](std::string_view part) {
    return part.front() == text.front() && text.starts_with(part);
  });
}

template <class Parts = std::initializer_list<std::string_view>>
constexpr bool is_one_of(std::string_view text, const Parts& parts) {
  return std::find(parts.begin(), parts.end(), text) != parts.end();
}

constexpr bool same_ignoring_case(std::string_view left, std::string_view right) {
  return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                    [](char a, char b) { return to_lower(a) == to_lower(b); });
}

// The run of bytes that `fits` accepts, starting or ending at a position, and at most `limit` long.
template <class Predicate>
constexpr std::string_view run_from(std::string_view text, std::size_t at, Predicate fits,
                                    std::size_t limit = 512) {
  const std::string_view rest = after(text, at, limit);
  std::size_t size = 0;
  while (size < rest.size() && fits(rest[size])) ++size;
  return rest.substr(0, size);
}
template <class Predicate>
constexpr std::string_view run_until(std::string_view text, std::size_t at, Predicate fits,
                                     std::size_t limit = 512) {
  const std::string_view rest = before(text, at, limit);
  std::size_t begin = rest.size();
  while (begin > 0 && fits(rest[begin - 1])) --begin;
  return rest.substr(begin);
}

constexpr std::size_t skip_spaces(std::string_view text, std::size_t at) {
  return at + run_from(text, at, is_space).size();
}

// Whether the text starts with `shape`, in which 9 stands for a digit, A for a letter and x for a hex digit.
constexpr bool has_shape(std::string_view text, std::string_view shape) {
  if (text.size() < shape.size()) return false;
  for (std::size_t i = 0; i < shape.size(); ++i) {
    const char want = shape[i];
    const char have = text[i];
    if (!(want == '9'   ? is_digit(have)
          : want == 'A' ? is_alpha(have)
          : want == 'x' ? is_hex(have)
                        : want == have))
      return false;
  }
  return true;
}

inline std::string unwrapped(std::string_view text) {
  std::string joined(text);
  std::erase(joined, '\n');
  return joined;
}

constexpr std::optional<std::uint64_t> to_number(std::string_view digits) {
  if (digits.empty() || digits.size() > 18) return std::nullopt;
  std::uint64_t number = 0;
  for (const char digit : digits) number = number * 10 + static_cast<std::uint64_t>(digit - '0');
  return number;
}

}  // namespace quotatail
