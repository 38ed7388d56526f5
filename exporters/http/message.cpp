#include "exporters/http/message.h"

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/rfc7230.hpp>

namespace quotatail::http {
namespace {

namespace beast = boost::beast;

bool accepts_gzip(beast::string_view encodings) {
  for (const auto& [name, parameters] : beast::http::ext_list(encodings)) {
    if (!beast::iequals(name, "gzip")) continue;
    for (const auto& [key, weight] : parameters) {
      if (beast::iequals(key, "q")) return weight.find_first_not_of("0.") != beast::string_view::npos;
    }
    return true;
  }
  return false;
}

}  // namespace

Response plain(unsigned status, std::string_view line) {
  return {status,
          {{"Content-Type", "text/plain; charset=utf-8"}},
          std::make_shared<std::string>(std::string(line) + "\n")};
}

ParsedHead parse_head(std::string_view bytes) {
  using State = ParsedHead::State;
  using beast::http::field;
  const std::string_view allowed = bytes.substr(0, kMaxHeadBytes);
  beast::http::request_parser<beast::http::empty_body> parser;
  parser.header_limit(2 * kMaxHeadBytes);
  parser.body_limit(boost::none);  // No body is ever read.
  beast::error_code error;
  const std::size_t size = parser.put(boost::asio::buffer(allowed), error);
  if (error == beast::http::error::need_more)
    return {allowed.size() < kMaxHeadBytes ? State::kIncomplete : State::kTooLarge};
  if (error) return {State::kMalformed};

  const auto& head = parser.get();
  return {State::kComplete,
          size,
          {.method = head.method_string(),
           .path = head.target().substr(0, head.target().find('?')),
           .host = head[field::host],
           .authorization = head[field::authorization],
           .accepts_gzip = accepts_gzip(head[field::accept_encoding]),
           .keep_alive = head.keep_alive(),
           .has_body = !parser.is_done()}};
}

std::string format_head(const Response& response, bool keep_alive) {
  std::string head = "HTTP/1.1 " + std::to_string(response.status) + " ";
  head.append(std::string_view(beast::http::obsolete_reason(beast::http::int_to_status(response.status))))
      .append("\r\n");
  for (const auto& [name, value] : response.headers)
    head.append(name).append(": ").append(value).append("\r\n");
  head.append("Content-Length: ").append(std::to_string(response.body->size()));
  head.append(keep_alive ? "\r\nConnection: keep-alive" : "\r\nConnection: close");
  return head.append("\r\nCache-Control: no-store\r\nX-Content-Type-Options: nosniff\r\n\r\n");
}

}  // namespace quotatail::http
