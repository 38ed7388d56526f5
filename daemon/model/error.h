#pragma once

#include <stdexcept>

namespace quotatail {

// A fault that the user can mend. The message is one line that names the cause and the fix.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace quotatail
