#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "daemon/analysis/records/line_kind.h"

namespace quotatail {

// The shape of a record so far, which decides whether the next line belongs to it.
class Outline {
 public:
  enum class Fit { kNewRecord, kNextLine, kNewPart, kRestOfLine };

  // Starts over with a record's first line.
  void start(std::string_view line, LineKind kind);

  // Says how a line goes on, and takes it in unless it starts a new record. `line` loses any prefix that
  // only repeats on each line of a trace. `previous` is the record's last line, and `suspect` says that
  // the record may hold a rejection.
  Fit extend(std::string_view& line, LineKind kind, std::string_view previous, bool suspect);

  LineKind first() const { return first_; }
  std::uint32_t frames() const { return frames_; }

 private:
  LineKind strip_prefix(std::string_view& line, std::string_view previous);
  bool is_hard_wrap(std::string_view line, std::string_view previous) const;
  bool is_everyday(std::string_view previous, bool suspect) const;
  Fit fit_of_prose(std::string_view line, std::string_view previous, bool suspect) const;
  Fit fit_of(std::string_view line, LineKind kind, std::string_view previous, bool suspect) const;
  void note(std::string_view line, LineKind kind);

  LineKind first_ = LineKind::kPlain;
  LineKind last_ = LineKind::kPlain;  // Blank lines aside.
  std::uint32_t frames_ = 0;
  std::uint32_t lines_ = 0;
  bool has_error_header_ = false;
  bool in_traceback_ = false;
  bool cause_follows_ = false;
  std::size_t width_ = 0;
  std::size_t width_before_ = 0;
  std::string prefix_;
};

}  // namespace quotatail
