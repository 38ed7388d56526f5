#pragma once

#include <string_view>
#include <vector>

#include "daemon/analysis/mentions/mention.h"

namespace quotatail {

// The message of any AWS error, as an SDK frames it. The span may be empty if only the code was logged.
struct AwsError : Span {
  std::string_view code;
};

// Replaces `errors`. One message may be found several times, by different parts of its framing.
void find_aws_errors(const Reading& reading, std::vector<AwsError>& errors);

}  // namespace quotatail
