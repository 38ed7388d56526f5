#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace quotatail {

// A sentence with placeholders, as docs/patterns.md describes. It matches whatever the white space, which
// is what lets wrapped text count.
class Template {
 public:
  // The views point into the matched text, and hold the newline of any wrap.
  struct Match {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string_view resource;
    std::string_view operation;
    std::optional<std::uint64_t> observed;
  };

  // Returns one template for each choice of alternatives. Throws Error for a malformed text.
  static std::vector<Template> compile(std::string_view text);

  // The longest run of fixed text, without white space. Every match contains it.
  const std::string& key() const { return pieces_[key_piece_].text; }

  // The runs of fixed text, as written.
  std::vector<std::string_view> phrases() const;

  std::size_t fixed_size() const { return fixed_size_; }
  bool follows_echo() const { return follows_echo_; }

  // Tries to match around a copy of key(), in any letter case, that starts at `key_begin`.
  std::optional<Match> match(std::string_view text, std::size_t key_begin) const;

 private:
  enum class Kind { kFixed, kNumber, kObserved, kResource, kOperation, kWord, kText, kList };
  struct Piece {
    Kind kind;
    std::string text;  // Without white space.
    std::string written;
  };
  class Walk;

  void add_fixed(std::string_view text);
  void add_placeholder(std::string_view name);
  void seal();

  std::vector<Piece> pieces_;

  std::size_t key_piece_ = 0;
  std::size_t fixed_size_ = 0;
  bool follows_echo_ = false;
};

}  // namespace quotatail
