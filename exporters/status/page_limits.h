#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "daemon/model/snapshot.h"

namespace quotatail {

inline constexpr std::int64_t kChartMinutes = 60;

// The page's grouping of limits, most urgent first.
enum class Group { kHard, kQuota, kThrottle };

// One limit's rejections, over all sources. It points into a snapshot.
struct Breach {
  const Limit* limit = nullptr;
  Group group = Group::kHard;
  std::uint64_t total = 0;
  std::uint64_t last_hour = 0;
  std::int64_t last_at_ms = 0;
  std::array<std::uint64_t, kChartMinutes> by_minute{};  // Ends with the current one.
  std::vector<const Event*> events;                      // Newest first.
};

// Those of the last hour come first, by group and then the latest first.
std::vector<Breach> find_breaches(const Snapshot& snapshot);

std::string chart_html(const std::vector<Breach>& breaches, std::int64_t now_ms);
std::string breach_html(const Breach& breach, std::int64_t now_ms);

}  // namespace quotatail
