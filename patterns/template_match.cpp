#include "patterns/template.h"
#include "patterns/text.h"

namespace quotatail {

// Matches the pieces on one side of a template's key, moving away from it.
class Template::Walk {
 public:
  Walk(const Template& pattern, std::string_view text, bool forward, Match& match)
      : pattern_(pattern), text_(text), forward_(forward), match_(match) {}

  // Matches the piece at `index` and all beyond it, from the position `at`.
  bool from(std::size_t index, std::size_t at) {
    if (index >= pattern_.pieces_.size()) {
      (forward_ ? match_.end : match_.begin) = at;
      return true;
    }
    const Piece& piece = pattern_.pieces_[index];
    switch (piece.kind) {
      case Kind::kFixed:
        return fixed(piece, index, at);
      case Kind::kNumber:
      case Kind::kObserved:
        return number(piece.kind, index, past_spaces(at));
      default:
        return variable(piece.kind, index, past_spaces(at));
    }
  }

 private:
  static constexpr std::size_t kMaxVariableSize = 300;
  static constexpr std::size_t kMaxListSize = 3000;

  // Going backward, the index wraps past zero, which also ends the walk.
  std::size_t step(std::size_t at, std::size_t distance = 1) const {
    return forward_ ? at + distance : at - distance;
  }
  char next(std::size_t at) const { return peek(text_, forward_ ? at : at - 1); }
  bool is_last(std::size_t index) const { return step(index) >= pattern_.pieces_.size(); }

  template <class Predicate>
  std::string_view run(std::size_t at, Predicate fits, std::size_t limit = kMaxVariableSize) const {
    return forward_ ? run_from(text_, at, fits, limit) : run_until(text_, at, fits, limit);
  }

  std::size_t past_spaces(std::size_t at) const { return step(at, run(at, is_space).size()); }

  // Returns where the piece ends, or kNowhere.
  std::size_t pass_fixed(const Piece& piece, std::size_t at) const {
    std::string_view written = piece.written;
    written.remove_prefix(skip_spaces(written, 0));
    written.remove_suffix(run_until(written, written.size(), is_space).size());
    if (forward_ && after(text_, at).starts_with(written)) return at + written.size();
    const std::string& wanted = piece.text;
    for (std::size_t i = 0; i < wanted.size(); ++i, at = step(at)) {
      const char want = wanted[forward_ ? i : wanted.size() - 1 - i];
      if (is_space(next(at))) at = past_spaces(at);
      const char have = next(at);
      if (have != want && !(pattern_.follows_echo_ && to_lower(have) == to_lower(want))) return kNowhere;
    }
    return at;
  }

  bool fixed(const Piece& piece, std::size_t index, std::size_t at) {
    if (piece.text.empty()) return from(step(index), at);
    const std::size_t end = pass_fixed(piece, past_spaces(at));
    if (end == kNowhere) return false;
    const bool splits_number =
        is_digit(forward_ ? piece.text.back() : piece.text.front()) && is_digit(next(end));
    return !(is_last(index) && splits_number) && from(step(index), end);
  }

  bool number(Kind kind, std::size_t index, std::size_t at) {
    const bool may_wrap = forward_ || !is_last(index);
    const std::string_view digits = run(at, [&](char c) { return is_digit(c) || (may_wrap && c == '\n'); });
    if (digits.empty() || !from(step(index), step(at, digits.size()))) return false;
    if (kind == Kind::kObserved) match_.observed = to_number(unwrapped(digits));
    return true;
  }

  std::string_view longest(Kind kind, std::size_t at, bool may_wrap) const {
    switch (kind) {
      case Kind::kOperation:
        return run(at, is_alnum);
      case Kind::kResource:
        return run(at, [&](char c) { return is_name(c) || (may_wrap && c == '\n'); });
      case Kind::kList:
        return run(
            at, [](char c) { return is_alnum(c) || is_space(c) || c == ','; }, kMaxListSize);
      case Kind::kWord:
        return run(at, [](char c) { return c == '\n' || (!is_space(c) && !is_quote(c)); });
      default:
        return run(at, [](char) { return true; });
    }
  }

  bool variable(Kind kind, std::size_t index, std::size_t at) {
    std::string_view most = longest(kind, at, !is_last(index));
    const bool captures = kind == Kind::kResource || kind == Kind::kOperation;
    std::size_t size = captures ? 1 : 0;
    if (captures && is_last(index)) {
      while (forward_ && most.ends_with('.')) most.remove_suffix(1);
      size = std::max(size, most.size());
    }
    for (; size <= most.size() && tries_left_ > 0; ++size) {
      --tries_left_;
      if (!from(step(index), step(at, size))) continue;
      const std::string_view taken = forward_ ? most.substr(0, size) : most.substr(most.size() - size);
      if (captures) (kind == Kind::kResource ? match_.resource : match_.operation) = taken;
      return true;
    }
    return false;
  }

  const Template& pattern_;
  std::string_view text_;
  bool forward_;
  Match& match_;
  // Several {text} in a row could otherwise cost the product of their lengths.
  int tries_left_ = 4000;
};

std::optional<Template::Match> Template::match(std::string_view text, std::size_t key_begin) const {
  Match found;
  if (key_piece_ == 0 && is_digit(key().front()) && is_digit(peek(text, key_begin - 1))) return std::nullopt;
  if (!Walk(*this, text, false, found).from(key_piece_ - 1, key_begin)) return std::nullopt;
  if (!Walk(*this, text, true, found).from(key_piece_, key_begin)) return std::nullopt;
  return found;
}

}  // namespace quotatail
