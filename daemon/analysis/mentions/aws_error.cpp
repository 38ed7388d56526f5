#include "daemon/analysis/mentions/aws_error.h"

#include "daemon/analysis/records/normalise.h"

namespace quotatail {
namespace {

constexpr std::size_t kLongestMessage = 600;

bool is_humped(std::string_view name) {
  return is_upper(peek(name, 0)) && std::count_if(name.begin(), name.end(), is_upper) > 1 &&
         std::any_of(name.begin(), name.end(), is_lower);
}

// Codes that say AWS even with no framing around them, as `${error.name}: ${error.message}` leaves them.
bool is_distinctive(std::string_view code) {
  return is_one_of(code,
                   {"ValidationException", "LimitExceededException", "ProvisionedThroughputExceededException",
                    "ThrottlingException", "ServiceQuotaExceededException", "InvalidParameterValueException",
                    "RequestEntityTooLargeException", "ItemCollectionSizeLimitExceededException"});
}

class Finder {
 public:
  Finder(std::string_view text, std::vector<AwsError>& errors) : text_(text), errors_(errors) {}

  void take(const Token& token) {
    switch (token.cue) {
      case Cue::kBotoError:
        return boto(token);
      case Cue::kGoResponse:
        return go_response(token);
      case Cue::kGoStatus:
        return go_status(token);
      case Cue::kJavaService:
        return ends_at(token.begin);
      case Cue::kPhpFault:
        return add(run_until(text_, token.begin - std::min(token.begin, 1U), is_alnum), token.end);
      case Cue::kRubyError:
      case Cue::kCppError:
        return after_code(run_from(text_, token.end, is_alnum));
      case Cue::kException:
        return exception(token);
      case Cue::kErrorObject:
      case Cue::kSdkFrame:
        return head_of_stack(token);
      default:
        return;
    }
  }

  // An object that was dumped without a stack has its message in a field: the one closest to `anchor`.
  void message_field(const std::vector<Token>& tokens, const Token& anchor, std::string_view code) {
    constexpr std::size_t kReach = 400;
    std::size_t best = kNowhere;
    const auto distance = [&](std::size_t at) {
      return at > anchor.begin ? at - anchor.begin : anchor.begin - at;
    };
    auto token = first_from(tokens, anchor.begin - std::min<std::size_t>(anchor.begin, kReach));
    for (; token != tokens.end() && token->begin < anchor.end + kReach; ++token) {
      if (token->cue != Cue::kMessageLabel || peek(text_, token->begin - 1) == '/') continue;
      const std::string_view separator = run_from(
          text_, token->end,
          [](char c) {
            return is_quote(c) || contains(" :=>", {&c, 1});
          },
          8);
      std::size_t at = token->end + separator.size();
      if (after(text_, at).starts_with("Some(\"")) at += 6;
      if (separator.find_first_of(":=>") != kNowhere && (best == kNowhere || distance(at) < distance(best)))
        best = at;
    }
    if (best != kNowhere) add(code, best);
    if (best == kNowhere && !code.empty()) errors_.push_back({{anchor.begin, anchor.begin}, code});
  }

 private:
  void add(std::string_view code, std::size_t begin) {
    begin += run_from(text_, begin, [](char c) { return c == ' '; }).size();
    std::string_view message = run_from(
        text_, begin, [](char c) { return !is_break(c) && c != '"' && c != '<'; }, kLongestMessage);
    for (const std::string_view end : {"', ", "'}", "' }", "(Service:"})
      message = message.substr(0, message.find(end));
    errors_.push_back({{begin, begin + message.size()}, code});
  }

  // "Code: text", "Code': text" or Rails' "Code (text)"
  void after_code(std::string_view code) {
    const std::size_t end = position_of(text_, code) + code.size();
    const std::string_view rest = after(text_, end);
    if (starts_with_any(rest, {": ", "': ", " (", "): "})) add(code, end + 2);
  }

  // "An error occurred (Code) when calling the Name operation (reached max retries: 4): text"
  void boto(const Token& token) {
    const std::string_view rest = after(text_, token.end, 400);
    std::size_t at = rest.find(" operation");
    if (at == kNowhere) return;
    if (after(rest, at + 10).starts_with(" (")) at = rest.find(')', at);
    if ((at = rest.find(':', at)) == kNowhere) return;
    add(run_from(rest, 0, is_name), token.end + at + 1);
  }

  // "StatusCode: 400, RequestID: id, api error Code: text"
  void go_response(const Token& token) {
    const std::string_view rest = after(text_, token.end, 300);
    for (std::size_t colon = 0; (colon = rest.find(": ", colon + 1)) != kNowhere;) {
      const std::string_view code = run_until(rest, colon, is_name);
      if (!code.ends_with("ID")) return is_upper(peek(code, 0)) ? add(code, token.end + colon + 1) : void();
    }
  }

