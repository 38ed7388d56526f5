#include "daemon/logging/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

#include "daemon/model/printable.h"

namespace quotatail::log {
namespace {

// Children inherit the variable, so systemd.exec(5) says to compare it with the stream itself.
bool writes_to_journal() {
  const char* stream = std::getenv("JOURNAL_STREAM");
  struct stat status {};
  return stream != nullptr && fstat(STDERR_FILENO, &status) == 0 &&
         fmt::format("{}:{}", status.st_dev, status.st_ino) == stream;
}

struct Output {
  Output() {
    logger.set_pattern(journal ? "%v" : "%Y-%m-%dT%H:%M:%S.%eZ %l: %v", spdlog::pattern_time_type::utc);
  }

  bool journal = writes_to_journal();
  spdlog::logger logger{"quotatail", std::make_shared<spdlog::sinks::stderr_sink_mt>()};
};

}  // namespace

void write(Level level, std::string_view message) {
  static Output output;
  constexpr spdlog::level::level_enum kLevels[] = {spdlog::level::info, spdlog::level::warn,
                                                   spdlog::level::err};
  // The journal keeps the time itself, and takes the priority from this prefix.
  constexpr const char* kPriorities[] = {"<6>", "<4>", "<3>"};
  const auto index = static_cast<std::size_t>(level);
  const std::string line = (output.journal ? kPriorities[index] : "") + printable(message);
  output.logger.log(kLevels[index], spdlog::string_view_t(line));
}

}  // namespace quotatail::log
