#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "daemon/model/limit.h"

namespace quotatail {

struct Service {
  std::string id;                       // "dynamodb"
  std::string title;                    // "DynamoDB"
  std::vector<std::string> sdk_names;   // What SDKs call it, beside its id.
  std::vector<std::string> not_limits;  // Templates of its errors that only sound like a breach.
};

// What we know of AWS's limits, DynamoDB first.
struct Catalog {
  std::vector<Service> services;
  std::vector<Limit> limits;

  // Both return null for an unknown id.
  const Limit* find(std::string_view id) const;
  const Service* find_service(std::string_view id) const;
};

// The catalog in patterns/catalog/, compiled into the binary.
const Catalog& builtin_catalog();

}  // namespace quotatail
