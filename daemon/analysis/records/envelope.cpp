#include "daemon/analysis/records/envelope.h"

#include <functional>

#include "daemon/analysis/records/line_kind.h"
#include "patterns/text.h"

namespace quotatail {
namespace {

// No logger suppresses more in one go, and `scan` prints a line for each.
constexpr std::uint64_t kMostRepeats = 1'000'000;
constexpr std::string_view kIsoShape = "9999-99-99T99:99:99";

// Takes a word and the space after it off the front.
std::string_view take_word(std::string_view& text) {
  const std::string_view word = text.substr(0, text.substr(0, 300).find(' '));
  text = after(text, word.size() + 1);
  return word;
}

void add_writer(Envelope& envelope, std::string_view name) {
  envelope.writer = (envelope.writer * 31 + std::hash<std::string_view>()(name)) | 1;
}

// Takes an escape such as \n off the end of a JSON string.
bool drop_escape(std::string_view& text, char letter) {
  if (!text.ends_with(letter)) return false;
  if (run_until(text, text.size() - 1, [](char c) { return c == '\\'; }).size() % 2 == 0) return false;
  text.remove_suffix(2);
  return true;
}

// {"log":"text\n","stream":"stdout","time":"..."}
void open_docker(Envelope& envelope) {
  constexpr std::string_view kOpening = R"({"log":")";
  constexpr std::string_view kStream = R"(","stream":"std)";
  constexpr std::string_view kTime = R"("time":")";
  if (!envelope.text.starts_with(kOpening)) return;
  const std::string_view line = envelope.text.substr(kOpening.size());
  const std::size_t end = line.rfind(kStream);
  if (end == kNowhere) return;
  const std::string_view fields = line.substr(end + kStream.size());
  if (const std::size_t time = fields.find(kTime); time != kNowhere)
    envelope.time = fields.substr(time + kTime.size());
  envelope.container = Envelope::Container::kDocker;
  envelope.is_stderr = fields.starts_with("err");
  envelope.text = line.substr(0, end);
  envelope.is_fragment = !drop_escape(envelope.text, 'n');
  if (!envelope.is_fragment) drop_escape(envelope.text, 'r');
}

void read_repeats(Envelope& envelope) {
  std::string_view text = envelope.text;
  const bool last = text.starts_with("last ");
  if (last) take_word(text);
  constexpr std::string_view kRepeated = "message repeated ";
  if (!text.starts_with(kRepeated)) return;
  text.remove_prefix(kRepeated.size());
  const std::optional<std::uint64_t> times = to_number(run_from(text, 0, is_digit));
  take_word(text);
  if (!times || !take_word(text).starts_with("time")) return;
  envelope.times = std::clamp<std::uint64_t>(*times, 1, kMostRepeats);
  envelope.repeats_last = last;
  envelope.text = after(text, skip_spaces(text, text.starts_with('[') ? 1 : 0));
}

// `rest` follows the timestamp: "host tag[pid]: text". Heroku leaves out the host.
bool open_syslog_fields(Envelope& envelope, std::string_view rest, bool needs_pid) {
  const char* const begin = rest.data();
  const std::string_view host = take_word(rest);
  if (contains(host, "/") || is_level(run_from(host, host.starts_with('[') ? 1 : 0, is_alpha))) return false;
  std::string_view tag = host;
  if (!rest.starts_with("last message repeated ")) {
    if (!host.ends_with("]:")) tag = take_word(rest);
    if (!tag.ends_with(needs_pid ? "]:" : ":") || tag.starts_with('[')) return false;
  }
  add_writer(envelope, std::string_view(begin, tag.end()));
  envelope.time = envelope.text;
  envelope.text = rest;
  envelope.is_syslog = true;
  read_repeats(envelope);
  return true;
}

