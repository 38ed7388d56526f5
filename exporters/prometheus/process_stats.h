#pragma once

namespace quotatail {

struct ProcessStats {
  double cpu_seconds = 0;
  double resident_bytes = 0;
  double virtual_bytes = 0;
  double open_fds = 0;
  double max_fds = 0;
};

// This process's. A figure that cannot be read, say for want of a free descriptor, is 0.
ProcessStats read_process_stats();

}  // namespace quotatail
