quotatail_library(
  prometheus
  SOURCES metrics.cpp process_stats.cpp
  PUBLIC quotatail_model
  PRIVATE deps::prometheus)
