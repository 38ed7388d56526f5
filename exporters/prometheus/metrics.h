#pragma once

#include <string>

#include "daemon/model/snapshot.h"
#include "exporters/prometheus/process_stats.h"

namespace quotatail {

// The body of /metrics, in Prometheus's text format. docs/monitoring.md describes each metric.
std::string render_metrics(const Snapshot& snapshot, const ProcessStats& process);

}  // namespace quotatail
