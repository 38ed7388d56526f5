quotatail_library(input SOURCES input.cpp PRIVATE quotatail_model deps::isal deps::zstd)
quotatail_library(discovery SOURCES glob.cpp journal_access.cpp rotation.cpp)
quotatail_library(
  sources
  SOURCES app_name.cpp
          archive.cpp
          archive_slot.cpp
          content.cpp
          discovery.cpp
          file_status.cpp
          file_table.cpp
          fingerprint.cpp
          follower.cpp
          generation.cpp
          identifier.cpp
          journal.cpp
          journal_reader.cpp
          lineage.cpp
          notifier.cpp
          orphanage.cpp
          pipe_reader.cpp
          reader.cpp
          stream.cpp
          survey.cpp
          turns.cpp
          unit_stream.cpp
          watch_list.cpp
  PUBLIC quotatail_discovery quotatail_tally quotatail_analysis
  PRIVATE quotatail_input
          quotatail_logging
          deps::json
          deps::re2
          deps::systemd
          deps::xxhash)
