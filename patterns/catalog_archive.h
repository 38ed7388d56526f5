#pragma once

#include <string>
#include <string_view>

#include "patterns/catalog.h"

// The form in which the build embeds the catalog: parsing its YAML would take longer than a small scan.
// Only the build that wrote an archive reads it.
namespace quotatail {

std::string pack(Catalog catalog);
Catalog unpack(std::string_view archive);

}  // namespace quotatail
