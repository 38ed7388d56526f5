#pragma once

#include <cstdlib>

// A fuzzer reports a broken promise by crashing.
inline void require(bool promise) {
  if (!promise) std::abort();
}
