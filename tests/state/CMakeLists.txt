quotatail_test(state SOURCES store_test.cpp LINK quotatail_state)
