#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace quotatail {

// How text for people is shown. The default suits a pipe.
struct Style {
  bool colour = false;
  std::size_t width = 100;

  std::string bold(std::string_view text) const { return painted("1", text); }
  std::string dim(std::string_view text) const { return painted("2", text); }
  std::string red(std::string_view text) const { return painted("31", text); }
  std::string green(std::string_view text) const { return painted("32", text); }

  std::string painted(const std::string& code, std::string_view text) const {
    return colour ? "\x1b[" + code + "m" + std::string(text) + "\x1b[0m" : std::string(text);
  }
};

}  // namespace quotatail
