#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "patterns/lexicon.h"

namespace quotatail {

struct RequestId {
  // Where its SDK puts the message.
  enum class Message { kJustBefore, kAfter, kNearby };

  std::size_t begin = 0;
  std::string value;
  Message message = Message::kNearby;
};

// Reads the value after a request id's label. Applications and Lambda label their own ids alike, so it must
// have one of AWS's forms and, unless only AWS uses that form, stand in an SDK's framing.
std::optional<RequestId> read_request_id(std::string_view text, const Token& label);

// The first UUID in `text` other than `except`; empty if there is none.
std::string_view first_uuid(std::string_view text, std::string_view except);

}  // namespace quotatail
