#include "exporters/prometheus/process_stats.h"

#include <dirent.h>
#include <sys/resource.h>
#include <unistd.h>

#include <ctime>
#include <fstream>

namespace quotatail {
namespace {

double count_open_fds() {
  DIR* folder = opendir("/proc/self/fd");
  if (folder == nullptr) return 0;
  double entries = 0;
  while (readdir(folder) != nullptr) ++entries;
  closedir(folder);
  return entries - 3;  // ".", ".." and the listing's own descriptor.
}

}  // namespace

ProcessStats read_process_stats() {
  ProcessStats stats;
  stats.cpu_seconds = static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
  std::ifstream("/proc/self/statm") >> stats.virtual_bytes >> stats.resident_bytes;
  const auto page_bytes = static_cast<double>(sysconf(_SC_PAGESIZE));
  stats.virtual_bytes *= page_bytes;
  stats.resident_bytes *= page_bytes;
  stats.open_fds = count_open_fds();
  if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0)
    stats.max_fds = static_cast<double>(limit.rlim_cur);
  return stats;
}

}  // namespace quotatail
