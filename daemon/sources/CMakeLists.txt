quotatail_library(input SOURCES input.cpp PRIVATE quotatail_model deps::isal deps::zstd)
