#pragma once

#include <cstdint>
#include <string_view>

namespace quotatail {

// One line of a log, without what a container runtime, syslog or a log viewer wrapped it in.
struct Envelope {
  std::string_view text;
  std::string_view time;     // Starts with the wrapper's timestamp.
  std::uint64_t writer = 0;  // Tells apart the streams that share a file. Zero if no wrapper names one.
  bool is_stderr = false;
  bool is_fragment = false;  // The writer's next line continues this one.
  bool is_docker = false;
  bool is_syslog = false;
  bool is_stamped = false;    // A bare timestamp was taken off, which may be the application's own.
  std::uint64_t times = 0;    // From syslog's "message repeated N times".
  bool repeats_last = false;  // The same, without the text.
};

// The views point into `line`, which has no newline.
Envelope open_envelope(std::string_view line);

}  // namespace quotatail
