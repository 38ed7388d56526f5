#include "exporters/status/rejections_json.h"

#include <fmt/format.h>

#include <boost/json/serialize.hpp>

#include "daemon/model/printable.h"
#include "exporters/report/event_json.h"
#include "exporters/status/html.h"

namespace quotatail {
namespace {

std::string name_or_null(std::string_view name) {
  return name.empty() ? "null" : boost::json::serialize(boost::json::string_view(printable(name)));
}

}  // namespace

std::string render_rejections_json(const Snapshot& snapshot) {
  const std::vector<RecentEvent>& recent = snapshot.tally.recent;
  std::string json = "[";
  for (auto newest = recent.rbegin(); newest != recent.rend(); ++newest) {
    const Event& event = newest->event;
    json += newest == recent.rbegin() ? "\n{" : ",\n{";
    append_event_members(json, event.rejection, event.origin);
    json += fmt::format(R"(, "source": {}, "app": {}, "count": {}, "counted_at": "{}"}})",
                        name_or_null(event.origin.source), name_or_null(event.origin.app),
                        event.rejection.count, utc(event.counted_at_ms, "%FT%TZ"));
  }
  return json + "\n]\n";
}

}  // namespace quotatail
