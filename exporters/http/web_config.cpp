#include "exporters/http/web_config.h"

#include <crypt.h>
#include <openssl/err.h>
#include <openssl/ssl.h>

#include <cstring>

#include "config/yaml/yaml_value.h"
#include "daemon/model/printable.h"

namespace quotatail::http {
namespace {

// As in other exporters, a relative path starts at the web config file.
std::string file_path(const YamlValue& value, const std::string& config_path) {
  const std::string path = value.text();
  return path.starts_with('/') ? path : config_path.substr(0, config_path.rfind('/') + 1) + path;
}

[[noreturn]] void fail_to_load(const YamlValue& value, const std::string& path, const std::string& wanted) {
  const unsigned long error = ERR_peek_error();
  const char* cause =
      ERR_SYSTEM_ERROR(error) ? std::strerror(ERR_GET_REASON(error)) : ERR_reason_error_string(error);
  ERR_clear_error();
  value.fail("cannot load " + printable(path) + ": " + (cause != nullptr ? cause : "not usable") +
             "; name a readable PEM file with " + wanted);
}

int tls_version(const YamlValue& value, int fallback) {
  if (!value.has_value()) return fallback;
  return value.one_of({"TLS12", "TLS13"}) == "TLS12" ? TLS1_2_VERSION : TLS1_3_VERSION;
}

void read_client_auth(const YamlValue& tls, const std::string& config_path, SSL_CTX* context) {
  const YamlValue type = tls["client_auth_type"];
  const bool verifies_clients =
      type.has_value() && type.one_of({"NoClientCert", "RequireAndVerifyClientCert"}) != "NoClientCert";
  if (!verifies_clients) {
    if (const YamlValue unused = tls["client_ca_file"]; unused.has_value()) {
      unused.fail("client_ca_file has no effect; add 'client_auth_type: RequireAndVerifyClientCert'");
    }
    return;
  }
  const YamlValue authority = tls.required("client_ca_file");
  const std::string path = file_path(authority, config_path);
  if (SSL_CTX_load_verify_file(context, path.c_str()) != 1) fail_to_load(authority, path, "the clients' CA");
  SSL_CTX_set_verify(context, SSL_VERIFY_PEER | SSL_VERIFY_FAIL_IF_NO_PEER_CERT, nullptr);
}

void read_tls(const YamlValue& tls, const std::string& config_path, WebConfig& config) {
  tls.expect_keys(
      {"cert_file", "key_file", "client_auth_type", "client_ca_file", "min_version", "max_version"});
  config.tls.reset(SSL_CTX_new(TLS_server_method()), SSL_CTX_free);
  SSL_CTX* context = config.tls.get();
  if (context == nullptr) tls.fail("OpenSSL cannot set up TLS; check its openssl.cnf");
  ERR_clear_error();

  const int oldest = tls_version(tls["min_version"], TLS1_2_VERSION);
  const int newest = tls_version(tls["max_version"], TLS1_3_VERSION);
  if (oldest > newest) tls["max_version"].fail("max_version is below min_version; raise it");
  SSL_CTX_set_min_proto_version(context, oldest);
  SSL_CTX_set_max_proto_version(context, newest);
  SSL_CTX_set_cipher_list(context, "ECDHE+AESGCM:ECDHE+CHACHA20");
  // Scrapers keep their connections, so resumption would only cost memory.
  SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION | SSL_OP_NO_TICKET);
  SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
  SSL_CTX_set_num_tickets(context, 0);
  // OpenSSL would otherwise ask for an encrypted key's passphrase on the terminal.
  SSL_CTX_set_default_passwd_cb(context, [](char*, int, int, void*) { return -1; });

  const YamlValue certificate = tls.required("cert_file");
  const std::string certificate_path = file_path(certificate, config_path);
  if (SSL_CTX_use_certificate_chain_file(context, certificate_path.c_str()) != 1) {
    fail_to_load(certificate, certificate_path, "the server's certificate");
  }
  const YamlValue key = tls.required("key_file");
  const std::string key_path = file_path(key, config_path);
  if (SSL_CTX_use_PrivateKey_file(context, key_path.c_str(), SSL_FILETYPE_PEM) != 1 ||
      SSL_CTX_check_private_key(context) != 1) {
    fail_to_load(key, key_path, "that certificate's unencrypted key");
  }
  read_client_auth(tls, config_path, context);
}

Users read_users(const YamlValue& listed) {
  constexpr std::size_t kBcryptLength = 60;
  Users users;
  for (const std::string& name : listed.keys()) {
    const std::string hash = listed[name].text();
    if (!hash.starts_with("$2") || hash.size() != kBcryptLength ||
        crypt_checksalt(hash.c_str()) == CRYPT_SALT_INVALID) {
      listed[name].fail("the password of '" + printable(name) +
                        "' is not a bcrypt hash; make one with: htpasswd -nBC 10 NAME");
    }
    users.emplace(name, hash);
  }
  return users;
}

void read_http(const YamlValue& http, WebConfig& config) {
  // http2 only offers the protocol, so a file that has it is still honoured with HTTP/1.1.
  http.expect_keys({"http2", "headers"});
  const YamlValue headers = http["headers"];
  headers.expect_keys({"Content-Security-Policy", "Strict-Transport-Security", "X-Content-Type-Options",
                       "X-Frame-Options", "X-XSS-Protection"});
  for (const std::string& name : headers.keys()) {
    if (const std::string value = headers[name].text(); !value.empty())
      config.headers.emplace_back(name, printable(value));
  }
}

}  // namespace

WebConfig load_web_config(const std::string& path) {
  WebConfig config;
  if (path.empty()) return config;
  const YamlValue root = YamlValue::load(path);
  root.expect_keys({"tls_server_config", "http_server_config", "basic_auth_users"});
  if (const YamlValue tls = root["tls_server_config"]; tls.has_value()) read_tls(tls, path, config);
  read_http(root["http_server_config"], config);
  config.users = read_users(root["basic_auth_users"]);
  return config;
}

}  // namespace quotatail::http
