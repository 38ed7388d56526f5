quotatail_library(logging SOURCES log.cpp PUBLIC deps::fmt PRIVATE quotatail_model deps::spdlog)
