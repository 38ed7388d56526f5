quotatail_test(analysis SOURCES counting_test.cpp stories.cpp streaming_test.cpp LINK quotatail_analysis deps::json)
