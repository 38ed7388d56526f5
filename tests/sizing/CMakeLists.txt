quotatail_test(sizing SOURCES sizing_test.cpp LINK quotatail_sizing)
