#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

struct ssl_ctx_st;

namespace quotatail::http {

using TlsContext = std::shared_ptr<ssl_ctx_st>;
using Users = std::map<std::string, std::string>;  // Names and bcrypt hashes.

struct WebConfig {
  TlsContext tls;  // Null for plain HTTP.
  Users users;
  std::vector<std::pair<std::string, std::string>> headers;
};

// Reads a file in the form of the Prometheus exporter toolkit, and the certificates that it names. An empty
// path gives no TLS and no users. Throws Error.
WebConfig load_web_config(const std::string& path);

}  // namespace quotatail::http
