#pragma once

#include <fmt/core.h>

#include <string_view>

// The daemon's own log: one line a message on standard error, from any thread. Messages are made
// printable here, so paths may be passed raw. Never pass text from a followed log.
namespace quotatail::log {

enum class Level { kInfo, kWarning, kError };

void write(Level level, std::string_view message);

template <typename... Args>
void info(fmt::format_string<Args...> format, Args&&... args) {
  write(Level::kInfo, fmt::format(format, std::forward<Args>(args)...));
}

template <typename... Args>
void warn(fmt::format_string<Args...> format, Args&&... args) {
  write(Level::kWarning, fmt::format(format, std::forward<Args>(args)...));
}

template <typename... Args>
void error(fmt::format_string<Args...> format, Args&&... args) {
  write(Level::kError, fmt::format(format, std::forward<Args>(args)...));
}

}  // namespace quotatail::log
