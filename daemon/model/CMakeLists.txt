quotatail_library(model SOURCES printable.cpp)
