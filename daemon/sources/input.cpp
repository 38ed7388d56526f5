#include "daemon/sources/input.h"

#include <isa-l/igzip_lib.h>
#include <unistd.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <string>

#include "daemon/model/error.h"

namespace quotatail {
namespace {

constexpr std::size_t kMagicBytes = 4;
constexpr std::size_t kCompressedBlockBytes = 128 << 10;
constexpr std::size_t kMaxReadBytes = 1 << 30;  // ISA-L counts in 32 bits.
constexpr int kZstdWindowLog = 25;              // 32 MiB: every level up to 20, without --long.

// The format whose magic number agrees with `head` as far as both go.
Compression format_suggested_by(std::string_view head) {
  const auto agrees = [](std::string_view bytes, std::string_view magic) {
    return magic.starts_with(bytes.substr(0, magic.size()));
  };
  if (agrees(head, "\x1f\x8b\x08")) return Compression::kGzip;
  const bool skippable_frame = !head.empty() && (head[0] & 0xf0) == 0x50 && agrees(head.substr(1), "*M\x18");
  return skippable_frame || agrees(head, "\x28\xb5\x2f\xfd") ? Compression::kZstd : Compression::kNone;
}

[[noreturn]] void fail_damaged(const std::string& cause) {
  throw Error("the archive is damaged (" + cause + "); only its first part was read, so find a whole copy");
}

// Turns compressed bytes into plain ones, a step at a time.
class Decoder {
 public:
  virtual ~Decoder() = default;

  // Takes bytes off the front of `input` and returns how many it wrote. A step that does neither needs more
  // input. Throws Error only in a step that has nothing to return.
  virtual std::size_t step(std::span<char>& input, std::span<char> output) = 0;

  // Whether the archive may end here.
  virtual bool complete() const = 0;
};

class GzipDecoder final : public Decoder {
 public:
  std::size_t step(std::span<char>& input, std::span<char> output) override {
    if (status_ < 0) fail_damaged(status_ == ISAL_INCORRECT_CHECKSUM ? "wrong checksum" : "not gzip data");
    if (stage_ == Stage::kBetweenMembers) {
      // Like gzip, allow padding after a member.
      while (!input.empty() && input.front() == '\0') input = input.subspan(1);
      if (input.empty()) return 0;
      isal_inflate_init(&state_);
      isal_gzip_header_init(&header_);
      state_.crc_flag = ISAL_GZIP_NO_HDR_VER;
      stage_ = Stage::kHeader;
    }
    state_.next_in = reinterpret_cast<std::uint8_t*>(input.data());
    state_.avail_in = static_cast<std::uint32_t>(input.size());
    state_.next_out = reinterpret_cast<std::uint8_t*>(output.data());
    state_.avail_out = static_cast<std::uint32_t>(output.size());
    // isal_inflate can read the header too, but forgets its flags when it comes in pieces.
    if (stage_ == Stage::kHeader) {
      status_ = isal_read_gzip_header(&state_, &header_);
      if (status_ == ISAL_DECOMP_OK) stage_ = Stage::kBody;
    } else {
      status_ = isal_inflate(&state_);
      if (status_ >= 0 && state_.block_state == ISAL_BLOCK_FINISH) stage_ = Stage::kBetweenMembers;
    }
    input = input.last(state_.avail_in);
    const std::size_t written = output.size() - state_.avail_out;
    return status_ < 0 && written == 0 ? step(input, output) : written;
  }

  bool complete() const override { return stage_ == Stage::kBetweenMembers; }

 private:
  enum class Stage { kBetweenMembers, kHeader, kBody };

  Stage stage_ = Stage::kBetweenMembers;
  int status_ = ISAL_DECOMP_OK;
  isal_gzip_header header_{};
  inflate_state state_{};
};

class ZstdDecoder final : public Decoder {
 public:
  ZstdDecoder() { ZSTD_DCtx_setParameter(context_.get(), ZSTD_d_windowLogMax, kZstdWindowLog); }

