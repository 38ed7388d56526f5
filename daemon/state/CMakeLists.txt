quotatail_library(state SOURCES store.cpp tables.cpp PRIVATE quotatail_logging deps::sqlite)
