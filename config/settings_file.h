#pragma once

#include <cstddef>
#include <string>

#include "config/settings.h"

namespace quotatail {

// Each source adds a series for every limit.
inline constexpr std::size_t kMaxSources = 100;

// What one config file says. Relative paths in it start from its folder. Throws Error with the line.
Settings read_settings_file(const std::string& path);

// What is wrong with a listening address, or nothing.
std::string listen_problem(const std::string& address);

}  // namespace quotatail
