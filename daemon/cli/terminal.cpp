#include "daemon/cli/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

namespace quotatail {

Style style_for(int fd) {
  Style style;
  if (isatty(fd) == 0) return style;
  const char* no_colour = std::getenv("NO_COLOR");
  style.colour = no_colour == nullptr || *no_colour == '\0';
  winsize window{};
  if (ioctl(fd, TIOCGWINSZ, &window) == 0 && window.ws_col > 0)
    style.width = std::min<std::size_t>(window.ws_col, 120);
  return style;
}

}  // namespace quotatail
