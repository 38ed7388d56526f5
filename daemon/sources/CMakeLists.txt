quotatail_library(input SOURCES input.cpp PRIVATE quotatail_model deps::isal deps::zstd)
quotatail_library(discovery SOURCES glob.cpp journal_access.cpp rotation.cpp)
