quotatail_test(
  exporters
  SOURCES exporters_test.cpp tally_test.cpp
  LINK quotatail_http quotatail_prometheus quotatail_status quotatail_tally)
