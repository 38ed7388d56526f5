#include "daemon/analysis/mentions/attribution.h"

namespace quotatail {
namespace {

constexpr std::ptrdiff_t kMostTried = 16;

bool from_sdk(const Clue& clue) {
  return clue.from_sdk;
}

// Gives an id to the first mention in a range that is free to take it. Stops at one that has it already.
template <class Iterator>
bool offer(const Passage& passage, const RequestId& id, Iterator first, Iterator last, std::ptrdiff_t tries) {
  for (; first != last && tries > 0; ++first, --tries) {
    if (first->request_id == id.value) return true;
    if (first->request_id.empty() && passage.in_scope(*first, id.begin)) {
      first->request_id = id.value;
      return true;
    }
  }
  return false;
}

void bind_ids(const Reading& reading, std::vector<Mention>& mentions) {
  const Passage& passage = reading.passage;
  // An id that its SDK puts in a fixed place goes first, so that the others choose among what is left.
  for (const bool fixed : {true, false}) {
    for (const RequestId& id : reading.clues.ids) {
      if ((id.message != RequestId::Message::kNearby) != fixed) continue;
      const auto next = mentions.begin() + (first_from(mentions, id.begin) - mentions.cbegin());
      const auto previous = std::make_reverse_iterator(next);
      const std::ptrdiff_t tries = fixed ? 1 : kMostTried;
      if (id.message != RequestId::Message::kAfter && offer(passage, id, previous, mentions.rend(), tries))
        continue;
      if (id.message != RequestId::Message::kJustBefore) offer(passage, id, next, mentions.end(), 1);
    }
  }
}

// The value that all the fitting clues near a mention agree on.
template <class Predicate>
std::string_view agreed(const Passage& passage, const std::vector<Clue>& clues, const Mention& mention,
                        Predicate fits) {
  const auto split = first_from(clues, mention.begin);
  std::string_view value;
  const auto last = split + std::min(8 * kMostTried, clues.end() - split);
  for (auto clue = split - std::min(kMostTried, split - clues.begin()); clue != last; ++clue) {
    if (!fits(*clue) || !passage.in_scope(mention, clue->begin)) continue;
    if (!value.empty() && value != clue->value) return {};
    value = clue->value;
  }
  return value;
}

std::string_view operation_of(const Reading& reading, const Mention& mention) {
  if (const Clue* stated = closest(reading.passage, reading.clues.operations, mention, from_sdk))
    return stated->value;
  if (mention.rule == nullptr) return {};
  return agreed(reading.passage, reading.clues.operations, mention,
                [&](const Clue& clue) { return is_one_of(clue.value, mention.rule->limit->operations); });
}

std::string_view resource_of(const Reading& reading, const Mention& mention) {
  if (reading.clues.resources.empty()) return {};
  const Service* service = mention.rule != nullptr ? mention.rule->service : nullptr;
  if (service == nullptr) {
    const Clue* named =
        closest(reading.passage, reading.clues.services, mention, [](const Clue&) { return true; });
    service = named != nullptr ? named->service : reading.lexicon.service_named("dynamodb");
  }
  const auto fits = [&](const Clue& clue) { return clue.service == service; };
  const std::string_view only = agreed(reading.passage, reading.clues.resources, mention, fits);
  if (!only.empty()) return only;
  const Clue* stated = closest(reading.passage, reading.clues.resources, mention,
                               [&](const Clue& clue) { return clue.from_sdk && fits(clue); });
  return stated != nullptr && reading.passage.same_line(stated->begin, mention.begin) ? stated->value : "";
}

std::string_view code_of(const Reading& reading, const Mention& mention) {
  const Clue* code = closest(reading.passage, reading.clues.codes, mention, [&](const Clue& clue) {
    return clue.from_sdk || mention.rule == nullptr || is_one_of(clue.value, mention.rule->wording->codes);
  });
  return code != nullptr ? code->value : "";
}

}  // namespace

void attribute(const Reading& reading, std::vector<Mention>& mentions) {
  bind_ids(reading, mentions);
  for (Mention& mention : mentions) {
    if (mention.operation.empty()) mention.operation = operation_of(reading, mention);
    if (mention.resource.empty()) mention.resource = resource_of(reading, mention);
    if (mention.code.empty()) mention.code = code_of(reading, mention);
  }
}

}  // namespace quotatail
