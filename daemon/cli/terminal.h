#pragma once

#include "exporters/report/style.h"

namespace quotatail {

// Colour and width for what is written to `fd`. Only a terminal gets colour, and NO_COLOR turns it off.
Style style_for(int fd);

}  // namespace quotatail
