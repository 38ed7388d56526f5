#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace quotatail {

// What a phrase in a log record tells us.
enum class Cue : std::uint8_t {
  // From the catalog.
  kTemplate,
  kCode,
  kOperationName,
  // AWS's validation envelope.
  kEchoStart,
  kVerdict,
  // An SDK's framing of an error. Each of these shows that AWS is involved.
  kBotoError,
  kGoOperation,
  kGoResponse,
  kGoStatus,
  kJavaService,
  kPhpFault,
  kRubyError,
  kCppError,
  kErrorObject,
  kSdkFrame,
  kSdkPackage,
  // How an error speaks of a limit: by itself, before a number, or beside a number of bytes.
  kLimitWord,
  kBoundWord,
  kSizeWord,
  // Labels of fields.
  kException,
  kMessageLabel,
  kCodeLabel,
  kOperationLabel,
  kRequestIdLabel,
  kTableLabel,
  kQueueLabel,
  kStreamLabel,
  kBucketLabel,
  kTimeLabel,
  // Who wrote the record, and why.
  kSdkLogger,
  kUncaught,
  kRecap,
  kCommand,
};

constexpr bool shows_aws(Cue cue) {
  return cue >= Cue::kBotoError && cue <= Cue::kSdkPackage;
}

constexpr bool hints_at_limit(Cue cue) {
  return cue >= Cue::kLimitWord && cue <= Cue::kSizeWord;
}

struct Phrase {
  Cue cue;
  std::string_view text;
  bool any_case = false;
};

// The phrases that do not come from the catalog.
std::span<const Phrase> framing_phrases();

}  // namespace quotatail
