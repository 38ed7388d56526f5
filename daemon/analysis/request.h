#pragma once

#include <cstdint>

#include "daemon/analysis/checkpoint.h"
#include "daemon/model/limit.h"
#include "daemon/model/rejection.h"

namespace quotatail {

// How a record came to be written, which is the evidence that two records tell of one failure.
struct Voice {
  std::uint64_t sdk_loggers = 0;  // A bit for each SDK logger that wrote it.
  std::uint64_t invocation = 0;   // A hash of the Lambda invocation or trace id; zero if there is none.
  std::uint64_t begin = 0;        // The record's bytes in the log.
  std::uint64_t end = 0;
  std::uint32_t frames = 0;
  bool has_header = false;
  bool bare_traceback = false;
  bool uncaught = false;  // A runtime's report of an exception that nobody handled.
  bool recap = false;     // A tool's closing summary of earlier failures.
};

// One mention of a rejected request or, once they are merged, all of a record's.
struct Request {
  Rejection fields;              // Without the limit's id.
  const Limit* limit = nullptr;  // Null if it is unclassified.
  int precision = 0;             // Among one service's throttles, the most precise stands.
  std::uint32_t part = 0;        // See Line::part.
  std::uint64_t mentions = 1;
  Mark mark;
  bool is_stderr = false;
  Voice voice;
};

// Whether two limits can be one rejection: a throttle and the reason that refines it are.
inline bool same_family(const Limit* left, const Limit* right) {
  if (left == right) return true;
  return left != nullptr && right != nullptr && left->kind == "throughput" && right->kind == "throughput" &&
         left->service() == right->service();
}

// Adds what `other` shows of the same request.
void absorb(Request& request, const Request& other);

}  // namespace quotatail
