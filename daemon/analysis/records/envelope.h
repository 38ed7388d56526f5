#pragma once

#include <cstdint>
#include <string_view>

namespace quotatail {

// One line of a log, without what a container runtime, syslog or a log viewer wrapped it in.
struct Envelope {
  std::string_view text;
  std::string_view time;      // Starts with the wrapper's timestamp.
  std::uint64_t writer = 0;   // Tells apart the programs that share a stream. Zero if no prefix names one.
  std::uint64_t times = 0;    // From syslog's "message repeated N times".
  bool repeats_last = false;  // The same, without the text.
  bool is_syslog = false;
  bool is_stamped = false;  // A bare timestamp was taken off, which may be the application's own.

  enum class Container : std::uint8_t { kNone, kDocker, kCri };
  Container container = Container::kNone;
  std::string_view output;  // What the container wrote, of which `text` is the end.
  bool is_stderr = false;
  bool is_fragment = false;  // The stream's next line continues this one.
};

// The views point into `line`, which has no newline.
Envelope open_envelope(std::string_view line);

}  // namespace quotatail
