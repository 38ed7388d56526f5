#include "patterns/cue.h"

#include <array>

namespace quotatail {
namespace {

using enum Cue;

constexpr bool kAnyCase = true;

constexpr auto kPhrases = std::to_array<Phrase>({
    {kEchoStart, "detected: Value '"},
    {kEchoStart, "; Value '"},
    {kVerdict, "failed to satisfy constraint:"},

    {kBotoError, "An error occurred ("},
    {kGoOperation, "operation error"},
    {kGoResponse, "response error StatusCode:"},
    {kGoStatus, ", request id:"},
    {kJavaService, "(Service:"},
    {kJavaService, "AWS Service:"},
    {kPhpFault, "(client):"},
    {kPhpFault, "(server):"},
    {kRubyError, "::Errors::"},
    {kCppError, "AWSError '"},
    {kErrorObject, "$fault"},
    {kErrorObject, "$metadata"},
    {kErrorObject, "__type"},
    {kErrorObject, "ResponseMetadata"},
    {kErrorObject, "retryDelay"},
    {kErrorObject, "aws_request_id: \""},
    {kErrorObject, "ErrorMetadata {"},
    {kErrorObject, "</Code><Message>"},
    {kErrorObject, "Exception name:"},
    {kSdkFrame, "aws-sdk/"},
    {kSdkFrame, "@smithy/"},
    // The service's name follows each of these.
    {kSdkPackage, "amazonaws.services."},
    {kSdkPackage, "awssdk.services."},
    {kSdkPackage, "aws-sdk/client-"},
    {kSdkPackage, "aws_sdk_"},
    {kSdkPackage, "Amazon."},
    {kSdkPackage, "Aws::"},
    {kSdkPackage, "Aws\\"},

    {kLimitWord, "exceed", kAnyCase},
    {kLimitWord, "limit", kAnyCase},
    {kLimitWord, "quota", kAnyCase},
    {kLimitWord, "throttl", kAnyCase},
    {kLimitWord, "maximum", kAnyCase},
    {kLimitWord, "max size", kAnyCase},
    {kLimitWord, "oversize", kAnyCase},
    {kLimitWord, "too many", kAnyCase},
    {kLimitWord, "too much", kAnyCase},
    {kLimitWord, "too large", kAnyCase},
    {kLimitWord, "too long", kAnyCase},
    {kLimitWord, "too big", kAnyCase},
    {kLimitWord, "too high", kAnyCase},
    {kLimitWord, "too deep", kAnyCase},
    {kLimitWord, "too fast", kAnyCase},
    {kLimitWord, "too frequent", kAnyCase},
    {kLimitWord, "larger than", kAnyCase},
    {kLimitWord, "bigger than", kAnyCase},
    {kLimitWord, "longer than", kAnyCase},
    {kLimitWord, "slow down", kAnyCase},
    {kLimitWord, "request rate", kAnyCase},
    {kBoundWord, "at most", kAnyCase},
    {kBoundWord, "more than", kAnyCase},
    {kBoundWord, "smaller than", kAnyCase},
    {kBoundWord, "shorter than", kAnyCase},
    {kSizeWord, "size", kAnyCase},
    {kSizeWord, "over the", kAnyCase},
    {kSizeWord, "above", kAnyCase},
    {kSizeWord, "beyond", kAnyCase},
    {kSizeWord, "be under", kAnyCase},
    {kSizeWord, "less than", kAnyCase},
    {kSizeWord, "greater than", kAnyCase},

    {kException, "Exception"},
    {kMessageLabel, "message", kAnyCase},
    {kCodeLabel, "Error Code:"},
    {kOperationLabel, "when calling the"},
    {kOperationLabel, "Error executing \""},
    {kRequestIdLabel, "request id", kAnyCase},
    {kRequestIdLabel, "request-id", kAnyCase},
    {kRequestIdLabel, "request_id", kAnyCase},
    {kRequestIdLabel, "on request ("},
    {kTableLabel, "table", kAnyCase},
    {kQueueLabel, "queue", kAnyCase},
    {kStreamLabel, "stream", kAnyCase},
    {kBucketLabel, "bucket", kAnyCase},
    {kTimeLabel, "time\":"},
    {kTimeLabel, "timestamp\":", kAnyCase},
    {kTimeLabel, "\"ts\":"},
    {kTimeLabel, "\"@t\":"},
    {kTimeLabel, "<date>"},

    // Each of these loggers writes a response once, so two of their records may be one request.
    {kSdkLogger, "botocore.parsers"},
    {kSdkLogger, "com.amazonaws.request"},
    {kSdkLogger, "awssdk.request"},
    {kSdkLogger, "http.wire"},
    {kSdkLogger, "AWSErrorMarshaller"},
    {kSdkLogger, "AWSJsonClient"},
    {kSdkLogger, "AWSXmlClient"},
    {kSdkLogger, "retries]"},
    {kSdkLogger, "commandName"},
    {kSdkLogger, "DEBUG Response"},
    {kSdkLogger, "DEBUG: Response"},
    {kSdkLogger, "DEBUG: Validate Response"},
    {kSdkLogger, "aws_smithy_runtime::"},
    {kSdkLogger, "was handled in ErrorHandler"},
    {kUncaught, "Invoke Error"},
    {kUncaught, "Unhandled"},
    {kUncaught, "Uncaught"},
    {kUncaught, "Exception in thread"},
    {kUncaught, "\"stackTrace\":"},
    {kUncaught, "{\"errorMessage\":"},
    {kUncaught, "panic:"},
    {kRecap, "Failed resources:"},
    {kRecap, "The stack named"},
    {kRecap, "Deployment failed"},
    {kRecap, "Serverless Error"},
    {kRecap, "most recent failure:"},
    // An engineer's search, as sudo, auditd, cron or a shell's trace record it.
    {kCommand, "COMMAND=/"},
    {kCommand, "(command continued)"},
    {kCommand, "argc="},
    {kCommand, "proctitle="},
    {kCommand, "type=USER_CMD"},
    {kCommand, "grep"},
    {kCommand, "--filter-pattern"},
    {kCommand, "quotatail explain"},
});

}  // namespace

std::span<const Phrase> framing_phrases() {
  return kPhrases;
}

}  // namespace quotatail
