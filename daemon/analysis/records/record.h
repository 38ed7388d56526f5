#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "daemon/analysis/engine.h"
#include "daemon/analysis/ignore_list.h"
#include "daemon/analysis/mentions/passage.h"
#include "daemon/analysis/records/envelope.h"
#include "daemon/analysis/records/outline.h"
#include "daemon/analysis/request.h"

namespace quotatail {

// The lines of one log record, normalised. A huge one is read a stretch at a time, so that only its
// mentions and its latest text are kept.
class Record {
 public:
  Record(const Engine& engine, const IgnoreList& ignore) : engine_(&engine), ignore_(&ignore) {}

  // Empties it, for a record whose first line is `line`.
  void start(const Envelope& envelope, std::string_view line, LineKind kind, std::uint64_t offset);

  // Adds a line, unless it starts another record.
  bool extend(const Envelope& envelope, std::string_view line, LineKind kind, std::uint64_t offset);

  // Adds normalised text to the last line.
  void append(std::string_view text);

  // Replaces `requests` with what the record shows so far, or only in its lines before the last.
  void read(std::vector<Request>& requests, bool without_last_line = false) const;

  // The mentions kept from earlier stretches have piled up: count them, then forget them.
  bool is_crowded() const;
  void forget_earlier_mentions();

  // The line at `offset` holds an anchor, or is in pieces that may have cut one.
  void suspect(std::uint64_t offset) { suspect_since_ = std::min(suspect_since_, offset); }
  bool is_suspect() const { return suspect_since_ != kNever; }
  // No request of the record has an earlier mark.
  std::uint64_t suspect_since() const { return suspect_since_; }

  std::uint64_t begin() const { return begin_; }
  std::string_view last_line() const { return std::string_view(text_).substr(lines_.back().begin); }
  bool is_whole_json() const {
    return outline_.first() == LineKind::kJson && !is_syslog_ && text_.ends_with('}');
  }
  std::size_t memory() const;

  std::uint64_t writer = 0;
  bool is_stderr = false;

  std::uint64_t end = 0;  // In the log.

 private:
  static constexpr std::uint64_t kNever = UINT64_MAX;

  void read_stretch();
  void read_passage(const Passage& passage, std::size_t wanted_end, std::vector<Request>& requests,
                    std::size_t* open_echo) const;
  void describe(Request& request) const;

  const Engine* engine_;
  const IgnoreList* ignore_;
  Outline outline_;
  std::string text_;
  std::vector<Line> lines_;
  std::vector<std::string> part_times_;  // From the envelopes, for the parts that `lines_` has.
  std::uint64_t begin_ = 0;
  std::uint64_t suspect_since_ = kNever;
  std::uint64_t times_ = 1;
  bool is_syslog_ = false;

  // Only for a record that outgrew one stretch.
  std::string head_;
  std::vector<Request> earlier_;
  std::size_t unread_ = 0;
  std::size_t gap_ = kNowhere;
  bool ignored_ = false;
};

}  // namespace quotatail