  // A call that fails does not report what it wrote before the fault, so no call both reads and writes.
  std::size_t step(std::span<char>& input, std::span<char> output) override {
    std::span<char> nothing = input.first(0);
    if (const std::size_t written = decompress(nothing, output)) return written;
    return decompress(input, output.first(0));
  }

  bool complete() const override { return complete_; }

 private:
  std::size_t decompress(std::span<char>& input, std::span<char> output) {
    ZSTD_inBuffer in{input.data(), input.size(), 0};
    ZSTD_outBuffer out{output.data(), output.size(), 0};
    const std::size_t result = ZSTD_decompressStream(context_.get(), &out, &in);
    if (ZSTD_getErrorCode(result) == ZSTD_error_frameParameter_windowTooLarge) {
      throw Error("the archive needs a window over 32 MiB; unpack it with 'zstd -dc --long=31' into a pipe");
    }
    if (ZSTD_isError(result) != 0) fail_damaged(ZSTD_getErrorName(result));
    if (in.pos > 0 || out.pos > 0) complete_ = result == 0;
    input = input.subspan(in.pos);
    return out.pos;
  }

  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context_{ZSTD_createDCtx(), ZSTD_freeDCtx};
  bool complete_ = false;
};

}  // namespace

Compression compression_of(std::string_view head) {
  return head.size() < kMagicBytes ? Compression::kNone : format_suggested_by(head);
}

class Input::Impl {
 public:
  explicit Impl(int fd) : fd_(fd) {}

  std::size_t read(std::span<char> buffer) {
    if (buffer.empty()) return 0;
    buffer = buffer.first(std::min(buffer.size(), kMaxReadBytes));
    if (consumed_ == 0) {
      const std::string_view head(buffer.data(), read_descriptor(buffer));
      if (head.empty() || format_suggested_by(head) == Compression::kNone) return head.size();
      choose_decoder(head);
    }
    if (decoder_) return decode(buffer);
    if (unread_.empty()) return read_descriptor(buffer);
    const std::size_t size = std::min(unread_.size(), buffer.size());
    std::memcpy(buffer.data(), unread_.data(), size);
    unread_ = unread_.subspan(size);
    return size;
  }

  std::size_t consumed() const { return consumed_; }

 private:
  std::size_t read_descriptor(std::span<char> buffer) {
    while (true) {
      const ssize_t size = ::read(fd_, buffer.data(), buffer.size());
      if (size >= 0) {
        consumed_ += static_cast<std::size_t>(size);
        return static_cast<std::size_t>(size);
      }
      if (errno != EINTR) throw Error(std::string("reading failed: ") + std::strerror(errno));
    }
  }

  // Waits for more bytes only while they could still complete a magic number.
  void choose_decoder(std::string_view head) {
    block_ = head;
    for (char byte = 0; block_.size() < kMagicBytes && format_suggested_by(block_) != Compression::kNone;) {
      if (read_descriptor({&byte, 1}) == 0) break;
      block_ += byte;
    }
    unread_ = block_;
    const Compression format = compression_of(block_);
    if (format == Compression::kGzip) decoder_ = std::make_unique<GzipDecoder>();
    if (format == Compression::kZstd) decoder_ = std::make_unique<ZstdDecoder>();
  }

  std::size_t decode(std::span<char> buffer) {
    while (true) {
      const std::size_t before = unread_.size();
      if (const std::size_t written = decoder_->step(unread_, buffer)) return written;
      if (before > 0) continue;
      block_.resize(kCompressedBlockBytes);
      unread_ = std::span(block_).first(read_descriptor(block_));
      if (!unread_.empty()) continue;
      if (!decoder_->complete()) fail_damaged("it ends too early");
      decoder_.reset();
      return 0;
    }
  }

  int fd_;
  std::size_t consumed_ = 0;
  std::string block_;
  std::span<char> unread_;            // Within block_.
  std::unique_ptr<Decoder> decoder_;  // Null for plain input.
};

Input::Input(int fd) : impl_(std::make_unique<Impl>(fd)) {}

Input::~Input() = default;

std::size_t Input::read(std::span<char> buffer) {
  return impl_->read(buffer);
}

std::size_t Input::consumed() const {
  return impl_->consumed();
}

}  // namespace quotatail
