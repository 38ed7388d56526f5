#include "daemon/analysis/records/assembler.h"

#include "daemon/analysis/records/normalise.h"

namespace quotatail {
namespace {

constexpr std::size_t kMostWriters = 8;
// A record closes once this many lines have gone by that are other writers', or its own but mere prose.
constexpr std::uint64_t kPatienceLines = 64;
constexpr std::uint64_t kFragmentPatienceBytes = 1 << 20;
// Docker cuts lines at 16 KiB. A shorter entry without a newline may come from a forwarder that trims them.
constexpr std::size_t kDockerFragmentSize = 16'000;

constexpr std::size_t kLongestProse = 8000;

std::string_view normalised(std::string_view bytes) {
  thread_local std::string text;
  text.clear();
  append_normalised(bytes, text);
  return text;
}

bool starts_record(LineKind kind) {
  return kind == LineKind::kHeader || kind == LineKind::kJson;
}

}  // namespace

void Assembler::add(std::string_view bytes, std::uint64_t offset, bool suspect, bool ends_line) {
  Slot* slot = in_huge_line_ ? slot_of(last_was_stderr_, last_writers_[last_was_stderr_ ? 1 : 0]) : nullptr;
  if (slot != nullptr) {
    continue_line(*slot, bytes, !ends_line);
  } else {
    ++lines_;
    Envelope envelope = open_envelope(bytes);
    envelope.is_fragment |= !ends_line;
    slot = continue_fragment(envelope);
    if (slot == nullptr) slot = &place(envelope, offset);
  }
  in_huge_line_ = !ends_line;

  Record& record = slot->record;
  last_was_stderr_ = record.is_stderr;
  last_writers_[record.is_stderr ? 1 : 0] = record.writer;
  slot->last_line = lines_;
  record.end = offset + bytes.size() + (ends_line ? 1 : 0);
  if (suspect || slot->unfinished) record.suspect(offset);
  if (suspect) slot->last_telling = lines_;
  const std::uint64_t end = record.end;
  if (record.is_crowded()) {
    flush(false);
    record.forget_earlier_mentions();
  }
  if (!slot->unfinished && record.is_whole_json()) close(*slot);
  close_stale(offset);
  if (folder_->is_holding()) folder_->release(suspect_since(false, end), suspect_since(true, end), lines_);
}

Assembler::Slot* Assembler::slot_of(bool is_stderr, std::uint64_t writer) {
  for (Slot& slot : std::span(slots_).first(open_)) {
    if (slot.record.is_stderr == is_stderr && slot.record.writer == writer) return &slot;
  }
  return nullptr;
}

Assembler::Slot* Assembler::continue_fragment(const Envelope& envelope) {
  Slot* slot = slot_of(envelope.is_stderr, last_writers_[envelope.is_stderr ? 1 : 0]);
  if (slot == nullptr || !slot->unfinished) return nullptr;
  const bool goes_on = envelope.container != Envelope::Container::kNone &&
                       !(slot->short_fragment && starts_record(kind_of(normalised(envelope.output), false)));
  continue_line(*slot, goes_on ? envelope.output : "", goes_on && envelope.is_fragment);
  return goes_on ? slot : nullptr;
}

Assembler::Slot& Assembler::place(Envelope& envelope, std::uint64_t offset) {
  const std::size_t settled = envelope.is_fragment ? settled_size(envelope.text) : envelope.text.size();
  std::string_view line = normalised(envelope.text.substr(0, settled));
  LineKind kind = kind_of(line, envelope.is_stamped);
  // The unseen rest of a huge line may hold a header, and wrapped text is never that long.
  if (kind == LineKind::kPlain && envelope.is_fragment && line.size() > kLongestProse)
    kind = LineKind::kHeader;
  // A viewer that prefixes each entry prints the further lines of one without the prefix.
  const bool lacks_prefix = envelope.writer == 0 && !starts_record(kind) && !envelope.is_stamped;
  if (lacks_prefix || envelope.repeats_last) envelope.writer = last_writers_[envelope.is_stderr ? 1 : 0];
  Slot* slot = slot_of(envelope.is_stderr, envelope.writer);
  std::string repeated;
  bool repeats_suspect = false;
  if (envelope.repeats_last && slot != nullptr) {
    line = repeated = slot->record.last_line();
    repeats_suspect = slot->record.is_suspect();
  }

  if (slot == nullptr || !slot->record.extend(envelope, line, kind, offset)) {
    if (slot != nullptr) close(*slot);
    slot = &open(envelope, line, kind, offset);
  }
  if (repeats_suspect) slot->record.suspect(offset);
  if (kind == LineKind::kFrame || kind == LineKind::kCause) slot->last_telling = lines_;
  slot->unfinished = envelope.is_fragment;
  slot->short_fragment =
      envelope.container == Envelope::Container::kDocker && envelope.output.size() < kDockerFragmentSize;
  slot->held = envelope.text.substr(settled);
  return *slot;
}

Assembler::Slot& Assembler::open(const Envelope& envelope, std::string_view line, LineKind kind,
                                 std::uint64_t offset) {
  if (open_ == kMostWriters) {
    close(*std::min_element(slots_.begin(), slots_.end(), [](const Slot& left, const Slot& right) {
      return std::pair(left.record.is_suspect(), left.last_line) <
             std::pair(right.record.is_suspect(), right.last_line);
    }));
  }
  if (open_ == slots_.size()) slots_.push_back({Record(*engine_, *ignore_)});
  Slot& slot = slots_[open_++];
  slot.record.start(envelope, line, kind, offset);
  slot.last_telling = lines_;
  return slot;
}

void Assembler::continue_line(Slot& slot, std::string_view bytes, bool unfinished) {
  slot.held += bytes;
  const std::size_t settled = unfinished ? settled_size(slot.held) : slot.held.size();
  std::string text;
  append_normalised(std::string_view(slot.held).substr(0, settled), text);
  slot.record.append(text);
  slot.held = slot.held.substr(settled);
  slot.unfinished = unfinished;
  slot.last_telling = lines_;
}

void Assembler::close(Slot& slot) {
  if (slot.unfinished) continue_line(slot, {}, false);
  if (slot.record.is_suspect()) {
    count(slot.record, false, false);
    floor_ = std::max(floor_, slot.record.end);
  }
  if (Slot& last = slots_[--open_]; &last != &slot) std::swap(slot, last);
}

void Assembler::close_stale(std::uint64_t offset) {
  for (std::size_t i = open_; i-- > 0;) {
    Slot& slot = slots_[i];
    // A long object dump is still telling while it is indented.
    const std::uint64_t patience =
        is_space(peek(slot.record.last_line(), 0)) ? 64 * kPatienceLines : kPatienceLines;
    const bool stale =
        slot.unfinished ? offset > slot.record.end + kFragmentPatienceBytes
                        : lines_ > slot.last_line + kPatienceLines || lines_ > slot.last_telling + patience;
    if (stale) close(slot);
  }
}

void Assembler::count(const Record& record, bool without_last_line, bool known_only) {
  thread_local std::vector<Request> requests;
  record.read(requests, without_last_line);
  for (Request& request : requests) {
    if (request.limit != nullptr || !known_only) folder_->add(std::move(request), lines_);
  }
}

void Assembler::flush(bool with_fragments) {
  for (const Slot& slot : std::span(slots_).first(open_)) {
    if (!slot.record.is_suspect()) continue;
    if (slot.unfinished && with_fragments) {
      Slot whole = slot;
      continue_line(whole, {}, false);
      count(whole.record, false, true);
    } else {
      count(slot.record, slot.unfinished, false);
    }
  }
  folder_->release_all();
}

void Assembler::finish() {
  while (open_ > 0) close(slots_.front());
  folder_->release_all();
}

bool Assembler::is_busy() const {
  const auto is_suspect = [](const Slot& slot) { return slot.record.is_suspect(); };
  return folder_->is_holding() || std::any_of(slots_.data(), slots_.data() + open_, is_suspect);
}

bool Assembler::has_fragment() const {
  return std::any_of(slots_.data(), slots_.data() + open_, [](const Slot& slot) { return slot.unfinished; });
}

std::uint64_t Assembler::open_since(std::uint64_t otherwise) const {
  for (const Slot& slot : std::span(slots_).first(open_))
    otherwise = std::min(otherwise, slot.record.begin());
  return otherwise;
}

std::uint64_t Assembler::suspect_since(bool is_stderr, std::uint64_t otherwise) const {
  for (const Slot& slot : std::span(slots_).first(open_)) {
    if (slot.record.is_stderr == is_stderr) otherwise = std::min(otherwise, slot.record.suspect_since());
  }
  return otherwise;
}

std::size_t Assembler::memory() const {
  std::size_t bytes = 0;
  for (const Slot& slot : slots_) bytes += sizeof slot + slot.record.memory() + slot.held.capacity();
  return bytes;
}

}  // namespace quotatail
