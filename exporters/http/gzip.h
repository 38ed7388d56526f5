#pragma once

#include <string>
#include <string_view>

namespace quotatail::http {

std::string gzip(std::string_view bytes);

}  // namespace quotatail::http
