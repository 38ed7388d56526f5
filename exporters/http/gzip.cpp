#include "exporters/http/gzip.h"

#include <isa-l/igzip_lib.h>

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <vector>

namespace quotatail::http {

std::string gzip(std::string_view bytes) {
  // Bytes that do not compress are stored, at five bytes for each block of 64 KiB.
  std::string packed(bytes.size() + bytes.size() / 1000 + 1024, '\0');
  std::vector<std::uint8_t> scratch(ISAL_DEF_LVL1_SMALL);
  const auto stream = std::make_unique<isal_zstream>();
  isal_deflate_stateless_init(stream.get());
  stream->gzip_flag = IGZIP_GZIP;
  stream->end_of_stream = 1;
  stream->level = 1;
  stream->level_buf = scratch.data();
  stream->level_buf_size = scratch.size();
  stream->next_in = reinterpret_cast<std::uint8_t*>(const_cast<char*>(bytes.data()));
  stream->avail_in = bytes.size();
  stream->next_out = reinterpret_cast<std::uint8_t*>(packed.data());
  stream->avail_out = packed.size();
  if (isal_deflate_stateless(stream.get()) != COMP_OK) throw std::runtime_error("gzip failed");
  packed.resize(stream->total_out);
  packed.shrink_to_fit();
  return packed;
}

}  // namespace quotatail::http
