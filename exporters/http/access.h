#pragma once

#include <string_view>

namespace quotatail::http {

// Why a request may not see the status page and the API, which show paths and request ids; empty if it may.
// `host` is its Host header.
std::string_view details_refusal(bool authenticated, bool listens_on_loopback, std::string_view host);

}  // namespace quotatail::http
