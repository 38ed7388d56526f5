#include <cstdint>

#include "daemon/analysis/records/envelope.h"
#include "daemon/analysis/records/line_kind.h"
#include "daemon/analysis/records/timestamp.h"
#include "patterns/text.h"
#include "tests/fuzz/require.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace quotatail;
  std::string_view line(reinterpret_cast<const char*>(data), size);
  line = line.substr(0, line.find('\n'));
  const Envelope envelope = open_envelope(line);
  require(envelope.text.empty() ||
          (envelope.text.begin() >= line.begin() && envelope.text.end() <= line.end()));
  kind_of(envelope.text, envelope.is_stamped);
  // A time is the one field that is copied from anywhere near a line's start, so it must hold no free text.
  for (const std::string& time : {leading_time(line), leading_time(envelope.time), field_time(line)}) {
    require(time.size() < 48 && std::count_if(time.begin(), time.end(), is_alpha) <= 5);
    require(time.empty() || time_of_day(time).has_value());
  }
  return 0;
}
