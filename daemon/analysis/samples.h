#pragma once

#include <string>
#include <vector>

#include "daemon/analysis/engine.h"

namespace quotatail {

// Logs each sample as boto3 and the Java SDK would, and returns "file:line: what is wrong" for each that gets
// the wrong verdict.
std::vector<std::string> check_samples(const Engine& engine, const std::vector<Sample>& samples);

}  // namespace quotatail
