#include "daemon/analysis/request.h"

namespace quotatail {

void absorb(Request& request, const Request& other) {
  if (other.limit != nullptr && (request.limit == nullptr || other.precision > request.precision)) {
    request.limit = other.limit;
    request.precision = other.precision;
  }
  for (const auto field : {&Rejection::time, &Rejection::request_id, &Rejection::error_code,
                           &Rejection::operation, &Rejection::resource}) {
    if ((request.fields.*field).empty()) request.fields.*field = other.fields.*field;
  }
  if (!request.fields.observed) request.fields.observed = other.fields.observed;
  request.mentions += other.mentions;
}

}  // namespace quotatail
