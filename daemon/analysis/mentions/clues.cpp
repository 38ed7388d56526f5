#include "daemon/analysis/mentions/clues.h"

#include "daemon/analysis/mentions/resource.h"

namespace quotatail {
namespace {

bool is_code_character(char c) {
  return is_alnum(c) || c == '.';
}

// AWS names operations and error codes in CamelCase.
bool is_api_name(std::string_view name) {
  return name.size() > 2 && name.size() <= 80 && is_upper(name.front());
}

class Collector {
 public:
  Collector(const Lexicon& lexicon, std::string_view text, Clues& clues)
      : lexicon_(lexicon), text_(text), clues_(clues) {}

  void take(const Token& token) {
    if (shows_aws(token.cue) && is_framing(token)) clues_.framing.push_back({token.begin});
    switch (token.cue) {
      case Cue::kCode:
        if (!is_alnum(peek(text_, token.begin - 1))) add_known_code(token);
        break;
      case Cue::kBotoError:
      case Cue::kRubyError:
      case Cue::kCppError:
      case Cue::kCodeLabel:
        add_stated(clues_.codes, token.end, is_code_character);
        break;
      case Cue::kOperationName:
        add_operation_name(token);
        break;
      case Cue::kOperationLabel:
        add_stated(clues_.operations, token.end, is_alnum);
        break;
      case Cue::kGoOperation:
        add_go_operation(token);
        break;
      case Cue::kJavaService:
        add_service(run_from(
                        text_, token.end, [](char c) { return is_alnum(c) || is_space(c); }, 64),
                    true);
        break;
      case Cue::kSdkPackage:
        add_service(run_from(
                        text_, token.end, [](char c) { return is_alnum(c) || c == '-'; }, 64),
                    false);
        break;
      case Cue::kRequestIdLabel:
        add_id(token);
        break;
      case Cue::kTableLabel:
      case Cue::kQueueLabel:
      case Cue::kStreamLabel:
      case Cue::kBucketLabel:
        if (const std::optional<Clue> resource = read_resource(lexicon_, text_, token))
          clues_.resources.push_back(*resource);
        break;
      default:
        note_voice(token);
    }
  }

 private:
  bool is_unbroken(const Token& token) const {
    const std::string_view found = text_.substr(token.begin, token.end - token.begin);
    return std::none_of(found.begin(), found.end(), [](char c) { return c == ' '; });
  }

  // "Amazon." and "operation error" are ordinary words unless a name follows.
  bool is_framing(const Token& token) const {
    if (token.cue == Cue::kSdkPackage) return is_alpha(peek(text_, token.end)) && is_unbroken(token);
    return token.cue != Cue::kGoOperation;
  }

  template <class Predicate>
  void add_stated(std::vector<Clue>& list, std::size_t at, Predicate fits) {
    at = skip_spaces(text_, at);
    const std::string_view name = run_from(text_, at, fits);
    const bool cut_by_wrap =
        peek(text_, at + name.size()) == '\n' && is_lower(peek(text_, at + name.size() + 1));
    if (is_api_name(name) && !cut_by_wrap) list.push_back({at, name, true});
  }

  void add_known_code(const Token& token) {
    if (!is_alnum(peek(text_, token.end))) clues_.codes.push_back({token.begin, lexicon_.name(token)});
  }

  void add_operation_name(const Token& token) {
    // BatchGetItem holds GetItem, and "put item" is prose.
    const bool inside_longer = token.end <= operation_end_;
    const bool word_goes_on = is_alpha(text_[token.end - 1]) && is_lower(peek(text_, token.end));
    if (inside_longer || word_goes_on || !is_unbroken(token)) return;
    operation_end_ = token.end;
    clues_.operations.push_back({token.begin, lexicon_.name(token)});
  }

  // "operation error DynamoDB: PutItem,"
  void add_go_operation(const Token& token) {
    const std::string_view service = run_from(
        text_, token.end, [](char c) { return is_alnum(c) || is_space(c); }, 64);
    const std::size_t colon = token.end + service.size();
    if (peek(text_, colon) != ':' || !is_upper(peek(text_, skip_spaces(text_, token.end)))) return;
    add_service(service, true);
    add_stated(clues_.operations, colon + 1, is_alnum);
  }

  void add_service(std::string_view name, bool from_sdk) {
    const Service* service = lexicon_.service_named(name);
    if (service != nullptr || from_sdk)
      clues_.services.push_back({position_of(text_, name), name, from_sdk, service});
  }

  void add_id(const Token& token) {
    std::optional<RequestId> id = read_request_id(text_, token);
    if (!id) return;
    clues_.framing.push_back({token.begin});
    clues_.ids.push_back(std::move(*id));
  }

  void note_voice(const Token& token) {
    if (token.cue == Cue::kTimeLabel) clues_.time_value = std::min<std::size_t>(clues_.time_value, token.end);
    if (token.cue == Cue::kRecap) clues_.recap_from = std::min<std::size_t>(clues_.recap_from, token.begin);
    if (token.cue == Cue::kSdkLogger) clues_.sdk_loggers |= std::uint64_t{1} << (token.index % 64);
    if (token.cue == Cue::kUncaught)
      clues_.uncaught_from = std::min<std::size_t>(clues_.uncaught_from, token.begin);
    if (token.cue == Cue::kCommand) {
      const bool is_grep = text_[token.begin] == 'g';
      if (!is_grep || (is_unbroken(token) && peek(text_, token.end) == ' '))
        clues_.commands.push_back({token.begin});
    }
  }

  const Lexicon& lexicon_;
  std::string_view text_;
  Clues& clues_;
  std::size_t operation_end_ = 0;
};

void sort_by_position(std::vector<Clue>& clues) {
  const auto earlier = [](const Clue& left, const Clue& right) { return left.begin < right.begin; };
  if (!std::is_sorted(clues.begin(), clues.end(), earlier))
    std::stable_sort(clues.begin(), clues.end(), earlier);
}

}  // namespace

void Clues::collect(const Lexicon& lexicon, const Passage& passage, const std::vector<Token>& tokens,
                    const std::vector<Echo>& echoes) {
  for (auto* list : {&framing, &services, &codes, &operations, &resources, &commands}) list->clear();
  ids.clear();
  time_value = recap_from = uncaught_from = kNowhere;
  sdk_loggers = 0;

  Collector collector(lexicon, passage.text, *this);
  for (const Token& token : tokens) {
    const Echo* echo = echo_at(echoes, token.begin);
    // AWS itself writes tableName= into the echo of a transaction.
    const bool is_data =
        echo != nullptr && echo->has_verdict && !passage.text.substr(token.begin).starts_with("tableName=");
    if (!is_data) collector.take(token);
  }
  for (auto* list : {&services, &codes, &operations}) sort_by_position(*list);
}

}  // namespace quotatail
