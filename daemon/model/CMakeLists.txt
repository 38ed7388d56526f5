quotatail_library(model SOURCES nearest.cpp printable.cpp)
