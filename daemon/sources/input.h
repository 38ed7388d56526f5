#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string_view>

namespace quotatail {

enum class Compression { kNone, kGzip, kZstd };

// Tells the format from a file's first bytes; four are enough.
Compression compression_of(std::string_view head);

// Reads a file or a pipe from front to back, decompressing gzip and zstd. Memory is bounded whatever the
// input claims.
class Input {
 public:
  // Borrows a blocking descriptor, and reads it from its present position.
  explicit Input(int fd);
  ~Input();

  // Returns 0 at the end. Throws Error for a read error or a damaged archive, but only after all that was
  // readable has been returned.
  std::size_t read(std::span<char> buffer);

  // Bytes taken from the descriptor so far.
  std::size_t consumed() const;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace quotatail
