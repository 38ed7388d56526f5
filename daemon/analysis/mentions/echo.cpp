#include "daemon/analysis/mentions/echo.h"

#include <array>

namespace quotatail {
namespace {

// `text` ends just before the list in `{orders=[` or `{"orders":[`.
std::string_view key_before(std::string_view text) {
  text.remove_suffix(run_until(
                         text, text.size(), [](char c) { return c == '=' || c == ':' || c == '"'; }, 3)
                         .size());
  const std::string_view key = run_until(text, text.size(), is_name, 256);
  const char opening = peek(text, text.size() - key.size() - 1);
  const bool stands_alone = opening == '{' || opening == ' ' || opening == '"';
  return stands_alone && key.size() >= 3 && key.size() <= 255 ? key : std::string_view();
}

constexpr auto kIsStructure = [] {
  std::array<bool, 256> table{};
  for (const char c : std::string_view("[]{}(),")) table[static_cast<unsigned char>(c)] = true;
  return table;
}();

// Counts the elements of a list, or of each list in a map.
void measure_lists(std::string_view text, Echo& echo) {
  const int list_depth = text.front() == '[' ? 1 : 2;
  int depth = 0;
  std::uint64_t elements = 0;
  std::string_view table;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (!kIsStructure[static_cast<unsigned char>(c)]) continue;
    if (c == ']' || c == '}' || c == ')') {
      --depth;
    } else if ((c == '[' || c == '{' || c == '(') && ++depth == list_depth) {
      elements = peek(text, at + 1) == ']' ? 0 : 1;
      echo.has_empty_list |= elements == 0;
      table = key_before(text.substr(0, at));
    } else if (c == ',' && depth == list_depth) {
      ++elements;
    }
    if (elements > echo.elements) {
      echo.elements = elements;
      echo.table = table;
    }
  }
  echo.is_whole = depth == 0;
}

void measure(const Passage& passage, Echo& echo) {
  constexpr std::string_view kBuffer = "java.nio.HeapByteBuffer[pos=0 lim=";
  const bool has_gap = passage.gap > echo.begin && passage.gap < echo.end;
  const std::string_view text =
      passage.text.substr(echo.begin, (has_gap ? passage.gap : echo.end) - echo.begin);
  if (text.starts_with(kBuffer)) echo.bytes = to_number(run_from(text, kBuffer.size(), is_digit));
  if (starts_with_any(text, {"[", "{"})) measure_lists(text, echo);
  if (has_gap) echo.is_whole = echo.has_empty_list = false;
}

// Steps back from "failed to satisfy" over ` at 'path' `, to the echo's closing quote.
std::size_t end_before_verdict(std::string_view text, std::size_t verdict) {
  const std::string_view near = before(text, verdict, 400);
  std::size_t at = near.size();
  for (int quote = 0; quote < 3 && at != kNowhere; ++quote)
    at = at == 0 ? kNowhere : near.rfind('\'', at - 1);
  return at == kNowhere ? verdict : position_of(text, near) + at;
}

// A verdict that the log cut before its bound is as good as none.
bool is_complete_verdict(std::string_view rest) {
  std::string clause(rest);
  std::erase_if(clause, is_space);
  constexpr std::string_view kBound = "equalto";
  const std::size_t bound = clause.find(kBound);
  return (bound != kNowhere && is_digit(peek(clause, bound + kBound.size()))) ||
         contains_any(clause, {"enum", "pattern", "null"});
}

}  // namespace

void find_echoes(const Passage& passage, const std::vector<Token>& tokens, std::vector<Echo>& echoes) {
  echoes.clear();
  bool open = false;
  const auto close_unfinished = [&](std::size_t limit) {
    Echo& echo = echoes.back();
    const Line* line = &passage.line_at(echo.begin);
    const bool may_go_on = !passage.is_last && limit == passage.text.size();
    echo.end = may_go_on || line == &passage.lines.back() ? limit : std::min(limit, line[1].begin - 1);
    echo.end = std::max(echo.end, echo.begin);
  };
  for (const Token& token : tokens) {
    if (token.cue == Cue::kEchoStart) {
      if (open) close_unfinished(token.begin);
      echoes.emplace_back().begin = token.end;
      open = true;
    } else if (token.cue == Cue::kVerdict && open &&
               is_complete_verdict(after(passage.text, token.end, 160))) {
      echoes.back().end = std::max(echoes.back().begin, end_before_verdict(passage.text, token.begin));
      echoes.back().has_verdict = true;
      open = false;
    }
  }
  if (open) close_unfinished(passage.text.size());
  for (Echo& echo : echoes) measure(passage, echo);
}

const Echo* echo_at(const std::vector<Echo>& echoes, std::size_t at) {
  const auto next = first_from(echoes, at + 1);
  return next != echoes.begin() && at <= (next - 1)->end + 3 ? &*(next - 1) : nullptr;
}

}  // namespace quotatail
