#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "daemon/analysis/checkpoint.h"
#include "daemon/analysis/engine.h"
#include "daemon/analysis/request.h"
#include "daemon/analysis/seen_requests.h"

namespace quotatail {

class Sink;

// Folds the requests of successive records into one count each, and tells the sink in the order of the log.
// A request may be added again, when its record has grown or is replayed: it counts once.
class Folder {
 public:
  Folder(const Engine& engine, SeenRequests& seen, Sink& sink, const std::array<Mark, 2>& counted)
      : engine_(engine), seen_(seen), sink_(sink), counted_(counted) {}

  // `line` numbers the latest line.
  void add(Request request, std::uint64_t line);

  // Counts the requests that come before these offsets, unless the next few lines may
  // still tell more of them.
  void release(std::uint64_t stdout_until, std::uint64_t stderr_until, std::uint64_t line);
  void release_all();

  bool is_holding() const { return !held_.empty(); }

  // Where the record of a stream's first held request starts; `otherwise` if there is none.
  std::uint64_t held_since(bool is_stderr, std::uint64_t otherwise) const;

  const std::array<Mark, 2>& counted() const { return counted_; }
  std::size_t memory() const { return held_.capacity() * sizeof(Held) + recent_.capacity() * sizeof(Recent); }

 private:
  struct Held {
    Request request;
    std::uint64_t until_line;
    bool is_repeat;
  };
  // What is remembered of a request, to tell whether a later record is the same failure.
  struct Recent {
    const Limit* limit;
    Mark mark;
    Voice voice;
    std::uint64_t id;  // Hashes, and zero for a field that is not shown.
    std::uint64_t operation;
    std::uint64_t resource;
    std::int64_t time_of_day;
    bool heard_from_app;
    bool rethrown = false;
  };

  static Recent summary_of(const Request& request);
  static bool is_logged_again(const Recent& earlier, const Recent& later);
  Recent* find_earlier(const Request& request, const Recent& summary, bool is_counted);
  void count(Held& held);

  const Engine& engine_;
  SeenRequests& seen_;
  Sink& sink_;
  std::array<Mark, 2> counted_;
  std::vector<Held> held_;  // By mark.
  std::vector<Recent> recent_;
  std::size_t oldest_ = 0;
};

}  // namespace quotatail
