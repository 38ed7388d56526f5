#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "daemon/analysis/folder.h"
#include "daemon/analysis/records/record.h"

namespace quotatail {

// Builds records from lines, one at a time for each writer that shares the log, and hands the requests in
// each to a folder. A copy goes on independently, with the same folder.
class Assembler {
 public:
  Assembler(const Engine& engine, const IgnoreList& ignore, Folder& folder)
      : engine_(&engine), ignore_(&ignore), folder_(&folder) {}

  // Takes a line without its newline or, if `ends_line` is false, the next piece of a huge one. `suspect`
  // says that it holds an anchor.
  void add(std::string_view bytes, std::uint64_t offset, bool suspect, bool ends_line);

  // Whether the next line matters even if it has no anchor.
  bool is_busy() const;

  // Forgets the open records. Call only when it is not busy.
  void rest() {
    open_ = 0;
    last_writers_ = {};
  }

  // Counts what the open records show, and leaves them open. Lines that are still in fragments are left out
  // or, if `with_fragments`, count only as known limits.
  void flush(bool with_fragments);

  // Closes every record.
  void finish();

  // Where the first open record starts, and where a stream's first became suspect; else `otherwise`.
  std::uint64_t open_since(std::uint64_t otherwise) const;
  std::uint64_t suspect_since(bool is_stderr, std::uint64_t otherwise) const;

  // The end of the last suspect record. No line before it may be added again.
  std::uint64_t floor() const { return floor_; }

  bool has_fragment() const;
  std::size_t memory() const;

 private:
  struct Slot {
    Record record;
    std::uint64_t last_line = 0;  // The numbers of its latest line, and of its latest telling one.
    std::uint64_t last_telling = 0;
    bool unfinished = false;  // Its last line goes on in the next fragment or piece.
    bool short_fragment = false;
    std::string held;  // The raw end of that line, which may be part of an escape.
  };

  Slot* slot_of(bool is_stderr, std::uint64_t writer);
  Slot* continue_fragment(const Envelope& envelope);
  Slot& place(Envelope& envelope, std::uint64_t offset);
  Slot& open(const Envelope& envelope, std::string_view line, LineKind kind, std::uint64_t offset);
  void continue_line(Slot& slot, std::string_view bytes, bool unfinished);
  void close(Slot& slot);
  void close_stale(std::uint64_t offset);
  void count(const Record& record, bool without_last_line, bool known_only);

  const Engine* engine_;
  const IgnoreList* ignore_;
  Folder* folder_;
  std::vector<Slot> slots_;  // The first `open_` are in use; the rest keep their buffers.
  std::size_t open_ = 0;
  std::uint64_t lines_ = 0;
  std::uint64_t floor_ = 0;
  std::array<std::uint64_t, 2> last_writers_{};  // On stdout and on stderr.
  bool last_was_stderr_ = false;
  bool in_huge_line_ = false;
};

}  // namespace quotatail
