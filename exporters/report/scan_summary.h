#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "daemon/model/limit.h"
#include "daemon/model/rejection.h"
#include "exporters/report/style.h"

namespace quotatail {

// What a scan found, by limit, resource and operation.
class ScanSummary {
 public:
  // Further pairs of resource and operation are summed as "other".
  static constexpr std::size_t kMostDetails = 2000;

  // `limits` describes the ids that rejections may have.
  explicit ScanSummary(const std::vector<const Limit*>& limits) : limits_(limits) {}

  void add(const Rejection& rejection);

  // Whether a limit of this kind or id, or "unclassified", was found.
  bool found(std::string_view kind_or_id) const;

  std::string json() const;
  std::string table(const Style& style) const;

  std::uint64_t files = 0;
  std::uint64_t bytes = 0;
  std::uint64_t repeats = 0;

 private:
  using Detail = std::pair<std::string, std::string>;  // Resource and operation.
  struct Row {
    const Limit* limit = nullptr;  // Null for unclassified.
    std::uint64_t count = 0;
    std::string first_seen;
    std::string last_seen;
    std::map<Detail, std::uint64_t> details;
  };

  // The most frequent first, and unclassified last.
  std::vector<const Row*> sorted_rows() const;
  std::uint64_t total() const;
  std::uint64_t unclassified() const;
  std::string breakdown(const Style& style) const;

  const std::vector<const Limit*>& limits_;
  std::map<std::string, Row, std::less<>> rows_;
  std::size_t details_ = 0;
};

}  // namespace quotatail
