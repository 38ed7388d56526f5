#include <functional>

#include "daemon/analysis/mentions/reader.h"

namespace quotatail {
namespace {

bool in_scope(const Request& left, const Request& right) {
  return left.part == right.part || left.part == 0 || right.part == 0;
}

// A mention without an id is a copy of a neighbour that has one.
template <class Iterator, class Predicate>
void spread_ids(Iterator first, Iterator last, Predicate is_copy) {
  constexpr std::ptrdiff_t kNeighbours = 8;
  for (auto request = first; request != last; ++request) {
    for (auto other = request;
         request->fields.request_id.empty() && other != first && request - other < kNeighbours;) {
      --other;
      if (in_scope(*request, *other) && is_copy(*request, *other))
        request->fields.request_id = other->fields.request_id;
    }
  }
}

template <class Predicate>
void spread_ids(std::vector<Request>& requests, Predicate is_copy) {
  spread_ids(requests.rbegin(), requests.rend(), is_copy);
  spread_ids(requests.begin(), requests.end(), is_copy);
}

// Mentions of one request get the same key: its id, or else its part.
std::vector<std::pair<std::uint64_t, std::size_t>> keyed(const std::vector<Request>& requests) {
  std::uint32_t first_part = 0;
  for (const Request& request : requests) {
    if (first_part == 0 && request.fields.request_id.empty()) first_part = request.part;
  }
  std::vector<std::pair<std::uint64_t, std::size_t>> keys;
  keys.reserve(requests.size());
  for (const Request& request : requests) {
    const std::string& id = request.fields.request_id;
    keys.emplace_back(id.empty() ? std::max(request.part, first_part) : std::hash<std::string>()(id),
                      keys.size());
  }
  std::sort(keys.begin(), keys.end());
  return keys;
}

}  // namespace

void merge_mentions(std::vector<Request>& requests) {
  if (requests.size() < 2) return;
  spread_ids(requests,
             [](const Request& left, const Request& right) { return same_family(left.limit, right.limit); });
  // One message can name several limits.
  spread_ids(requests, [](const Request& left, const Request& right) {
    return left.limit == nullptr || right.limit == nullptr || left.mark.offset == right.mark.offset;
  });

  std::vector<Request*> distinct;
  std::uint64_t current = 0;
  for (const auto& [key, index] : keyed(requests)) {
    if (key != current) distinct.clear();
    current = key;
    Request& request = requests[index];
    const auto same = std::find_if(distinct.begin(), distinct.end(), [&](const Request* other) {
      return request.limit == nullptr || other->limit == nullptr || same_family(request.limit, other->limit);
    });
    if (same == distinct.end()) {
      distinct.push_back(&request);
    } else {
      absorb(**same, request);
      request.mentions = 0;
    }
  }
  std::erase_if(requests, [](const Request& request) { return request.mentions == 0; });
}

}  // namespace quotatail