  // "Code: text\n\tstatus code: 400, request id: id"
  void go_status(const Token& token) {
    const std::string_view ahead = before(text_, token.begin, 20);
    const std::size_t status = ahead.find("status code:");
    if (status != kNowhere) ends_at(position_of(text_, ahead) + status);
  }

  // The last word before ": " that is an error's name or, failing that, the first that could be a code.
  static std::string_view code_in(std::string_view line) {
    std::string_view code;
    for (std::size_t colon = 0; (colon = line.find(": ", colon + 1)) != kNowhere;) {
      const std::string_view name = run_until(line, colon, is_alnum);
      const bool names_error = name.ends_with("Exception") || name.ends_with("Error");
      if ((is_humped(name) && (names_error || code.empty())) || name == "Throttling") code = name;
    }
    return code;
  }

  void ends_at(std::size_t end) {
    end -= run_until(text_, end, is_space).size();
    const std::string_view line = run_until(
        text_, end, [](char c) { return !is_break(c) && c != '"'; }, kLongestMessage);
    const std::string_view code = code_in(line);
    const std::size_t colon = code.empty() ? line.rfind(": ") : position_of(line, code) + code.size();
    const std::size_t begin = position_of(text_, line) + (colon == kNowhere ? 0 : colon + 2);
    errors_.push_back({{begin, end}, code});
  }

  void exception(const Token& token) {
    if (is_alnum(peek(text_, token.end))) return;
    const std::string_view code = run_until(text_, token.end, is_alnum);
    const std::string_view package =
        run_until(text_, token.end - code.size(), [](char c) { return is_name(c) || c == '\\'; });
    const bool is_aws = contains_any(package, {"amazon", "Amazon.", "Aws\\", "botocore."});
    if (!is_aws && !(is_distinctive(code) && (package.empty() || package == "DynamoDB."))) return;
    // Some logs keep only the class. A list of classes in a setting has commas.
    const std::string_view rest = after(text_, token.end);
    const bool alone = rest.empty() || starts_with_any(rest, {"\n", "\v", "\t", " at "});
    const std::string_view ahead = before(text_, position_of(text_, package), 24);
    const bool is_about_class =
        ahead.ends_with("NotFoundException: ") || ahead.ends_with("import ") || ahead.ends_with("class ");
    if (is_aws && alone && !is_about_class) return errors_.push_back({{token.begin, token.begin}, code});
    after_code(code);
  }

  // JavaScript prints "Code: text" above the frames and fields that show whose error it is.
  void head_of_stack(const Token& token) {
    std::size_t at = token.begin;
    const std::size_t floor = std::max(climbed_, at - std::min<std::size_t>(at, 4096));
    climbed_ = at;
    for (bool indented = false; at > floor; indented = true) {
      const std::string_view line = line_before(text_, at, at - floor);
      const std::size_t begin = position_of(text_, line);
      if (begin == floor && floor > 0 && !is_break(text_[floor - 1])) return;
      if (!is_space(peek(text_, begin))) {
        const std::string_view code =
            indented ? code_in(line.substr(line.rfind('"') + 1)) : std::string_view();
        if (!code.empty() && !is_one_of(code, {"TypeError", "RangeError"})) after_code(code);
        return;
      }
      at = begin - std::min<std::size_t>(begin, 1);
    }
  }

  std::string_view text_;
  std::vector<AwsError>& errors_;
  std::size_t climbed_ = 0;  // No line is climbed twice.
};

// The value of the nearest field that holds an error's code.
std::string_view code_near(std::string_view text, const Token& anchor) {
  const std::size_t from = anchor.begin - std::min(anchor.begin, 300U);
  const std::string_view near = text.substr(from, 600);
  for (const std::string_view key : {"__type", "<Code>", "code\":", "code:", "Code':", "name\":", "name:"}) {
    for (std::size_t at = 0; (at = near.find(key, at)) != kNowhere;) {
      at += key.size();
      at += run_from(near, at, [](char c) { return is_quote(c) || c == ' ' || c == ':'; }).size();
      if (after(near, at).starts_with("Some(\"")) at += 6;
      const std::string_view value = run_from(near, at, [](char c) { return is_name(c) || c == '#'; });
      const std::string_view code = value.substr(value.rfind('#') + 1);
      if (is_humped(code) || code == "Throttling") return code;
    }
  }
  return {};
}

}  // namespace

void find_aws_errors(const Reading& reading, std::vector<AwsError>& errors) {
  const std::string_view text = reading.passage.text;
  errors.clear();
  Finder finder(text, errors);
  const Token* object = nullptr;
  for (const Token& token : reading.tokens) {
    const Echo* echo = echo_at(reading.echoes, token.begin);
    if (echo != nullptr && echo->has_verdict) continue;
    finder.take(token);
    if (token.cue == Cue::kErrorObject && object == nullptr) object = &token;
  }
  if (errors.empty() && object != nullptr)
    finder.message_field(reading.tokens, *object, code_near(text, *object));
}

}  // namespace quotatail
