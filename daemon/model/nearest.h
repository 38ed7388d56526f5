#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace quotatail {

// The names that `typo` could have meant, best first. Empty if none is close.
std::vector<std::string> nearest(std::string_view typo, const std::vector<std::string>& names);

// "; did you mean 'NAME'?" if a name is close, else "; use one of: ..." with all of them.
std::string suggestion(std::string_view typo, const std::vector<std::string>& names);

}  // namespace quotatail
