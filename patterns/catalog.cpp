#include "patterns/catalog.h"

#include <algorithm>

namespace quotatail {
namespace {

template <class Entry>
const Entry* find_by_id(const std::vector<Entry>& entries, std::string_view id) {
  const auto found =
      std::find_if(entries.begin(), entries.end(), [&](const Entry& entry) { return entry.id == id; });
  return found == entries.end() ? nullptr : &*found;
}

}  // namespace

const Limit* Catalog::find(std::string_view id) const {
  return find_by_id(limits, id);
}

const Service* Catalog::find_service(std::string_view id) const {
  return find_by_id(services, id);
}

}  // namespace quotatail
