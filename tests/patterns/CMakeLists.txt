quotatail_test(patterns SOURCES patterns_test.cpp LINK quotatail_analysis)
