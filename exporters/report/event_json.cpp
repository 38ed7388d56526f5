#include "exporters/report/event_json.h"

#include <boost/json/serialize.hpp>

#include "daemon/model/printable.h"

namespace quotatail {
namespace {

void append_text(std::string& json, std::string_view key, std::string_view text) {
  json.append(key).append(json_text(text));
}

}  // namespace

std::string json_text(std::string_view text) {
  return text.empty() ? "null" : boost::json::serialize(boost::json::string_view(text));
}

void append_event_members(std::string& json, const Rejection& rejection, const Origin& origin) {
  append_text(json, R"("limit": )", rejection.limit);
  append_text(json, R"(, "file": )", printable(origin.file));
  json.append(R"(, "offset": )").append(origin.cursor.empty() ? std::to_string(rejection.offset) : "null");
  append_text(json, R"(, "time": )", rejection.time);
  append_text(json, R"(, "request_id": )", rejection.request_id);
  append_text(json, R"(, "error_code": )", rejection.error_code);
  append_text(json, R"(, "operation": )", rejection.operation);
  append_text(json, R"(, "resource": )", rejection.resource);
  json.append(R"(, "observed": )").append(rejection.observed ? std::to_string(*rejection.observed) : "null");
  append_text(json, R"(, "cursor": )", printable(origin.cursor));
}

}  // namespace quotatail