// "Nov 12 09:50:52 host tag: text", or RFC 5424's "<13>1 time host app pid id - text"
void open_syslog(Envelope& envelope) {
  std::string_view rest = envelope.text;
  if (const std::size_t close = rest.substr(0, 5).find('>'); has_shape(rest, "<9") && close != kNowhere) {
    envelope.text = rest = rest.substr(close + 1);
  }
  if (has_shape(rest, "AAA 99 99:99:99") || has_shape(rest, "AAA  9 99:99:99")) {
    rest.remove_prefix(7);
    take_word(rest);
    open_syslog_fields(envelope, rest, false);
  } else if (has_shape(rest, "1 9999-99-99T")) {
    take_word(rest);
    envelope.time = take_word(rest);
    for (int field = 0; field < 3; ++field) add_writer(envelope, take_word(rest));
    take_word(rest);
    const std::size_t data_end = rest.starts_with('[') ? rest.find("] ") : 0;
    envelope.text = after(rest, data_end == kNowhere ? 0 : data_end + 2);
    envelope.is_syslog = true;
    read_repeats(envelope);
  }
}

// The ISO 8601 timestamp that starts a line, if one space follows it.
std::string_view iso_stamp(std::string_view line) {
  if (!has_shape(line, kIsoShape)) return {};
  const std::string_view stamp = run_from(
      line, 0, [](char c) { return !is_space(c) && c != '\\'; }, 40);
  return peek(line, stamp.size()) == ' ' ? stamp : std::string_view();
}

// "2027-01-02T10:00:00.000000001Z stdout F text"
void open_cri(Envelope& envelope) {
  const std::string_view stamp = iso_stamp(envelope.text);
  const std::string_view rest = after(envelope.text, stamp.size());
  if (stamp.empty() || !starts_with_any(rest, {" stdout F", " stderr F", " stdout P", " stderr P"}) ||
      !is_space(peek(rest, 9)))
    return;
  envelope.container = Envelope::Container::kCri;
  envelope.is_stderr = rest[4] == 'e';
  envelope.is_fragment = rest[8] == 'P';
  envelope.time = stamp;
  envelope.text = after(rest, 10);
}

// rsyslog, `journalctl -o short-iso`, `aws logs tail` and `kubectl logs --timestamps` all start so.
void open_iso_stamp(Envelope& envelope) {
  const std::string_view stamp = iso_stamp(envelope.text);
  if (stamp.empty()) return;
  std::string_view rest = envelope.text.substr(stamp.size() + 1);
  const bool has_micros_and_offset = stamp.size() == 32;
  if (open_syslog_fields(envelope, rest, !has_micros_and_offset)) return;
  envelope.time = stamp;
  envelope.text = rest;
  const std::string_view log_stream = take_word(rest);
  if (has_micros_and_offset && contains(log_stream, "/")) {
    add_writer(envelope, log_stream);
    envelope.text = rest;
  } else {
    envelope.is_stamped = true;
  }
}

// Docker Compose's "web-1  | text", PM2's "0|web  | text" and kubectl's "[pod/web/app] text"
void open_viewer(Envelope& envelope) {
  std::string_view rest = envelope.text;
  if (rest.starts_with("[pod/")) {
    add_writer(envelope, take_word(rest));
    envelope.text = rest;
    return;
  }
  const std::string_view name = run_from(
      rest, 0, [](char c) { return is_name(c) || c == '|'; }, 64);
  const std::size_t bar = skip_spaces(rest, name.size());
  if (peek(rest, bar) != '|' || !is_space(peek(rest, bar + 1))) return;
  if (std::none_of(name.begin(), name.end(), is_alpha) || is_level(name)) return;
  add_writer(envelope, name);
  envelope.text = after(rest, bar + 2);
}

}  // namespace

Envelope open_envelope(std::string_view line) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  if (line.starts_with("\xef\xbb\xbf")) line.remove_prefix(3);
  // A truncated file whose writer kept its offset starts with a hole.
  line.remove_prefix(run_from(
                         line, 0, [](char c) { return c == '\0'; }, kNowhere)
                         .size());

  Envelope envelope{.text = line};
  open_docker(envelope);
  if (!envelope.is_fragment) open_cri(envelope);
  envelope.output = envelope.text;
  open_viewer(envelope);
  open_syslog(envelope);
  if (!envelope.is_syslog) open_iso_stamp(envelope);
  return envelope;
}

}  // namespace quotatail
