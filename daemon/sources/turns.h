#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "daemon/sources/identifier.h"
#include "daemon/sources/orphanage.h"

namespace quotatail {

// Gives a file its turn: finds out what it holds, reads some of it, and schedules the next.
class Turns {
 public:
  Turns(Workspace& workspace, FileTable& table, Schedule& schedule, Identifier& identifier,
        Orphanage& orphanage)
      : workspace_(workspace),
        table_(table),
        schedule_(schedule),
        identifier_(identifier),
        orphanage_(orphanage) {}

  // The file may be gone from the table afterwards.
  void take(LogFile& file, Time now);

  // Makes the next archive due, if none is being read.
  void admit_archive();

  // Whether a log is being copied. What is written between the copy and the truncation is in neither file,
  // so only haste saves it.
  bool expects_truncation(Time now) const { return now < truncation_expected_until_; }

  // Whether a file was missing from its place since the last call.
  bool take_missing() { return std::exchange(missing_, false); }

 private:
  // Decompressing takes memory, so only one archive is open at a time.
  struct OpenArchive {
    FileId file;
    std::uint64_t size = 0;
    std::unique_ptr<ArchiveContent> content;  // While it is being identified,
    std::unique_ptr<Archive> reader;          // and then while it is being read.
  };

  // These return when the file needs its next turn.
  Time advance(LogFile& file, Time now);
  Time identify(LogFile& file, Time now);
  Time read_plain(LogFile& file, Time now);
  Time read_archive(LogFile& file, Time now);
  Time when_idle(LogFile& file, Time now);

  bool originals_are_known(const LogFile& file, Time now);
  bool claim_archive(const LogFile& file);
  void fail(LogFile& file, int error);
  void bound_memory();

  Workspace& workspace_;
  FileTable& table_;
  Schedule& schedule_;
  Identifier& identifier_;
  Orphanage& orphanage_;
  std::optional<OpenArchive> archive_;
  std::deque<FileId> waiting_archives_;
  std::size_t memory_taken_ = 0;  // By analysers, since bound_memory().
  bool missing_ = false;
  Time truncation_expected_until_;
};

}  // namespace quotatail
